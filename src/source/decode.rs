//! Bytes to text, for templates and for every file beside them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, Encoding, GBK, UTF_8, WINDOWS_1252};

use super::Fault;

/// What Windows saves in Simplified Chinese, in Traditional Chinese and in Western languages.
/// Any other guess is too often a short Chinese text that the detector got wrong.
const CODE_PAGES: [&Encoding; 3] = [GBK, BIG5, WINDOWS_1252];

pub(super) struct Decoded {
    /// With Unix line ends.
    pub text: String,
    /// The name of the encoding, if the file does not state it and is not UTF-8.
    pub assumed: Option<&'static str>,
    pub fault: Option<Fault>,
}

pub(super) fn decode(bytes: &[u8]) -> Decoded {
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let guess = (!is_unicode && !is_mostly_utf8(bytes)).then(|| detect(bytes));
    let assumed = guess.filter(|guess| CODE_PAGES.contains(guess));
    let (text, encoding, is_malformed) = assumed.unwrap_or(UTF_8).decode(bytes);
    let text =
        if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };

    let problem = match (text.find('\0'), guess) {
        (Some(zero), _) => {
            Some((zero, "this is a zero byte, as in UTF-16 without a byte order mark".to_owned()))
        }
        _ if !is_malformed => None,
        (_, guess) => {
            let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let doubt = guess.map(|guess| format!(" (it may be {}, but that is not sure)", guess.name()));
            Some((offset, format!("this is not {} text{}", encoding.name(), doubt.unwrap_or_default())))
        }
    };
    let fault = problem.map(|(offset, what)| Fault::at(offset, format!("{what}; save the file as UTF-8")));
    Decoded { text, assumed: assumed.filter(|_| fault.is_none()).map(Encoding::name), fault }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // EUC-JP has the byte ranges of GBK's common characters, so a few Chinese words can pass for it.
    Some(detector.guess(None, Utf8Detection::Deny)).filter(|guess| *guess != EUC_JP).unwrap_or(GBK)
}

/// Such a file is damaged or mixed, and no one encoding reads it right.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let non_ascii = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let invalid: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    non_ascii(bytes) > 4 * invalid
}
