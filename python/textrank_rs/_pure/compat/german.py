"""Snowball's German algorithm as first published. Version 3 changes too much to be corrected."""

import re

_VOWELS = "aeiouyäöü"
_SYLLABLE = re.compile(f"[{_VOWELS}][^{_VOWELS}]")
_PLAIN = str.maketrans("UYäöü", "uyaou")


def _region(word: str, start: int) -> int:
    """Where the first vowel and consonant from `start` end."""
    match = _SYLLABLE.search(word, start)
    return match.end() if match else len(word)


def stem(word: str) -> str:
    word = word.replace("ß", "ss")
    letters = list(word)
    for at in range(1, len(word) - 1):
        if word[at] in "uy" and letters[at - 1] in _VOWELS and word[at + 1] in _VOWELS:
            letters[at] = word[at].upper()
    word = "".join(letters)
    r2 = _region(word, _region(word, 0))
    r1 = max(_region(word, 0), 3)

    def cut(region: int, *suffixes: str) -> bool:
        """Removes the first suffix that matches, if it lies in the region."""
        nonlocal word
        suffix = next(filter(word.endswith, suffixes), "")
        if not suffix or len(word) - len(suffix) < region:
            return False
        word = word[: -len(suffix)]
        return True

    if cut(r1, "en", "es", "e"):
        word = word[:-1] if word.endswith("niss") else word
    elif not cut(r1, "ern", "em", "er") and word[-2:-1] in "bdfghklmnrt":
        cut(r1, "s")
    if not cut(r1, "est", "en", "er") and len(word) >= 6 and word[-3] in "bdfghklmnt":
        cut(r1, "st")
    if cut(r2, "end", "ung"):
        if not word.endswith("eig"):
            cut(r2, "ig")
    elif cut(r2, "lich", "heit"):
        cut(r1, "er", "en")
    elif cut(r2, "keit"):
        cut(r2, "lich", "ig")
    elif not word.endswith(("eig", "eik", "eisch")):
        cut(r2, "ig", "ik", "isch")
    return word.translate(_PLAIN)
