//! Turns a code's payload into text and back. The text is a prefix, a version, a length, the payload and a
//! checksum, in letters that still read correctly after a chat program or a person has changed their case or
//! spacing.

use super::CodeError;
use super::bits::Writer;

/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The letters `GF`, as symbols.
const PREFIX: [u8; 2] = [16, 15];
const NEWEST_VERSION: u8 = 2;
/// The payload's length is written in base 16, lowest digit first, one digit to a symbol.
const LENGTH_BASE: usize = 16;
/// This bit of a length symbol says that another digit follows.
const MORE_DIGITS: u8 = 0b1_0000;
const MAX_LENGTH_DIGITS: usize = 5;
const CHECK_SYMBOLS: usize = 7;
const CRC_POLYNOMIAL: u32 = 0xedb8_8320;
/// At most this many possible starts of a code are tried, so that a huge paste stays quick.
const MAX_ATTEMPTS: usize = 16;
/// Longer than the code of the largest level.
const MAX_TEXT_BYTES: usize = 1 << 18;

pub fn wrap(version: u8, payload: Writer) -> String {
    let mut symbols = [&PREFIX[..], &[version]].concat();
    let mut length = payload.symbols.len();
    while length >= LENGTH_BASE {
        symbols.push(MORE_DIGITS | (length % LENGTH_BASE) as u8);
        length /= LENGTH_BASE;
    }
    symbols.push(length as u8);
    symbols.extend(payload.symbols);
    symbols.extend(checksum(&symbols));
    symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

/// The version and the payload of the first intact code in `text`.
pub fn unwrap(text: &str) -> Result<(u8, Vec<u8>), CodeError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(CodeError::NotACode);
    }
    let (symbols, clear_starts) = symbols(text);
    // A chat may have split the prefix, so every G followed by F is tried, after the clear starts.
    let possible_starts = (0..symbols.len()).filter(|&start| symbols[start..].starts_with(&PREFIX));
    for start in clear_starts.iter().copied().chain(possible_starts).take(MAX_ATTEMPTS) {
        match open(&symbols[start..]) {
            Ok(opened) => return Ok(opened),
            Err(CodeError::Newer) => return Err(CodeError::Newer),
            Err(_) => {}
        }
    }
    // Words such as "nothinG FIts" spell the prefix too, so only a clear start is reported as a damaged
    // code.
    match clear_starts.first() {
        Some(&start) => open(&symbols[start..]),
        None => Err(CodeError::NotACode),
    }
}

/// The version and the payload of the code that `symbols` begins with.
fn open(symbols: &[u8]) -> Result<(u8, Vec<u8>), CodeError> {
    let version = *symbols.get(PREFIX.len()).ok_or(CodeError::Cut)?;
    if !(1..=9).contains(&version) {
        return Err(CodeError::NotACode);
    }
    let digits = &symbols[PREFIX.len() + 1..];
    let digit_count = digits.iter().position(|&digit| digit & MORE_DIGITS == 0).ok_or(CodeError::Cut)? + 1;
    if digit_count > MAX_LENGTH_DIGITS {
        return Err(CodeError::Mistyped);
    }
    let mut length = 0;
    for &digit in digits[..digit_count].iter().rev() {
        length = length * LENGTH_BASE + usize::from(digit & !MORE_DIGITS);
    }
    let start = PREFIX.len() + 1 + digit_count;
    let end = start + length;
    let check = symbols.get(end..end + CHECK_SYMBOLS).ok_or(CodeError::Cut)?;
    if checksum(&symbols[..end]) != check {
        return Err(CodeError::Mistyped);
    }
    if version > NEWEST_VERSION {
        return Err(CodeError::Newer);
    }
    Ok((version, symbols[start..end].to_vec()))
}

/// The letters and digits of `text` as symbols, and the clear starts among them: the indices where `GF` and
/// a digit stand together. Other characters are dropped, and so are URL escapes such as `%20`.
fn symbols(text: &str) -> (Vec<u8>, Vec<usize>) {
    let mut letters = Vec::new();
    for (index, part) in text.split('%').enumerate() {
        let starts_with_hex =
            part.get(..2).is_some_and(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let unescaped = if index > 0 && starts_with_hex { &part[2..] } else { part };
        letters.extend(unescaped.chars().map(narrow_capital));
    }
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

/// `letter` in upper case. The full-width forms that a Chinese keyboard types become ASCII.
fn narrow_capital(letter: char) -> char {
    match u32::from(letter) {
        wide @ 0xff01..=0xff5e => char::from((wide - 0xfee0) as u8).to_ascii_uppercase(),
        _ => letter.to_ascii_uppercase(),
    }
}

/// The value of `letter`. The four letters that the alphabet lacks are read as their look-alikes.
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
    let mut crc = u32::MAX;
    for &symbol in symbols {
        crc ^= u32::from(symbol);
        for _ in 0..8 {
            crc = if crc & 1 == 1 { (crc >> 1) ^ CRC_POLYNOMIAL } else { crc >> 1 };
        }
    }
    let mut out = Writer::default();
    out.bits(!crc, 32);
    out.symbols
}
