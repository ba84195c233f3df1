//! A graph whose edges are listed.

use super::{Direction, Graph, Normalization, TermLists};
use crate::error::check_explicit_size;
use crate::{Error, Interrupt};

/// Edges grouped by source.
#[derive(Clone, Debug)]
pub struct Sparse {
    offsets: Vec<usize>,
    targets: Vec<u32>,
    /// Absent when every edge weighs 1.
    weights: Option<Vec<f64>>,
    direction: Direction,
}

impl Sparse {
    /// Takes (source, target, weight) triples; parallel edges add up.
    ///
    /// `Forward` keeps them as given, `Backward` turns them round, and `Undirected` makes each
    /// run both ways (a self-loop once).
    pub fn new(
        vertices: usize,
        edges: impl Iterator<Item = (u32, u32, f64)> + Clone,
        direction: Direction,
    ) -> Self {
        let mut offsets = vec![0; vertices + 1];
        for (source, _, _) in edges.clone() {
            offsets[source as usize + 1] += 1;
        }
        for vertex in 0..vertices {
            offsets[vertex + 1] += offsets[vertex];
        }
        let mut next = offsets.clone();
        let (mut targets, mut weights) = (vec![0; offsets[vertices]], vec![0.0; offsets[vertices]]);
        for (source, target, weight) in edges {
            let at = &mut next[source as usize];
            (targets[*at], weights[*at]) = (target, weight);
            *at += 1;
        }
        Self { offsets, targets, weights: Some(weights), direction }
    }

    /// The overlap graph, listed. Without a normalization to weigh them by, edges weigh 1.
    pub fn from_overlaps(
        lists: &TermLists,
        weighting: Option<Normalization>,
        direction: Direction,
        interrupt: &Interrupt,
    ) -> Result<Self, Error> {
        let count = lists.sentence_count();
        check_explicit_size(count)?;
        let holders = lists.transposed();
        let length = |sentence| Normalization::length(lists.of(sentence));
        let (mut offsets, mut targets, mut weights) = (vec![0], Vec::new(), Vec::new());
        let mut overlaps = vec![0u32; count];
        for (source, terms) in lists.iter().enumerate() {
            interrupt.check()?;
            for &term in terms {
                let holders = holders.of(term as usize);
                for &target in &holders[holders.partition_point(|&at| at as usize <= source)..] {
                    overlaps[target as usize] += 1;
                }
            }
            for (target, overlap) in overlaps.iter_mut().enumerate().skip(source + 1) {
                if *overlap > 0 {
                    targets.push(target as u32);
                    weights.extend(weighting.map(|normalization| {
                        f64::from(*overlap) * normalization.factor(length(source), length(target))
                    }));
                    *overlap = 0;
                }
            }
            offsets.push(targets.len());
        }
        Ok(Self { offsets, targets, weights: weighting.map(|_| weights), direction })
    }

    /// Each edge as (source, target, weight); an undirected edge once.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32, f64)> {
        (0..self.vertices()).flat_map(move |vertex| {
            (self.offsets[vertex]..self.offsets[vertex + 1]).map(move |at| {
                let (from, to) = (vertex as u32, self.targets[at]);
                let weight = self.weights.as_ref().map_or(1.0, |weights| weights[at]);
                match self.direction {
                    Direction::Backward => (to, from, weight),
                    _ => (from, to, weight),
                }
            })
        })
    }

    /// Moves x along the edges as listed (`PUSH`), against them (`PULL`), or both.
    fn multiply<const PUSH: bool, const PULL: bool>(&self, x: &[f64], y: &mut [f64]) {
        y.fill(0.0);
        for (source, ends) in self.offsets.windows(2).enumerate() {
            let (sent, mut pulled) = (x[source], 0.0);
            let mut follow = |target: u32, weight: f64| {
                let target = target as usize;
                if PULL {
                    pulled += weight * x[target];
                }
                if PUSH && !(PULL && target == source) {
                    y[target] += weight * sent;
                }
            };
            let targets = self.targets[ends[0]..ends[1]].iter();
            match &self.weights {
                Some(weights) => targets.zip(&weights[ends[0]..]).for_each(|(&t, &w)| follow(t, w)),
                None => targets.for_each(|&target| follow(target, 1.0)),
            }
            y[source] += pulled;
        }
    }
}

impl Graph for Sparse {
    fn vertices(&self) -> usize {
        self.offsets.len() - 1
    }

    fn inflow(&mut self, x: &[f64], y: &mut [f64]) {
        match self.direction {
            Direction::Undirected => self.multiply::<true, true>(x, y),
            Direction::Forward => self.multiply::<true, false>(x, y),
            Direction::Backward => self.multiply::<false, true>(x, y),
        }
    }

    fn outflow(&mut self, x: &[f64], y: &mut [f64]) {
        match self.direction {
            Direction::Undirected => self.multiply::<true, true>(x, y),
            Direction::Forward => self.multiply::<false, true>(x, y),
            Direction::Backward => self.multiply::<true, false>(x, y),
        }
    }

    fn is_symmetric(&self) -> bool {
        self.direction == Direction::Undirected
    }
}
