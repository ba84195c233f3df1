//! The graph of neighbouring terms, held as the sequence itself.

use crate::graph::Graph;

/// Each two different terms in a row add 1 to the weight between them. One pass over the
/// sequence is several times faster than lists of edges, most of which would hold two or three.
pub struct Chain {
    vertices: usize,
    terms: Vec<u32>,
}

impl Chain {
    pub fn new(vertices: usize, mut terms: Vec<u32>) -> Self {
        terms.dedup();
        Self { vertices, terms }
    }
}

impl Graph for Chain {
    fn vertices(&self) -> usize {
        self.vertices
    }

    fn inflow(&mut self, x: &[f64], y: &mut [f64]) {
        let y = &mut y[..x.len()];
        y.fill(0.0);
        let Some((&first, rest)) = self.terms.split_first() else { return };
        let (mut term, mut before, mut own) = (first as usize, 0.0, x[first as usize]);
        for &next in rest {
            let after = x[next as usize];
            y[term] += before + after;
            (term, before, own) = (next as usize, own, after);
        }
        y[term] += before;
    }

    fn outflow(&mut self, x: &[f64], y: &mut [f64]) {
        self.inflow(x, y);
    }

    fn is_symmetric(&self) -> bool {
        true
    }
}
