//! A map from words to numbers that finds a short word in one cache line, without a loop over it.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use foldhash::fast::RandomState;

/// The longest word that a [`Key`] holds, in bytes.
const KEY_BYTES: usize = 28;
/// The part of a slot's last eight bytes that belongs to the key; the value has the rest.
const KEY_TAIL: u64 = u32::MAX as u64;

/// By length, the bytes that a word keeps of a 32-byte window.
static MASKS: [[u64; 4]; KEY_BYTES + 1] = {
    let mut masks = [[0; 4]; KEY_BYTES + 1];
    let mut length = 1;
    while length <= KEY_BYTES {
        masks[length] = masks[length - 1];
        masks[length][(length - 1) / 8] |= 0xff << (8 * ((length - 1) % 8));
        length += 1;
    }
    masks
};

/// A short word, padded with zeros. No word is empty or holds a NUL.
#[derive(Clone, Copy)]
struct Key([u64; 4]);

impl Key {
    #[inline(always)]
    fn new(text: &[u8], word: Range<usize>) -> Option<Self> {
        let mask = MASKS.get(word.end.wrapping_sub(word.start))?;
        Some(match text[word.start..].first_chunk() {
            Some(window) => Self::masked(window, mask),
            None => Self::exact(&text[word]),
        })
    }

    #[inline(always)]
    fn masked(window: &[u8; 32], mask: &[u64; 4]) -> Self {
        let parts = window.as_chunks::<8>().0;
        let part = |at: usize| u64::from_le_bytes(parts[at]) & mask[at];
        Self([part(0), part(1), part(2), part(3)])
    }

    /// Reads overlapping pieces, as a padded copy would stall the loads that follow it.
    #[inline]
    fn exact(word: &[u8]) -> Self {
        let mut parts = [0; 4];
        if let Some(&last) = word.last_chunk::<8>() {
            let (whole, rest) = word.as_chunks::<8>();
            parts
                .iter_mut()
                .zip(whole)
                .for_each(|(part, &bytes)| *part = u64::from_le_bytes(bytes));
            parts[whole.len()] = u64::from_le_bytes(last).unbounded_shr(64 - 8 * rest.len() as u32);
        } else if let (Some(&first), Some(&last)) = (word.first_chunk(), word.last_chunk()) {
            parts[0] = u64::from(u32::from_le_bytes(first))
                | u64::from(u32::from_le_bytes(last)) << (8 * (word.len() - 4));
        } else {
            parts[0] = word.iter().rfold(0, |part, &byte| part << 8 | u64::from(byte));
        }
        Self(parts)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Slot([u64; 4]);

impl Slot {
    #[inline(always)]
    fn holds(&self, Key(key): Key) -> bool {
        let [a, b, c, d] = self.0;
        (a ^ key[0]) | (b ^ key[1]) | (c ^ key[2]) | ((d & KEY_TAIL) ^ key[3]) == 0
    }

    #[inline(always)]
    fn value(&self) -> u32 {
        (self.0[3] >> 32) as u32
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0[0] == 0
    }
}

/// Keys must be non-empty and free of NUL.
#[derive(Clone)]
pub struct WordTable {
    /// Open addressing, a power of two in size and at most half full.
    slots: Vec<Slot>,
    used: usize,
    seeds: [u64; 4],
    long: HashMap<Box<[u8]>, u32>,
}

impl Default for WordTable {
    fn default() -> Self {
        Self::with_capacity(8)
    }
}

impl WordTable {
    pub fn with_capacity(words: usize) -> Self {
        let state = RandomState::default();
        Self {
            slots: vec![Slot::default(); (2 * words + 1).next_power_of_two()],
            used: 0,
            seeds: [0, 1, 2, 3].map(|n: u64| state.hash_one(n)),
            long: HashMap::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.used + self.long.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get(&self, word: &str) -> Option<u32> {
        self.get_in(word, 0..word.len())
    }

    /// Looks up `text[word]`. The bytes after the word spare a copy.
    #[inline(always)]
    pub fn get_in(&self, text: &str, word: Range<usize>) -> Option<u32> {
        match Key::new(text.as_bytes(), word.clone()) {
            Some(key) => self.find(key).ok(),
            None => self.get_long(&text.as_bytes()[word]),
        }
    }

    /// Like [`Self::get_in`], but gives `otherwise` unless the word is in the first slot tried.
    ///
    /// Nothing branches on the slot, so the cache misses of many lookups overlap.
    #[inline(always)]
    pub fn peek(&self, text: &[u8], start: usize, end: usize, otherwise: u32) -> u32 {
        let window = text.get(start..).and_then(|rest| rest.first_chunk());
        let (Some(window), Some(mask)) = (window, MASKS.get(end.wrapping_sub(start))) else {
            return otherwise;
        };
        let key = Key::masked(window, mask);
        let slot = &self.slots[self.home(key)];
        std::hint::select_unpredictable(slot.holds(key), slot.value(), otherwise)
    }

    #[cold]
    fn get_long(&self, word: &[u8]) -> Option<u32> {
        self.long.get(word).copied()
    }

    /// The word's value, which is `value` if the word is new.
    #[inline]
    pub fn get_or_insert(&mut self, word: &str, value: u32) -> u32 {
        let Some(key) = Key::new(word.as_bytes(), 0..word.len()) else {
            return *self.long.entry(word.as_bytes().into()).or_insert(value);
        };
        self.find(key).unwrap_or_else(|free| {
            let Key([a, b, c, d]) = key;
            self.slots[free] = Slot([a, b, c, d | u64::from(value) << 32]);
            self.used += 1;
            if 2 * self.used > self.slots.len() {
                self.grow();
            }
            value
        })
    }

    #[inline(always)]
    fn home(&self, Key(key): Key) -> usize {
        let mix = |at: usize| {
            let product =
                u128::from(key[at] ^ self.seeds[at]) * u128::from(key[at + 1] ^ self.seeds[at + 1]);
            (product >> 64) as u64 ^ product as u64
        };
        // The last product spreads words that differ in few bits, which linear probing needs.
        let hash = (mix(0) ^ mix(2)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        hash as usize & (self.slots.len() - 1)
    }

    /// The key's value, or the free slot where it belongs.
    #[inline(always)]
    fn find(&self, key: Key) -> Result<u32, usize> {
        let mut at = self.home(key);
        loop {
            let slot = &self.slots[at];
            if slot.holds(key) {
                return Ok(slot.value());
            }
            if slot.is_empty() {
                return Err(at);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[cold]
    fn grow(&mut self) {
        // Fewer moves while the table is small, less waste once it is large.
        let factor = if self.slots.len() < 1 << 16 { 4 } else { 2 };
        let larger = vec![Slot::default(); factor * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger) {
            let [a, b, c, d] = slot.0;
            if !slot.is_empty()
                && let Err(free) = self.find(Key([a, b, c, d & KEY_TAIL]))
            {
                self.slots[free] = slot;
            }
        }
    }
}
