//! Words to term numbers, through a cache that outlives the call.
//!
//! The numbers depend on what the cache has seen, so no result may: compare them only for
//! equality, or use [`Vocabulary::renumber`].

use std::ops::Range;

use multiversion::multiversion;

use super::fold::{MAX_WORD_CHARS, fold};
use super::terms::{Lexicon, LexiconId};
use super::unicode::{Class, class};
use super::word_table::WordTable;
use super::words::{BATCH_EDGES, Chunks, words_to_gap};
use crate::pool::Pool;

/// The number of every stop word.
pub const STOP: u32 = 0;
const UNKNOWN: u32 = u32::MAX;
/// The words and terms that one thread's cache keeps between calls, over all its languages.
const MAX_KEPT: usize = 200_000;
/// The words that are remembered within a call.
const MAX_WORDS: usize = 250_000;
const MAX_LEXICONS: usize = 64;

static POOL: Pool<Vec<Cache>> = Pool::new();

/// Where a term was last seen.
#[derive(Clone, Copy, Default)]
struct Sighting {
    time: u32,
    /// Its number in that document.
    number: u32,
}

#[derive(Default)]
struct Cache {
    lexicon: LexiconId,
    /// Chunks as they were written, each holding one word whatever follows it.
    words: WordTable,
    terms: WordTable,
    /// By term, from 1: where its spelling ends in `spellings`.
    ends: Vec<usize>,
    spellings: String,
    sightings: Vec<Sighting>,
    /// Ticks once a sentence, so that `sightings` never needs clearing.
    clock: u32,
    // Room to work in.
    batch: Box<Batch>,
    found: Vec<(u32, u32, u32)>,
    folded: String,
}

/// Chunks, with the terms that a first look finds for them.
struct Batch {
    edges: [u32; BATCH_EDGES],
    terms: [u32; BATCH_EDGES / 2],
}

