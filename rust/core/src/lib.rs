//! Language-independent extractive summarization (TextRank) in linear time.

pub mod batch;
pub mod compat;
pub mod document;
mod error;
pub mod graph;
pub mod hits;
mod interrupt;
mod keywords;
mod options;
pub mod pagerank;
pub mod pool;
mod rank;
pub mod scores;
mod select;
mod summarizer;
pub mod text;
pub mod tournament;

pub use error::{Error, MAX_EXPLICIT_SENTENCES, MAX_TEXT_BYTES};
pub use interrupt::Interrupt;
pub use keywords::Keyword;
pub use options::{
    Algorithm, Callback, Input, LanguageChoice, Length, Options, Selection, StopList,
};
pub use summarizer::{Ranking, Sentence, Summarizer, Summary};
