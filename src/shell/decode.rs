//! From the bytes of a file, as people really save it, to lines of text.

use super::{Text, limits};

/// Windows-1252 differs from Latin-1 only in bytes 0x80 to 0x9F.
const WINDOWS_1252_HIGH: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The refusal for a file past the limit.
pub fn too_large() -> Text {
    Text::new("O arquivo passa do limite de 16 MB.", "The file is past the limit of 16 MB.")
}

/// A byte-order mark decides, else strict UTF-8, else Windows-1252. Every line comes back ended by LF.
pub fn decode(bytes: &[u8]) -> Result<String, Text> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(too_large());
    }
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned),
    };
    // CR CR LF is what a CRLF file becomes when it is converted twice.
    Ok(if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(bytes: &[u8]) -> String {
    let high = |byte: u8| WINDOWS_1252_HIGH.chars().nth(usize::from(byte.checked_sub(0x80)?));
    bytes.iter().map(|&byte| high(byte).unwrap_or(char::from(byte))).collect()
}