impl Default for Batch {
    fn default() -> Self {
        Self { edges: [0; _], terms: [0; _] }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn look_up(batch: &mut Batch, chunks: &mut Chunks<'_>, text: &str, words: &WordTable) -> usize {
    let count = chunks.fill(&mut batch.edges);
    for (term, &[start, end]) in batch.terms[..count].iter_mut().zip(batch.edges.as_chunks().0) {
        *term = words.peek(text.as_bytes(), start as usize, end as usize, UNKNOWN);
    }
    count
}

/// One document's view of the cache.
pub struct Vocabulary<'a> {
    lexicon: Lexicon<'a>,
    cache: &'a mut Cache,
    /// Sightings from this time on belong to this document.
    opened: u32,
    renumbered: u32,
}

impl Vocabulary<'_> {
    /// Lends `work` a vocabulary for one document.
    pub fn with<R>(lexicon: Lexicon<'_>, work: impl FnOnce(&mut Vocabulary<'_>) -> R) -> R {
        POOL.with(|caches| {
            let id = lexicon.id();
            let at = caches.iter().position(|cache| cache.lexicon == id).unwrap_or_else(|| {
                let (ends, sightings) = (vec![0], vec![Sighting::default()]);
                caches.push(Cache { lexicon: id, ends, sightings, ..Cache::default() });
                caches.len() - 1
            });
            let cache = &mut caches[at];
            cache.clock += 1;
            let opened = cache.clock;
            let result = work(&mut Vocabulary { lexicon, cache, opened, renumbered: 0 });
            caches[at].found.clear();
            caches[at].found.shrink_to(1024);
            let kept: usize = caches.iter().map(|cache| cache.words.len() + cache.ends.len()).sum();
            if kept > MAX_KEPT || caches.len() > MAX_LEXICONS || caches[at].clock > u32::MAX / 2 {
                caches.clear();
            }
            result
        })
    }

    /// Calls `visit` with the place and the term of each word of `text[within]`, in order.
    ///
    /// A place can include quotation marks and dashes that touch the word.
    #[inline(always)]
    pub fn scan(
        &mut self,
        text: &str,
        within: Range<usize>,
        mut visit: impl FnMut(&mut Self, Range<usize>, u32),
    ) {
        let (mut chunks, mut read) = (Chunks::new(text, within.clone()), 0);
        while !chunks.is_done() {
            for at in 0..look_up(&mut self.cache.batch, &mut chunks, text, &self.cache.words) {
                let Batch { edges, terms } = &*self.cache.batch;
                let (chunk, term) = (edges[2 * at] as usize..edges[2 * at + 1] as usize, terms[at]);
                if chunk.start < read {
                    continue;
                } else if term != UNKNOWN {
                    visit(self, chunk, term);
                    continue;
                }
                read = self.read_slowly(text, chunk, within.end);
                for at in 0..self.cache.found.len() {
                    let (start, end, term) = self.cache.found[at];
                    visit(self, start as usize..end as usize, term);
                }
            }
        }
    }

    /// Lists in `found` the words of a chunk, and on past it while a word goes on. Returns how far.
    #[inline(never)]
    fn read_slowly(&mut self, text: &str, chunk: Range<usize>, limit: usize) -> usize {
        self.cache.found.clear();
        let written = &text[chunk.clone()];
        if let Some(term) =
            self.cache.words.get_in(text, chunk.clone()).or_else(|| self.learn_ascii(written))
        {
            self.cache.found.push((chunk.start as u32, chunk.end as u32, term));
            return chunk.end;
        }
        let end = words_to_gap(&text[..limit], chunk.start, |word| {
            let term = self.term(&text[word.clone()]);
            self.cache.found.push((word.start as u32, word.end as u32, term));
        });
        if let [(_, _, term)] = self.cache.found[..]
            && is_self_contained(written)
        {
            self.remember(written, term);
        }
        end
    }

    /// The term of one word, as `words` delimits them.
    #[inline]
    pub fn term(&mut self, word: &str) -> u32 {
        if word.starts_with(|c| class(c).is_unspaced()) {
            // Pairs are many and seldom change in folding, so one table serves for them.
            return self.with_folded(word, |this, folded| {
                this.cache.terms.get(folded).unwrap_or_else(|| this.number(folded))
            });
        }
        self.cache.words.get(word).unwrap_or_else(|| {
            let term = self.with_folded(word, Self::number);
            if !word.ends_with('\u{ad}') {
                self.remember(word, term);
            }
            term
        })
    }

    /// The term of a new chunk, if it is only ASCII letters and digits, as most are.
    #[inline]
    fn learn_ascii(&mut self, chunk: &str) -> Option<u32> {
        // Of the bytes that a chunk can hold, only letters and digits are signed bytes from '0' up.
        let (plain, capitals) = chunk.bytes().fold((true, false), |(plain, capitals), byte| {
            (plain & (byte as i8 >= b'0' as i8), capitals | byte.is_ascii_uppercase())
        });
        let term = if !plain || chunk.len() > MAX_WORD_CHARS {
            return None;
        } else if capitals {
            self.with_folded(chunk, |this, folded| {
                this.cache.words.get(folded).unwrap_or_else(|| this.number(folded))
            })
        } else {
            self.number(chunk)
        };
        self.remember(chunk, term);
        Some(term)
    }

    #[inline]
    fn with_folded(&mut self, word: &str, find: impl FnOnce(&mut Self, &str) -> u32) -> u32 {
        let mut folded = std::mem::take(&mut self.cache.folded);
        fold(word, self.lexicon.dotless_i, &mut folded);
        let term = find(self, &folded);
        self.cache.folded = folded;
        term
    }

    fn number(&mut self, folded: &str) -> u32 {
        let Cache { terms, ends, spellings, sightings, .. } = self.cache;
        let Some(spelling) = self.lexicon.term(folded) else { return STOP };
        let term = terms.get_or_insert(&spelling, ends.len() as u32);
        if term as usize == ends.len() {
            spellings.push_str(&spelling);
            ends.push(spellings.len());
            sightings.push(Sighting::default());
        }
        term
    }

    fn remember(&mut self, written: &str, term: u32) {
        if self.cache.words.len() >= MAX_WORDS {
            self.cache.words = WordTable::default();
        }
        if written.len() <= 256 {
            self.cache.words.get_or_insert(written, term);
        }
    }

    /// What a term other than [`STOP`] was reduced to.
    pub fn spelling(&self, term: u32) -> &str {
        &self.cache.spellings[self.cache.ends[term as usize - 1]..self.cache.ends[term as usize]]
    }

    /// Tells [`Self::renumber`] that a sentence starts.
    #[inline]
    pub fn next_sentence(&mut self) {
        self.cache.clock += 1;
        self.cache.sightings[STOP as usize].time = self.cache.clock;
    }

    /// The term's number in this document, by first appearance, and whether it is new to the
    /// sentence. [`STOP`] is never new, and its number means nothing.
    #[inline(always)]
    pub fn renumber(&mut self, term: u32) -> (u32, bool) {
        let sighting = &mut self.cache.sightings[term as usize];
        let Sighting { time, number } = *sighting;
        let unseen = time < self.opened;
        let number = std::hint::select_unpredictable(unseen, self.renumbered, number);
        self.renumbered += u32::from(unseen);
        *sighting = Sighting { time: self.cache.clock, number };
        (number, time != self.cache.clock)
    }

    /// How many terms have a number in this document.
    pub fn renumbered(&self) -> usize {
        self.renumbered as usize
    }

    /// Their spellings, by that number.
    pub fn renumbered_spellings(&self) -> Vec<String> {
        let mut spellings = vec![String::new(); self.renumbered()];
        for (term, sighting) in self.cache.sightings.iter().enumerate().skip(1) {
            if sighting.time >= self.opened {
                spellings[sighting.number as usize].push_str(self.spelling(term as u32));
            }
        }
        spellings
    }
}

/// Whether a chunk has the same words whatever follows it.
fn is_self_contained(chunk: &str) -> bool {
    let last = chunk.chars().map(class).rfind(|class| !class.is_blank());
    !matches!(last, Some(Class::Hyphen | Class::SoftHyphen))
        && !chunk.chars().any(|c| class(c).is_unspaced())
}
