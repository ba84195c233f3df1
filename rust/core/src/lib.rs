//! Language-independent extractive summarization (TextRank) in linear time.

mod error;
mod interrupt;
pub mod text;

pub use error::Error;
pub use interrupt::Interrupt;
