//! What a sentence would add to the summary so far. docs/method.md explains the rule.

use crate::document::{Document, Terms};
use crate::graph::TermLists;
use crate::text::unicode::{Class, class};

/// What is left of a term's weight each time a chosen sentence holds it.
const COVERED: f64 = 0.4;
/// Weights stop shrinking here, far above where floating point loses digits.
const MIN_WEIGHT: f64 = 1e-30;
/// A shorter sentence is charged for this many words, or fragments would win.
const MIN_WORDS: u32 = 18;
/// The discount on speech, questions and lead-ins, which lean on their context.
const ASIDE: f64 = 0.7;
/// A long text is cut into equal parts of this many sentences or more, which take turns.
const PART_SENTENCES: usize = 300;
const MAX_PARTS: usize = 20;

const NONE: u32 = u32::MAX;

pub struct Coverage<'a> {
    terms: &'a Terms,
    /// By shared term: the other sentences that hold it, less what is covered.
    weights: Vec<f64>,
    /// By shared term: the last chosen sentence that holds it.
    covered_by: Vec<u32>,
    /// By shared term: the last sentence compared that holds it.
    held_by: Vec<u32>,
    /// By sentence: the part of its gain that never changes.
    factors: Vec<f64>,
    /// By part of the text: one more than the sentences chosen from it.
    turns: Vec<f64>,
}

impl<'a> Coverage<'a> {
    pub fn new(document: &Document<'_>, terms: &'a Terms, scores: &[f64]) -> Self {
        let factor = |(index, (score, &size)): (usize, (&f64, &u32))| {
            let form = if is_aside(document.sentence(index)) { ASIDE } else { 1.0 };
            form * score.sqrt() / f64::from(size.max(MIN_WORDS))
        };
        Self {
            terms,
            weights: terms.holders.iter().map(|&holders| f64::from(holders - 1)).collect(),
            covered_by: vec![NONE; terms.holders.len()],
            held_by: vec![NONE; terms.holders.len()],
            factors: scores.iter().zip(&terms.sizes).enumerate().map(factor).collect(),
            turns: vec![1.0; (scores.len() / PART_SENTENCES).clamp(1, MAX_PARTS)],
        }
    }

    #[inline]
    fn part(&self, sentence: usize) -> usize {
        if self.turns.len() == 1 { 0 } else { sentence * self.turns.len() / self.factors.len() }
    }

    #[inline]
    pub fn gain(&self, sentence: usize) -> f64 {
        let shared = self.terms.shared.of(sentence).iter();
        let weight: f64 = shared.map(|&term| self.weights[term as usize]).sum();
        weight * self.factors[sentence] / self.turns[self.part(sentence)]
    }

    /// Whether a sentence has no terms, or it and a chosen one share two thirds of theirs.
    ///
    /// One comparison is made, with the chosen sentence that last covered its rarest covered term.
    pub fn is_repeat(&mut self, sentence: usize) -> bool {
        let Terms { lists, shared, holders, .. } = self.terms;
        let length = lists.of(sentence).len();
        let covered = shared.of(sentence).iter().filter(|&&t| self.covered_by[t as usize] != NONE);
        if 2 * covered.clone().count() < length {
            return false;
        }
        let Some(&rarest) = covered.min_by_key(|&&term| holders[term as usize]) else {
            return true;
        };
        let rival = self.covered_by[rarest as usize] as usize;
        let rival_length = lists.of(rival).len();
        rival_length <= 2 * length
            && 3 * self.overlap(shared, sentence, rival) >= length + rival_length
    }

    fn overlap(&mut self, lists: &TermLists, a: usize, b: usize) -> usize {
        lists.of(a).iter().for_each(|&term| self.held_by[term as usize] = a as u32);
        lists.of(b).iter().filter(|&&term| self.held_by[term as usize] == a as u32).count()
    }

    pub fn cover(&mut self, sentence: usize) {
        for &term in self.terms.shared.of(sentence) {
            let weight = &mut self.weights[term as usize];
            *weight = (*weight * COVERED).max(MIN_WEIGHT);
            self.covered_by[term as usize] = sentence as u32;
        }
        let part = self.part(sentence);
        self.turns[part] += 1.0;
    }
}

/// Whether a sentence opens or closes with a quotation mark, or ends as no statement does.
fn is_aside(sentence: &str) -> bool {
    let is_quote =
        |c| matches!(class(c), Class::Quote | Class::Apostrophe) || matches!(c, '「' | '」' | '„');
    sentence.starts_with(is_quote)
        || sentence
            .ends_with(|c| is_quote(c) || matches!(c, '?' | '!' | ':' | '？' | '！' | '：' | '؟'))
}
