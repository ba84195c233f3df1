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
        let mut padded = [0; 32];
        let window = text[word.start..].first_chunk::<32>().unwrap_or_else(|| {
            padded[..word.len()].copy_from_slice(&text[word]);
            &padded
        });
        let parts = window.as_chunks::<8>().0;
        let part = |at: usize| u64::from_le_bytes(parts[at]) & mask[at];
        Some(Self([part(0), part(1), part(2), part(3)]))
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

    /// The key's value, or the free slot where it belongs.
    #[inline(always)]
    fn find(&self, key: Key) -> Result<u32, usize> {
        let mix = |at: usize| {
            let product = u128::from(key.0[at] ^ self.seeds[at])
                * u128::from(key.0[at + 1] ^ self.seeds[at + 1]);
            (product >> 64) as u64 ^ product as u64
        };
        // The last product spreads words that differ in few bits, which linear probing needs.
        let mut at = ((mix(0) ^ mix(2)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
        loop {
            at &= self.slots.len() - 1;
            let slot = &self.slots[at];
            if slot.holds(key) {
                return Ok((slot.0[3] >> 32) as u32);
            }
            if slot.is_empty() {
                return Err(at);
            }
            at += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Slot::default(); 2 * self.slots.len()];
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
