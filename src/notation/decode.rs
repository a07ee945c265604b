//! The bytes of a file as text, however an editor saved them.

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and else Windows' Western encoding.
/// Lines end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec())
            .unwrap_or_else(|_| bytes.iter().map(|&byte| char::from(byte)).collect()),
    };
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}
