//! The envelope of a code: prefix, version, length and checksum, in letters that survive a chat.

use super::CodeError;
use super::bits::Writer;

/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// `GF`.
const PREFIX: [u8; 2] = [16, 15];
const NEWEST: u8 = 2;
const CHECK_SYMBOLS: usize = 7;
/// Places where a code might start that are tried, so that a huge paste stays quick.
const MAX_ATTEMPTS: usize = 16;
/// Longer than the code of the largest level.
const MAX_TEXT_BYTES: usize = 1 << 18;

pub fn wrap(version: u8, payload: Writer) -> String {
    let mut symbols = [&PREFIX[..], &[version]].concat();
    // The length goes four bits to a symbol, lowest first; the fifth bit says that more follow.
    let mut length = payload.symbols.len();
    while length >= 16 {
        symbols.push(16 | (length % 16) as u8);
        length /= 16;
    }
    symbols.push(length as u8);
    symbols.extend(payload.symbols);
    symbols.extend(checksum(&symbols));
    symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

/// The version and the payload of the first sound code in `text`.
pub fn unwrap(text: &str) -> Result<(u8, Vec<u8>), CodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeError::NotACode);
    }
    let (symbols, plain_starts) = symbols(text);
    // A chat may have broken the prefix up. But "nothinG FIts" spells it too, so such a fault is not reported.
    let other_starts = (0..symbols.len()).filter(|&start| symbols[start..].starts_with(&PREFIX));
    let mut starts = plain_starts.iter().copied().chain(other_starts).take(MAX_ATTEMPTS);
    let sound = starts.find_map(|start| match open(&symbols[start..]) {
        opened @ (Ok(_) | Err(CodeError::Newer)) => Some(opened),
        Err(_) => None,
    });
    let first_fault =
        || plain_starts.first().map_or(Err(CodeError::NotACode), |&start| open(&symbols[start..]));
    sound.unwrap_or_else(first_fault).map(|(version, payload)| (version, payload.to_vec()))
}

fn open(symbols: &[u8]) -> Result<(u8, &[u8]), CodeError> {
    let version = *symbols.get(PREFIX.len()).ok_or(CodeError::Cut)?;
    if !(1..10).contains(&version) {
        return Err(CodeError::NotACode);
    }
    let digits = &symbols[PREFIX.len() + 1..];
    let count = digits.iter().position(|&digit| digit < 16).ok_or(CodeError::Cut)? + 1;
    if count > 5 {
        return Err(CodeError::Mistyped);
    }
    let length = digits[..count].iter().rev().fold(0, |length, &digit| length * 16 + usize::from(digit % 16));
    let start = PREFIX.len() + 1 + count;
    let check = symbols.get(start + length..start + length + CHECK_SYMBOLS).ok_or(CodeError::Cut)?;
    match (checksum(&symbols[..start + length]) == check, version) {
        (false, _) => Err(CodeError::Mistyped),
        (true, ..=NEWEST) => Ok((version, &symbols[start..start + length])),
        (true, _) => Err(CodeError::Newer),
    }
}

/// The letters and digits of `text` as symbols, and the places among them where `GF` and a digit stand
/// together. All else, and `%20` and the like, is dropped.
fn symbols(text: &str) -> (Vec<u8>, Vec<usize>) {
    let unescaped = text.split('%').enumerate().map(|(index, part)| match part.get(..2) {
        Some(hex) if index > 0 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()) => &part[2..],
        _ => part,
    });
    let letters: Vec<char> = unescaped.flat_map(str::chars).map(narrow_capital).collect();
    let mut symbols = Vec::new();
    let mut starts = Vec::new();
    for (index, &letter) in letters.iter().enumerate() {
        if let ['G', 'F', '1'..='9', ..] = letters[index..] {
            starts.push(symbols.len());
        }
        symbols.extend(symbol_of(letter));
    }
    (symbols, starts)
}

/// A Chinese keyboard types full-width letters and digits.
fn narrow_capital(letter: char) -> char {
    match u32::from(letter) {
        wide @ 0xff01..=0xff5e => char::from((wide - 0xfee0) as u8).to_ascii_uppercase(),
        _ => letter.to_ascii_uppercase(),
    }
}

fn symbol_of(letter: char) -> Option<u8> {
    let meant = match letter {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    ALPHABET.iter().position(|&known| char::from(known) == meant).map(|index| index as u8)
}

/// CRC-32 of the symbols, one to a byte.
fn checksum(symbols: &[u8]) -> Vec<u8> {
    let shift = |crc: u32, _| crc >> 1 ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    let crc = !symbols.iter().fold(u32::MAX, |crc, &symbol| (0..8).fold(crc ^ u32::from(symbol), shift));
    let mut out = Writer::default();
    out.bits(crc, 32);
    out.symbols
}
