//! A ZIP archive of one uncompressed file, the same for the same content.

/// Gives none for a file that is too large for the format.
pub fn archive(name: &str, content: &[u8]) -> Option<Vec<u8>> {
    const VERSION: [u8; 2] = [20, 0];
    const MADE_ON_UNIX: [u8; 2] = [20, 3];
    const FIRST_OF_JANUARY_1980: [u8; 4] = [0, 0, 0x21, 0];
    const READABLE_FILE: u32 = 0o100_644 << 16;
    let length = |bytes: &[u8]| u32::try_from(bytes.len()).ok().map(u32::to_le_bytes);
    let (size, name_length) = (length(content)?, u16::try_from(name.len()).ok()?.to_le_bytes());
    let checksum = crc32(content).to_le_bytes();

    // The zeros stand for no flags, no compression, no extra field, no comment and the first disk.
    let facts =
        [&VERSION[..], &[0; 4], &FIRST_OF_JANUARY_1980, &checksum, &size, &size, &name_length, &[0; 2]]
            .concat();
    let entry = [b"PK\x03\x04", &facts[..], name.as_bytes(), content].concat();
    let mode = READABLE_FILE.to_le_bytes();
    let directory =
        [b"PK\x01\x02", &MADE_ON_UNIX[..], &facts, &[0; 6], &mode, &[0; 4], name.as_bytes()].concat();
    let end =
        [b"PK\x05\x06", &[0; 4][..], &[1, 0, 1, 0], &length(&directory)?, &length(&entry)?, &[0; 2]].concat();
    Some([entry, directory, end].concat())
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xEDB8_8320 } else { 0 };
    !bytes.iter().fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(*byte), shift))
}
