//! The tie rule: among the scores within [`TIE`] of the best, the earliest wins.

/// Scores this close, relatively, are equal. It is well above the two backends' disagreement.
pub const TIE: f64 = 1e-7;
const OUT: f64 = -1.0;

/// Finds the winner among changing scores, none negative, in logarithmic time.
pub struct Tournament {
    /// A complete binary tree from index 1: the scores are the leaves, a parent the larger child.
    tree: Vec<f64>,
}

impl Tournament {
    /// An entrant without a score takes no part.
    pub fn new(scores: impl ExactSizeIterator<Item = Option<f64>>) -> Self {
        let leaves = scores.len().next_power_of_two();
        let mut tree = vec![OUT; 2 * leaves];
        tree[leaves..]
            .iter_mut()
            .zip(scores)
            .for_each(|(leaf, score)| *leaf = score.unwrap_or(OUT));
        for node in (1..leaves).rev() {
            tree[node] = larger(tree[2 * node], tree[2 * node + 1]);
        }
        Self { tree }
    }

    pub fn winner(&self) -> Option<usize> {
        if self.tree[1] < 0.0 {
            return None;
        }
        let (leaves, enough) = (self.tree.len() / 2, self.tree[1] * (1.0 - TIE));
        let mut node = 1;
        while node < leaves {
            node = 2 * node + usize::from(self.tree[2 * node] < enough);
        }
        Some(node - leaves)
    }

    pub fn set(&mut self, entrant: usize, score: Option<f64>) {
        let (mut node, mut best) = (self.tree.len() / 2 + entrant, score.unwrap_or(OUT));
        while node > 0 {
            self.tree[node] = best;
            best = larger(best, self.tree[node ^ 1]);
            node /= 2;
        }
    }
}

/// One instruction, where `f64::max` also has to mind NaN.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

/// The indices of `scores`, best first.
pub fn best_first(scores: &[f64]) -> impl Iterator<Item = usize> + use<> {
    let mut tournament = Tournament::new(scores.iter().copied().map(Some));
    std::iter::from_fn(move || tournament.winner().inspect(|&at| tournament.set(at, None)))
}
