//! Finding the places where a sentence may end, 64 bytes at a time and without decoding.

use std::ops::Range;

use wide::u8x16;

pub const BLOCK: usize = 64;
/// A block, and the rest of a character that starts at its end.
type Padded = [u8; BLOCK + 2];

#[inline(always)]
fn is(bytes: u8x16, byte: u8) -> u8x16 {
    bytes.simd_eq(u8x16::splat(byte))
}

#[inline(always)]
fn within(bytes: u8x16, first: u8, last: u8) -> u8x16 {
    (bytes - u8x16::splat(first)).simd_le(u8x16::splat(last - first))
}

/// One bit for each byte of the block for which `test` holds, given it and the two after it.
#[inline(always)]
fn bits(block: &Padded, test: impl Fn([u8x16; 3]) -> u8x16) -> u64 {
    let lane = |at: usize| u8x16::from_array(std::array::from_fn(|byte| block[at + byte]));
    let found = |at: usize| u64::from(test([at, at + 1, at + 2].map(lane)).to_bitmask()) << at;
    found(0) | found(16) | found(32) | found(48)
}

#[inline(always)]
fn with_block(text: &[u8], at: usize, read: impl FnOnce(&Padded) -> u64) -> u64 {
    let mut padded = [0; BLOCK + 2];
    read(text[at..].first_chunk().unwrap_or_else(|| {
        padded[..text.len() - at].copy_from_slice(&text[at..]);
        &padded
    }))
}

/// One bit for each character in the block at `at` that may be a stop or a line break.
#[inline(always)]
pub fn candidates(text: &[u8], at: usize) -> u64 {
    with_block(text, at, |block| {
        let ascii = bits(block, |[a, ..]| {
            let breaks = within(a, b'\n', 0x1e);
            breaks | is(a, b'.') | is(a, b'!') | is(a, b'?') | within(a, b':', b';') | is(a, b'|')
        });
        let lanes = block.as_chunks::<16>().0.iter().map(|&lane| u8x16::from_array(lane));
        if lanes.fold(u8x16::ZERO, |all, lane| all | lane).to_bitmask() == 0 {
            return ascii;
        }
        ascii | beyond_ascii(block)
    })
}

/// Goes by the first bytes of UTF-8, and passes over the commonest letters and punctuation.
#[inline(always)]
fn beyond_ascii(block: &Padded) -> u64 {
    // Latin, Greek and Cyrillic need no more than this.
    let suspects = bits(block, |[a, b, _]| {
        let quote = is(a, 0xe2) & is(b, 0x80);
        (a.simd_ge(u8x16::splat(0xd6)) & !quote) | is(a, 0xc2) | is(a, 0xcd)
    });
    let general = bits(block, |[a, b, c]| is(a, 0xe2) & is(b, 0x80) & !within(c, 0x80, 0xa3));
    if suspects == 0 {
        return general;
    }
    let plain = bits(block, |[a, b, c]| {
        let hebrew_arabic = is(a, 0xd7) | is(a, 0xd9) | (is(a, 0xd8) & !within(b, 0x80, 0x9f));
        let indic_thai =
            is(a, 0xe0) & within(b, 0xa4, 0xbb) & !(is(b, 0xa5) & within(c, 0xa4, 0xa5));
        let kana = is(a, 0xe3) & !is(b, 0x80);
        let han_hangul = within(a, 0xe4, 0xee) & !is(a, 0xea);
        hebrew_arabic | indic_thai | kana | han_hangul
    });
    general | (suspects & !plain)
}

/// Whether a space and a small ASCII letter stand in the first 16 bytes of the range.
#[inline(always)]
pub fn starts_with_small_word(text: &str, range: Range<usize>) -> bool {
    text.as_bytes()[range].first_chunk::<17>().is_some_and(|bytes| {
        let [a, b] = [0, 1].map(|at| u8x16::from_array(std::array::from_fn(|n| bytes[at + n])));
        (is(a, b' ') & within(b, b'a', b'z')).to_bitmask() != 0
    })
}

/// The first byte in a range for which `test` holds, given it and the two after it.
#[inline(always)]
fn find(text: &str, range: Range<usize>, test: impl Fn([u8x16; 3]) -> u8x16) -> Option<usize> {
    let first = range.clone().step_by(BLOCK).find_map(|at| {
        let found = with_block(text.as_bytes(), at, |block| bits(block, &test));
        (found != 0).then(|| at + found.trailing_zeros() as usize)
    });
    first.filter(|&at| at < range.end)
}

