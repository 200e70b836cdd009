//! A ZIP archive of one uncompressed file. Its bytes are in users' state, so they must never change.

use flate2::Crc;

/// Returns none for a file that is too large for the format.
pub fn archive(name: &str, content: &[u8]) -> Option<Vec<u8>> {
    const VERSION: [u8; 2] = [20, 0];
    const MADE_ON_UNIX: [u8; 2] = [20, 3];
    const FIRST_OF_JANUARY_1980: [u8; 4] = [0, 0, 0x21, 0];
    const READABLE_FILE: u32 = 0o100_644 << 16;
    let length = |bytes: &[u8]| u32::try_from(bytes.len()).ok().map(u32::to_le_bytes);
    let (size, name_length) = (length(content)?, u16::try_from(name.len()).ok()?.to_le_bytes());
    let mut crc = Crc::new();
    crc.update(content);
    let checksum = crc.sum().to_le_bytes();

    // The zeros mean no flags, no compression, no extra field, no comment and the first disk.
    let header =
        [&VERSION[..], &[0; 4], &FIRST_OF_JANUARY_1980, &checksum, &size, &size, &name_length, &[0; 2]]
            .concat();
    let entry = [b"PK\x03\x04", &header[..], name.as_bytes(), content].concat();
    let mode = READABLE_FILE.to_le_bytes();
    let directory =
        [b"PK\x01\x02", &MADE_ON_UNIX[..], &header, &[0; 6], &mode, &[0; 4], name.as_bytes()].concat();
    let end =
        [b"PK\x05\x06", &[0; 4][..], &[1, 0, 1, 0], &length(&directory)?, &length(&entry)?, &[0; 2]].concat();
    Some([entry, directory, end].concat())
}
