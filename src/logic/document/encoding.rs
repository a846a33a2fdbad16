//! Turns a file's bytes into text, whichever Unicode encoding the editor chose.

use super::{Cause, Place, Problem};

pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // JSON starts with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

fn utf8(bytes: &[u8]) -> Result<String, Problem> {
    String::from_utf8(bytes.to_vec()).map_err(|error| {
        let good = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
        let column = good.chars().rev().take_while(|&c| c != '\n').count() + 1;
        Problem { place: Some(Place { line: good.split('\n').count(), column }), cause: Cause::NotUnicode }
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let (pairs, rest) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok().filter(|_| rest.is_empty()).ok_or(Cause::NotUnicode.into())
}
