//! A binary arithmetic coder. The more probable a bit is, the less space it takes to store.

/// The fixed-point value of a probability of 1.
const CERTAIN: u64 = 1 << 16;

/// Either writes or reads bits. Using one model for both directions keeps the encoder and the decoder in step.
pub(super) trait Coder {
    /// Writes `bit` and returns it, or ignores it and returns the next stored bit. `chance` is the probability of
    /// `true`.
    fn code(&mut self, bit: bool, chance: f64) -> bool;
}

/// The range of code values that match the bits so far, without the leading bytes that can no longer change.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The highest value in the part of the interval that encodes `true`.
    fn split(&self, chance: f64) -> u32 {
        let scaled = ((chance * CERTAIN as f64) as u64).clamp(1, CERTAIN - 1);
        self.low + (u64::from(self.high - self.low) * scaled / CERTAIN) as u32
    }

    fn narrow(&mut self, bit: bool, split: u32) {
        if bit { self.high = split } else { self.low = split + 1 }
    }

    fn take_settled_byte(&mut self) -> Option<u8> {
        let byte = (self.low >> 24 == self.high >> 24).then_some((self.low >> 24) as u8)?;
        (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
        Some(byte)
    }
}

pub(super) struct Writer {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn new() -> Self {
        Self { interval: Interval::WHOLE, bytes: Vec::new() }
    }

    /// Ends the output. One more byte is enough: with the zeros that the reader appends, it lies within the interval.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for Writer {
    fn code(&mut self, bit: bool, chance: f64) -> bool {
        self.interval.narrow(bit, self.interval.split(chance));
        self.bytes.extend(std::iter::from_fn(|| self.interval.take_settled_byte()));
        bit
    }
}

/// The decoder. It never fails: any bytes decode to some bits, and the input is padded with zeros.
pub(super) struct Reader<'a> {
    interval: Interval,
    number: u32,
    unread: std::slice::Iter<'a, u8>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self { interval: Interval::WHOLE, number: 0, unread: bytes.iter() };
        (0..4).for_each(|_| reader.read_byte());
        reader
    }

    fn read_byte(&mut self) {
        self.number = self.number << 8 | u32::from(self.unread.next().copied().unwrap_or(0));
    }
}

impl Coder for Reader<'_> {
    fn code(&mut self, _: bool, chance: f64) -> bool {
        let split = self.interval.split(chance);
        let bit = self.number <= split;
        self.interval.narrow(bit, split);
        while self.interval.take_settled_byte().is_some() {
            self.read_byte();
        }
        bit
    }
}