/// The next of “ ” 「 」 『 』 （ ）, or the end of the text.
pub fn next_bracket(text: &str, at: usize) -> usize {
    let found = find(text, at..text.len(), |[a, b, c]| {
        let quote = is(a, 0xe2) & within(c, 0x9c, 0x9d);
        let corner = is(a, 0xe3) & within(c, 0x8c, 0x8f);
        ((quote | corner) & is(b, 0x80)) | (is(a, 0xef) & is(b, 0xbc) & within(c, 0x88, 0x89))
    });
    found.unwrap_or(text.len())
}

/// Whether the range holds a character of the Thai or Lao blocks.
pub fn has_thai(text: &str, range: Range<usize>) -> bool {
    find(text, range, |[a, b, _]| is(a, 0xe0) & within(b, 0xb8, 0xbb)).is_some()
}

/// The next line break, or the end of the text.
pub fn line_end(text: &str, at: usize) -> usize {
    let found = find(text, at..text.len(), |[a, b, c]| {
        let separator = is(a, 0xe2) & is(b, 0x80) & within(c, 0xa8, 0xa9);
        within(a, b'\n', b'\r') | within(a, 0x1c, 0x1e) | (is(a, 0xc2) & is(b, 0x85)) | separator
    });
    found.unwrap_or(text.len())
}

/// How many bytes in a range pass `test`.
#[inline(always)]
fn count(text: &str, range: Range<usize>, test: impl Fn([u8x16; 3]) -> u8x16) -> usize {
    let in_block = |at: usize| {
        let found = with_block(text.as_bytes(), at, |block| bits(block, &test));
        (found << (at + BLOCK).saturating_sub(range.end)).count_ones() as usize
    };
    range.clone().step_by(BLOCK).map(in_block).sum()
}

/// Counts characters, less those that NFD splits off and the byte order mark.
pub fn width(text: &str, range: Range<usize>) -> usize {
    if text[range.clone()].is_ascii() {
        return range.len();
    }
    count(text, range, |[a, b, c]| {
        let accent = is(a, 0xcc) | (is(a, 0xcd) & within(b, 0x80, 0xaf));
        let hamza = is(a, 0xd9) & within(b, 0x93, 0x95);
        let jamo = is(a, 0xe1) & (within(b, 0x86, 0x87) | (is(b, 0x85) & within(c, 0xa0, 0xbf)));
        let voicing = is(a, 0xe3) & is(b, 0x82) & within(c, 0x99, 0x9a);
        let order_mark = is(a, 0xef) & is(b, 0xbb) & is(c, 0xbf);
        !(within(a, 0x80, 0xbf) | accent | hamza | jamo | voicing | order_mark)
    })
}

/// Counts the blanks and unspaced letters, and some other characters, plus one.
pub fn most_separators(text: &str, range: Range<usize>) -> usize {
    1 + count(text, range, |[a, b, _]| {
        let indic = is(a, 0xe0) & within(b, 0xa4, 0xb7);
        let long = a.simd_ge(u8x16::splat(0xe0)) & !indic;
        a.simd_le(u8x16::splat(b' ')) | is(a, 0xc2) | long
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::unicode::{Class, class};

    #[test]
    fn byte_tests_agree_with_the_classes() {
        for c in '\0'..=char::MAX {
            let text = c.to_string();
            let ends = matches!(class(c), Class::FullStop | Class::Terminal | Class::Newline);
            if ends || ";\u{37e}:|፡".contains(c) {
                assert_eq!(candidates(text.as_bytes(), 0), 1, "{c:?}");
            }
            assert_eq!(line_end(&text, 0) == 0, class(c) == Class::Newline, "{c:?}");
            assert_eq!(next_bracket(&text, 0) == 0, "“”「」『』（）".contains(c), "{c:?}");
            assert!(class(c) != Class::Thai || has_thai(&text, 0..text.len()), "{c:?}");
            let parts_words = class(c).is_blank() || class(c).is_unspaced();
            assert!(!parts_words || most_separators(&text, 0..text.len()) == 2, "{c:?}");
        }
    }
}
