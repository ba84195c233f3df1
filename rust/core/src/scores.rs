//! What the rankers share: when to stop, and what they return.

/// When an iteration ends.
#[derive(Clone, Copy, Debug)]
pub struct Convergence {
    /// The relative change in one step that counts as none.
    pub tolerance: f64,
    pub max_iterations: usize,
}

impl Default for Convergence {
    fn default() -> Self {
        Self { tolerance: 1e-10, max_iterations: 10_000 }
    }
}

/// A score for each vertex. They sum to 1.
#[derive(Clone, Debug)]
pub struct Scores {
    pub values: Vec<f64>,
    pub iterations: usize,
    pub converged: bool,
}

/// Scales values to sum 1, or makes them uniform if they sum to 0.
pub fn normalize(values: &mut [f64]) {
    let total: f64 = values.iter().sum();
    if total > 0.0 {
        values.iter_mut().for_each(|value| *value /= total);
    } else {
        values.fill(1.0 / values.len() as f64);
    }
}
