//! From a string to its sentences and their terms. Nothing here knows of graphs.

pub mod fold;
pub mod language;
pub mod languages;
pub mod sentences;
pub mod speakers;
pub mod spellings;
#[rustfmt::skip]
mod tables;
pub mod terms;
pub mod unicode;
pub mod vocabulary;
mod windows;
pub mod word_lists;
pub mod word_table;
pub mod words;
