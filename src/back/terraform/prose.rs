//! Descriptions, messages and comments: plain text in lines that fit a review.

use std::sync::LazyLock;

use hcl::edit::expr::Expression;
use regex_lite::{Captures, Regex};
use textwrap::{Options, WordSplitter};

use super::text;

/// The most columns of a line that is wrapped.
const WIDTH: usize = 110;
/// A text of at most this many columns stays on its line.
const LONGEST: usize = 150;

/// The tags that consoles render. Any other text in angle brackets is a placeholder, as in `<account id>`.
static TAG: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let link = r#"<a\s[^<>]*?href\s*=\s*['"]?([^'"\s<>]+)[^<>]*>(.*?)</a\s*>"#;
    let tag = r"</?(br|p|li|ul|ol|div|a|b|i|u|em|strong|font|span|code)(?:\s+[\w-]+\s*=[^<>]*)?\s*/?>";
    Regex::new(&format!("(?is){link}|{tag}")).ok()
});

/// The text that a console shows for `html`, with each link's address after it.
pub fn plain(html: &str) -> String {
    let Some(tag) = html.contains(['<', '&']).then(|| TAG.as_ref()).flatten() else {
        return html.trim().to_owned();
    };
    let text = tag.replace_all(html, |found: &Captures<'_>| match (found.get(1), found.get(3)) {
        (Some(address), _) => match plain(&found[2]) {
            label if label == address.as_str() => label,
            label => format!("{label} ({})", address.as_str()),
        },
        (_, Some(name)) if ["br", "p", "li", "div"].contains(&name.as_str().to_lowercase().as_str()) => {
            "\n".into()
        }
        _ => String::new(),
    });
    let decoded = html_escape::decode_html_entities(&text);
    if decoded == html {
        return html.trim().to_owned();
    }
    decoded.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// `text` with each long line broken between words. An address or a name stays whole.
pub fn wrapped(text: &str) -> impl Iterator<Item = String> {
    text.split('\n').flat_map(|line| {
        if line.len() <= LONGEST || textwrap::core::display_width(line) <= LONGEST {
            return vec![line.to_owned()];
        }
        // Chinese has no spaces to break at.
        let breaks_words = !line.is_ascii() && !line.contains("://");
        let options =
            Options::new(WIDTH).break_words(breaks_words).word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(line, options).into_iter().map(String::from).collect()
    })
}

/// Descriptions allow no calls, and so no `chomp`: several lines end in a newline.
pub fn prose(text: &str) -> Expression {
    let text = wrapped(text.trim()).collect::<Vec<_>>().join("\n");
    text::string(&if text.contains('\n') { text + "\n" } else { text })
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn markup_goes_and_placeholders_stay() {
        let html = "Zone,<br><b>note: <font color='blue'>see <a href='https://x.test/?a=1&b=2' target='_blank'>prices</a></font></b>";
        assert_eq!(plain(html), "Zone,\nnote: see prices (https://x.test/?a=1&b=2)");
        assert_eq!(plain("Like <a name>-<id> &lt; 5 & so on"), "Like <a name>-<id> < 5 & so on");
    }
}
