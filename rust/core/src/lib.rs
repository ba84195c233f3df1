//! Language-independent extractive summarization (TextRank) in linear time.

pub mod batch;
mod error;
pub mod graph;
pub mod hits;
mod interrupt;
pub mod pagerank;
pub mod pool;
pub mod scores;
pub mod text;
pub mod tournament;

pub use error::{Error, MAX_EXPLICIT_SENTENCES, MAX_TEXT_BYTES};
pub use interrupt::Interrupt;
