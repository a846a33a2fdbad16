//! Streams of bits, packed five to a symbol, most significant first.

#[derive(Default)]
pub struct Writer {
    pub symbols: Vec<u8>,
    written: usize,
}

impl Writer {
    pub fn bits(&mut self, value: u32, count: u32) {
        for bit in (0..count).rev() {
            self.symbols.resize(self.written / 5 + 1, 0);
            self.symbols[self.written / 5] |= ((value >> bit & 1) as u8) << (4 - self.written % 5);
            self.written += 1;
        }
    }

    /// Writes `value + 1` in Elias gamma code, in which small numbers are short.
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

    pub fn bits(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |value, _| {
            let bit = self.symbols.get(self.read / 5)? >> (4 - self.read % 5) & 1;
            self.read += 1;
            Some(value << 1 | u32::from(bit))
        })
    }

    /// Reads what [`Writer::number`] wrote, unless it is above `most`.
    pub fn number(&mut self, most: u32) -> Option<u32> {
        let mut length = 0;
        while length < 30 && self.bits(1)? == 0 {
            length += 1;
        }
        Some((1 << length | self.bits(length)?) - 1).filter(|&value| value <= most)
    }
}
