//! The sentence graph, multiplied by vectors in linear time without ever listing its edges.

use multiversion::multiversion;

use super::{Direction, Graph, Kernel, TermLists};

/// wᵢⱼ = k(i, j) · Σ weight(t) over the terms t that i and j share, for i ≠ j.
///
/// A term that a list repeats counts each time.
pub struct Overlap<'a> {
    lists: &'a TermLists,
    kernel: Kernel,
    term_weights: Option<&'a [f64]>,
    pub direction: Direction,
    /// For each term, the kernel vectors of the sentences swept so far that hold it, each
    /// scaled by what its sentence sends.
    accumulators: Vec<f64>,
}

/// The order of a sweep, in which each sentence receives from those before it.
#[derive(Clone, Copy, PartialEq)]
enum Order {
    FirstToLast,
    LastToFirst,
}

impl<'a> Overlap<'a> {
    pub fn new(lists: &'a TermLists, kernel: Kernel, direction: Direction) -> Self {
        // Seven spare values let the vectors start on a cache line.
        let accumulators = vec![0.0; lists.term_count() * kernel.width + 7];
        Self { lists, kernel, term_weights: None, direction, accumulators }
    }

    pub fn with_term_weights(self, weights: &'a [f64]) -> Self {
        Self { term_weights: Some(weights), ..self }
    }

    /// One triangle of the product. `send` is told what reaches a sentence, and says what it sends.
    fn sweep(&mut self, order: Order, send: impl FnMut(usize, f64) -> f64) {
        match self.kernel.width {
            1 => sweep::<1>(self, order, send),
            8 => sweep::<8>(self, order, send),
            12 => sweep::<12>(self, order, send),
            16 => sweep::<16>(self, order, send),
            32 => sweep::<32>(self, order, send),
            _ => sweep::<64>(self, order, send),
        }
    }

    fn multiply(&mut self, orders: &[Order], x: &[f64], y: &mut [f64]) {
        y.fill(0.0);
        for &order in orders {
            self.sweep(order, |sentence, received| {
                y[sentence] += received;
                x[sentence]
            });
        }
    }
}

fn orders(direction: Direction, with_edges: bool) -> &'static [Order] {
    match (direction, with_edges) {
        (Direction::Undirected, _) => &[Order::FirstToLast, Order::LastToFirst],
        (Direction::Forward, true) | (Direction::Backward, false) => &[Order::FirstToLast],
        (Direction::Forward, false) | (Direction::Backward, true) => &[Order::LastToFirst],
    }
}

// Sums run in a fixed order and are never fused, so every CPU gives the same bits.
#[multiversion(targets("x86_64+avx2"))]
fn sweep<const WIDTH: usize>(
    graph: &mut Overlap<'_>,
    order: Order,
    mut send: impl FnMut(usize, f64) -> f64,
) {
    let Overlap { lists, kernel, term_weights, accumulators, .. } = graph;
    accumulators.fill(0.0);
    let aligned = accumulators.as_ptr().align_offset(64).min(7);
    let accumulators = accumulators[aligned..].as_chunks_mut::<WIDTH>().0;
    let (earlier, later) = (kernel.earlier.as_chunks().0, kernel.later.as_chunks().0);
    let (sending, receiving): (&[[f64; WIDTH]], _) =
        if order == Order::FirstToLast { (earlier, later) } else { (later, earlier) };
    let count = lists.sentence_count();
    for step in 0..count {
        let sentence = if order == Order::FirstToLast { step } else { count - 1 - step };
        let (terms, row) = (lists.of(sentence), kernel.rows[sentence] as usize);
        let mut sum = [0.0; WIDTH];
        match term_weights {
            None => terms.iter().for_each(|&term| add(&mut sum, accumulators[term as usize])),
            Some(weights) => terms.iter().for_each(|&term| {
                add(&mut sum, scaled(accumulators[term as usize], weights[term as usize]));
            }),
        }
        let sent = send(sentence, dot(sum, &receiving[row]));
        let sent = scaled(sending[row], sent);
        for &term in terms {
            add(&mut accumulators[term as usize], sent);
        }
    }
}

#[inline(always)]
fn add<const WIDTH: usize>(sum: &mut [f64; WIDTH], other: [f64; WIDTH]) {
    *sum = std::array::from_fn(|at| sum[at] + other[at]);
}

#[inline(always)]
fn scaled<const WIDTH: usize>(vector: [f64; WIDTH], factor: f64) -> [f64; WIDTH] {
    std::array::from_fn(|at| vector[at] * factor)
}

#[inline(always)]
fn dot<const WIDTH: usize>(a: [f64; WIDTH], b: &[f64; WIDTH]) -> f64 {
    let mut lanes = [0.0; 4];
    for at in 0..WIDTH {
        lanes[at % 4] += a[at] * b[at];
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

impl Graph for Overlap<'_> {
    fn vertices(&self) -> usize {
        self.lists.sentence_count()
    }

    fn inflow(&mut self, x: &[f64], y: &mut [f64]) {
        self.multiply(orders(self.direction, true), x, y);
    }

    fn outflow(&mut self, x: &[f64], y: &mut [f64]) {
        self.multiply(orders(self.direction, false), x, y);
    }

    fn is_symmetric(&self) -> bool {
        self.direction == Direction::Undirected
    }

    fn cascade(&mut self, base: &[f64], share: &[f64], p: &mut [f64]) -> bool {
        let &[order] = orders(self.direction, true) else { return false };
        self.sweep(order, |sentence, received| {
            p[sentence] = base[sentence] + received;
            p[sentence] * share[sentence]
        });
        true
    }
}
