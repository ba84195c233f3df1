//! From scores to a summary of the length asked for.

mod budget;
mod coverage;
mod lines;
mod picker;
mod query;

pub use lines::join;
pub use picker::Picker;

use crate::Error;
use crate::document::Document;
use crate::options::Length;
use budget::{Budget, count_words};

/// The chosen sentences in order: each one's index, and the offset where it ends or was cut.
pub fn select(
    mut picker: Picker<'_>,
    document: &Document<'_>,
    length: Length<'_>,
) -> Result<Vec<(usize, usize)>, Error> {
    let budget = match length {
        Length::Sentences(count) => return Ok(whole(picker.best(count)?, document)),
        Length::Ratio(ratio) => {
            // The nudge keeps 0.29 of 100 from rounding down to 28.
            let count = (document.spans.len() as f64 * ratio + 1e-6) as usize;
            return Ok(whole(picker.best(count.max(1))?, document));
        }
        Length::Words(limit) => Budget { limit, count: &|text| Ok(count_words(text)) },
        Length::Chars(limit) => Budget { limit, count: &|text| Ok(text.chars().count()) },
        Length::Tokens(limit, count) => Budget { limit, count },
    };
    let chosen = budget.fill(&mut picker, document)?;
    if chosen.is_empty() {
        picker.reconsider();
        if let &[best] = &picker.best(1)?[..]
            && let Some(end) = budget.cut(document.sentence(best))?
        {
            return Ok(vec![(best, document.spans[best].start as usize + end)]);
        }
    }
    Ok(whole(chosen, document))
}

fn whole(mut chosen: Vec<usize>, document: &Document<'_>) -> Vec<(usize, usize)> {
    chosen.sort_unstable();
    chosen.into_iter().map(|index| (index, document.spans[index].end as usize)).collect()
}
