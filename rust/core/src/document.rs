//! A text reduced to what ranking and selection need: sentences, and their terms as numbers.

use std::borrow::Cow;

use foldhash::HashMap;

use crate::graph::TermLists;
use crate::options::Callback;
use crate::text::sentences::{Span, rejoin};
use crate::text::speakers::speech_starts;
use crate::text::terms::Lexicon;
use crate::text::vocabulary::{STOP, Vocabulary};
use crate::text::words::words;
use crate::{Error, Interrupt};

/// A text split into sentences, with the rules for finding their terms.
pub struct Document<'a> {
    pub text: &'a str,
    pub spans: Cow<'a, [Span]>,
    pub language: Option<&'a str>,
    pub lexicon: Lexicon<'a>,
    /// Whether speakers' names are passed over, as the language's stop words are.
    pub skips_speakers: bool,
    /// The caller's replacement for the lexicon.
    pub filter: Option<Callback<'a, Vec<String>>>,
}

/// The distinct terms of each sentence, numbered by first appearance.
pub struct Terms {
    pub lists: TermLists,
    /// The lists without the terms that only one sentence holds, numbered afresh.
    pub shared: TermLists,
    /// By shared term: how many sentences hold it.
    pub holders: Vec<u32>,
    /// How many words each sentence has, stop words included.
    pub sizes: Vec<u32>,
    /// By number; empty unless asked for.
    pub spellings: Vec<String>,
}

impl Terms {
    fn new(lists: TermLists, sizes: Vec<u32>, spellings: Vec<String>) -> Self {
        let shared = lists.shared();
        Self { holders: shared.counts(), shared, lists, sizes, spellings }
    }
}

impl<'a> Document<'a> {
    pub fn sentence(&self, index: usize) -> &'a str {
        let span = &self.spans[index];
        &self.text[span.start as usize..span.end as usize]
    }

    pub fn terms(&self, spell: bool, interrupt: &Interrupt) -> Result<Terms, Error> {
        match self.filter {
            Some(filter) => self.filtered_terms(filter, interrupt),
            None => Vocabulary::with(self.lexicon, |vocabulary| {
                self.own_terms(vocabulary, spell, interrupt)
            }),
        }
    }

    fn own_terms(
        &self,
        vocabulary: &mut Vocabulary<'_>,
        spell: bool,
        interrupt: &Interrupt,
    ) -> Result<Terms, Error> {
        let mut offsets = Vec::with_capacity(self.spans.len() + 1);
        let mut sizes = Vec::with_capacity(self.spans.len());
        let (mut numbers, mut length) = (vec![0; self.text.len() / 12 + 16], 0);
        let starts = self.skips_speakers.then(|| speech_starts(self.text, &self.spans)).flatten();
        offsets.push(0);
        for (index, span) in self.spans.iter().enumerate() {
            interrupt.tick(index)?;
            let mut size = 0;
            let start = starts.as_ref().map_or(span.start, |starts| starts[index]);
            vocabulary.next_sentence();
            vocabulary.scan(self.text, start as usize..span.end as usize, |vocabulary, _, term| {
                if length == numbers.len() {
                    numbers.resize(length + length / 2, 0);
                }
                // Written always and kept only if new: a branch here could not be predicted.
                let (number, is_new) = vocabulary.renumber(term);
                numbers[length] = number;
                length += usize::from(is_new);
                size += 1;
            });
            offsets.push(length as u32);
            sizes.push(size);
        }
        numbers.truncate(length);
        let lists = TermLists::new(offsets, numbers, vocabulary.renumbered());
        let spellings = if spell { vocabulary.renumbered_spellings() } else { Vec::new() };
        Ok(Terms::new(lists, sizes, spellings))
    }

    fn filtered_terms(
        &self,
        filter: Callback<'_, Vec<String>>,
        interrupt: &Interrupt,
    ) -> Result<Terms, Error> {
        let (mut numbers, mut spellings) = (HashMap::default(), Vec::new());
        let (mut lists, mut sizes) = (Vec::new(), Vec::new());
        for index in 0..self.spans.len() {
            interrupt.tick(index)?;
            let (mut sentence, mut size, mut list) = (String::new(), 0, Vec::new());
            rejoin(self.sentence(index), &mut sentence);
            words(&sentence, |_| size += 1);
            for term in filter(&sentence)? {
                let (number, last_holder) = numbers.entry(term).or_insert_with_key(|term| {
                    spellings.push(term.clone());
                    (spellings.len() as u32 - 1, usize::MAX)
                });
                if std::mem::replace(last_holder, index) != index {
                    list.push(*number);
                }
            }
            lists.push(list);
            sizes.push(size);
        }
        Ok(Terms::new(TermLists::from_lists(lists), sizes, spellings))
    }

    /// Which of the query's terms each sentence holds, numbered as in the query.
    pub fn matches(
        &self,
        query: &str,
        terms: &Terms,
        interrupt: &Interrupt,
    ) -> Result<TermLists, Error> {
        let Some(filter) = self.filter else {
            return Vocabulary::with(self.lexicon, |vocabulary| {
                self.own_matches(query, vocabulary, interrupt)
            });
        };
        let wanted = numbered(filter(query)?);
        let found = |list: &[u32]| {
            let spelled = list.iter().map(|&term| &terms.spellings[term as usize]);
            distinct(spelled.filter_map(|term| wanted.get(term).copied()).collect())
        };
        Ok(TermLists::from_lists(terms.lists.iter().map(found)))
    }

    fn own_matches(
        &self,
        query: &str,
        vocabulary: &mut Vocabulary<'_>,
        interrupt: &Interrupt,
    ) -> Result<TermLists, Error> {
        let mut found = Vec::new();
        searchable(query, vocabulary, |term| found.push(term));
        let wanted = numbered(found.into_iter().filter(|&term| term != STOP));
        let mut lists = Vec::with_capacity(self.spans.len());
        for index in 0..self.spans.len() {
            interrupt.tick(index)?;
            let mut list = Vec::new();
            searchable(self.sentence(index), vocabulary, |term| list.extend(wanted.get(&term)));
            lists.push(distinct(list));
        }
        Ok(TermLists::from_lists(lists))
    }
}

/// Visits a text's terms, then those of its compounds' parts, so that dog finds dog-friendly.
fn searchable(text: &str, vocabulary: &mut Vocabulary<'_>, mut visit: impl FnMut(u32)) {
    let mut scan = |text: &str| vocabulary.scan(text, 0..text.len(), |_, _, term| visit(term));
    scan(text);
    if text.contains('-') {
        scan(&text.replace('-', " "));
    }
}

/// Each distinct item with its place among them.
fn numbered<T: std::hash::Hash + Eq>(items: impl IntoIterator<Item = T>) -> HashMap<T, u32> {
    let mut numbers = HashMap::default();
    for item in items {
        let next = numbers.len() as u32;
        numbers.entry(item).or_insert(next);
    }
    numbers
}

fn distinct(mut numbers: Vec<u32>) -> Vec<u32> {
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
