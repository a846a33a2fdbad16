//! Writes and reads streams of bits. They are packed into base-32 symbols, most significant bit first.

const SYMBOL_BITS: usize = 5;
/// Reading an Elias gamma number stops after this many zeros, so that the number fits in a `u32`.
const MAX_LEADING_ZEROS: u32 = 30;

#[derive(Default)]
pub struct Writer {
    pub symbols: Vec<u8>,
    written: usize,
}

impl Writer {
    /// Writes the lowest `count` bits of `value`.
    pub fn bits(&mut self, value: u32, count: u32) {
        for index in (0..count).rev() {
            let bit = ((value >> index) & 1) as u8;
            let place = self.written % SYMBOL_BITS;
            if place == 0 {
                self.symbols.push(0);
            }
            self.symbols[self.written / SYMBOL_BITS] |= bit << (SYMBOL_BITS - 1 - place);
            self.written += 1;
        }
    }

    /// Writes `value + 1` in Elias gamma code, in which small numbers are short: a zero for each binary
    /// digit after the first, and then the digits. The code has no form for 0, which is why 1 is added.
    pub fn number(&mut self, value: u32) {
        let length = (value + 1).ilog2();
        self.bits(0, length);
        self.bits(value + 1, length + 1);
    }
}

pub struct Reader<'a> {
    symbols: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(symbols: &'a [u8]) -> Self {
        Reader { symbols, read: 0 }
    }

    /// Reads `count` bits as a number. `None` if the stream ends first.
    pub fn bits(&mut self, count: u32) -> Option<u32> {
        let mut value = 0;
        for _ in 0..count {
            let symbol = self.symbols.get(self.read / SYMBOL_BITS)?;
            let place = self.read % SYMBOL_BITS;
            let bit = (symbol >> (SYMBOL_BITS - 1 - place)) & 1;
            value = (value << 1) | u32::from(bit);
            self.read += 1;
        }
        Some(value)
    }

    /// Reads what [`Writer::number`] wrote, unless it is above `most`.
    pub fn number(&mut self, most: u32) -> Option<u32> {
        let mut length = 0;
        while length < MAX_LEADING_ZEROS && self.bits(1)? == 0 {
            length += 1;
        }
        // The loop has already read the leading 1.
        let value = ((1 << length) | self.bits(length)?) - 1;
        if value <= most { Some(value) } else { None }
    }
}
