//! The summarizer as a Python class.

use std::ops::Range;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple, PyType};
use textrank_rs::{Summarizer, Summary};

use crate::matrix::{packed, packed_doubles};
use crate::options::{Languages, Limit, Method};
use crate::source::Source;
use crate::text::Text;

#[pyclass(frozen, module = "textrank_rs._native")]
pub struct Engine(pub Summarizer);

/// Starts and ends, scores, the language, the iterations, and whether they converged.
type Ranked = (Vec<u8>, Vec<u8>, Option<String>, usize, bool);
/// Start, end, index and score.
type Chosen = (usize, usize, usize, f64);

impl Engine {
    fn choose<'a>(
        &self,
        source: &'a Source<'_>,
        limit: &Limit,
        query: Option<&Bound<'_, PyString>>,
    ) -> PyResult<(Text<'a>, Summary)> {
        let query = query.map(Text::new).transpose()?;
        source.run(limit.2.is_some(), |input, call, interrupt| {
            let count_tokens = |text: &str| match &limit.2 {
                Some(count) => call.python(|py| count.bind(py).call1((text,))?.extract()),
                None => Ok(0),
            };
            let query = query.as_ref().map(Text::as_str);
            self.0.extract(input, limit.length(&count_tokens), query, interrupt)
        })
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(languages: &Languages, method: Method) -> PyResult<Self> {
        Ok(Self(Summarizer::new(method.try_into()?, languages.0.clone())))
    }

    fn is_directed(&self) -> bool {
        self.0.is_directed()
    }

    /// The sentences as instances of `span`, a named tuple of text, start and end.
    fn split<'py>(
        &self,
        source: Source<'py>,
        span: &Bound<'py, PyType>,
    ) -> PyResult<Bound<'py, PyList>> {
        let py = span.py();
        let (text, spans) = source.run(false, |input, _, interrupt| {
            Ok(self.0.read(input, interrupt)?.spans.into_owned())
        })?;
        // A named tuple's own constructor is Python code, which would take most of the time.
        let new = py.get_type::<PyTuple>().getattr(pyo3::intern!(py, "__new__"))?;
        let (list, mut code_points) = (PyList::empty(py), text.code_points());
        for (index, place) in spans.iter().enumerate() {
            if index % 4096 == 4095 {
                py.check_signals()?;
            }
            let Range { start, end } = place.start as usize..place.end as usize;
            let fields = (text.slice(py, start..end)?, code_points(start), code_points(end));
            let made = new.call1((span, fields))?;
            // The collector would spend longer on a book's spans than it takes to find them.
            // SAFETY: `made` is a live tuple, and untracking one twice is allowed. It holds a
            // string and two numbers, so it is part of no cycle.
            unsafe { pyo3::ffi::PyObject_GC_UnTrack(made.as_ptr().cast()) };
            list.append(made)?;
        }
        Ok(list)
    }

    fn summarize<'py>(
        &self,
        py: Python<'py>,
        source: Source<'py>,
        limit: Limit,
        query: Option<&Bound<'py, PyString>>,
    ) -> PyResult<(Bound<'py, PyString>, bool)> {
        let (text, summary) = self.choose(&source, &limit, query)?;
        let parts = summary.sentences.iter().map(|sentence| sentence.start..sentence.end);
        Ok((text.restore(py, &summary.join(text.as_str()), parts)?, summary.converged))
    }

    fn extract(
        &self,
        source: Source<'_>,
        limit: Limit,
        query: Option<&Bound<'_, PyString>>,
    ) -> PyResult<(Vec<Chosen>, bool)> {
        let (text, summary) = self.choose(&source, &limit, query)?;
        let mut code_points = text.code_points();
        let chosen = summary.sentences.iter().map(|sentence| {
            (code_points(sentence.start), code_points(sentence.end), sentence.index, sentence.score)
        });
        Ok((chosen.collect(), summary.converged))
    }

    fn keywords(&self, source: Source<'_>, count: usize) -> PyResult<Vec<(String, f64)>> {
        let (_, keywords) =
            source.run(false, |input, _, interrupt| self.0.keywords(input, count, interrupt))?;
        Ok(keywords.into_iter().map(|keyword| (keyword.text, keyword.score)).collect())
    }

    fn rank(&self, source: Source<'_>) -> PyResult<Ranked> {
        let (text, (spans, scores, language)) = source.run(false, |input, _, interrupt| {
            let ranking = self.0.rank(input, interrupt)?;
            Ok((ranking.spans.into_owned(), ranking.scores, ranking.language.map(str::to_owned)))
        })?;
        let offsets = spans.iter().flat_map(|span| [span.start as usize, span.end as usize]);
        let offsets = packed(offsets.map(text.code_points()).map(|at| (at as u32).to_ne_bytes()));
        Ok((offsets, packed_doubles(&scores.values), language, scores.iterations, scores.converged))
    }

    fn terms<'py>(
        &self,
        py: Python<'py>,
        source: Source<'py>,
    ) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let (_, terms) = source.run(false, |input, _, interrupt| {
            self.0.read(input, interrupt)?.terms(true, interrupt)
        })?;
        let spellings: Vec<_> =
            terms.spellings.iter().map(|term| PyString::new(py, term)).collect();
        let spell = |list: &[u32]| PyTuple::new(py, list.iter().map(|&at| &spellings[at as usize]));
        terms.lists.iter().map(spell).collect()
    }

    /// Sources, targets and weights.
    fn edges(&self, source: Source<'_>) -> PyResult<(Vec<u8>, Vec<u8>, Vec<u8>)> {
        let (_, arrays) = source.run(false, |input, _, interrupt| {
            let graph = self.0.edges(input, interrupt)?;
            Ok((
                packed(graph.edges().map(|edge| edge.0.to_ne_bytes())),
                packed(graph.edges().map(|edge| edge.1.to_ne_bytes())),
                packed(graph.edges().map(|edge| edge.2.to_ne_bytes())),
            ))
        })?;
        Ok(arrays)
    }
}
