"""The originals' stemmers: today's Snowball, corrected where theirs are older or their own."""

from collections.abc import Callable
from importlib import import_module

from . import german, polish

Stem = Callable[[str], str]

# Snowball takes quadratic time on some words, and nothing longer is a word.
MAX_LETTERS = 200

_APOSTROPHES = str.maketrans("’‘‛", "'''")
# Beginnings that Snowball 3 treats specially, and look-alikes that it does not.
_DISGUISES = {
    "emerg": "energ",
    "inter": "imter",
    "later": "pater",
    "organ": "ongan",
    "past": "bast",
    "univers": "umivers",
}
_INFLECTIONS = ("ed", "ing", "edly", "ingly", "eds", "ings")
_CYRILLIC = str.maketrans("abvgdeziklmnoprstufy", "абвгдезиклмнопрстуфы")


def _syllables(word: str) -> int:
    """Porter's measure: how often a consonant follows a vowel."""
    count, vowel = 0, False
    for at, letter in enumerate(word):
        previous, vowel = vowel, letter in "aeiou" or (letter == "y" and at > 0 and not vowel)
        count += previous and not vowel
    return count


def _english(word: str, snowball: Stem) -> str:
    """NLTK's dialect of Porter2."""
    if len(word) <= 2:
        return word
    quoted = word.translate(_APOSTROPHES)
    word = quoted.removeprefix("'")
    for prefix, disguise in _DISGUISES.items():
        if word.startswith(prefix):
            return prefix[:2] + _english(disguise + word[len(prefix) :], snowball)[2:]
    stem = snowball(quoted).removesuffix("'")
    bare = word.removesuffix("'").removesuffix("'s")
    if stem == "evening":
        return "even"
    if bare.endswith(("ogist", "ogists")):
        return bare.removesuffix("s")
    if not bare.startswith(stem):
        return stem
    ending = bare[len(stem) :]
    if ending in _INFLECTIONS and len(stem) == 3 and stem[1] == stem[2] and stem[1] in "bdfgmnprt":
        return stem[:2]
    if ending in ("ation", "ations", "er", "ers") and stem.endswith("iz"):
        short = _syllables(stem) == 2 and not stem.endswith(tuple(v + "iz" for v in "aeiou"))
        return stem + "e" if short else stem
    return stem


def _porter(word: str, snowball: Stem) -> str:
    """Porter's 1980 algorithm with the changes of his own later implementation."""
    if len(word) <= 2:
        return word
    stem = snowball(word)
    if stem.endswith(("cc", "hh", "jj", "kk", "qq", "vv", "ww", "xx")):
        return stem[:-1] if word.removeprefix(stem) in ("ed", "ing", "eds", "ings") else stem
    ending = word.removeprefix(stem[:-1])
    if ending in ("y", "i", "ys", "is", "ies", "ied", "ying"):
        if stem.endswith("bli") and _syllables(stem[:-3]) > 0:
            return snowball(stem[:-1] + "e")
        if stem.endswith("logi") and _syllables(stem[:-4]) > 0:
            return stem[:-1]
    return stem


def _portuguese(word: str, snowball: Stem) -> str:
    """summa's does not know the suffix -ução."""
    if word.endswith(("ução", "uções")):
        return word.removesuffix("o").removesuffix("es")
    return snowball(word)


def _romanian(word: str, snowball: Stem) -> str:
    """Before Snowball 3, only ş and ţ with a cedilla were known, so hide the modern letters."""
    stem = snowball(word.replace("ș", "ŝ").replace("ț", "ŧ"))
    return stem.replace("ș", "ş").replace("ț", "ţ").replace("ŝ", "ș").replace("ŧ", "ț")


def _russian(word: str, snowball: Stem) -> str:
    """summa's works in Latin letters, so it takes Latin words for Russian ones."""
    if not any("а" <= letter <= "я" for letter in word):
        return word[: len(snowball(word.translate(_CYRILLIC)))]
    word = word.translate(_CYRILLIC)
    if word.endswith(("ующая", "ующаяся")):
        return word.removesuffix("ся").removesuffix("ая")
    return snowball(word)


def _swedish(word: str, snowball: Stem) -> str:
    """Before Snowball 3, the article -et stayed."""
    stem = snowball(word)
    if word.endswith(("et", "ets")) and not word.endswith(("het", "andet")):
        return word.removesuffix("s") if stem != word else word
    return stem


_WHOLE: dict[str, Stem] = {"nltk_german": german.stem, "summa_polish": polish.stem}
_DIALECTS: dict[str, tuple[str, Callable[[str, Stem], str]]] = {
    "nltk_english": ("english", _english),
    "nltk_romanian": ("romanian", _romanian),
    "nltk_swedish": ("swedish", _swedish),
    "gensim_porter": ("porter", _porter),
    "summa_portuguese": ("portuguese", _portuguese),
    "summa_russian": ("russian", _russian),
}


def stemmer(name: str | None) -> Stem:
    """A dialect or a Snowball algorithm, for lower-case words. `None` changes nothing."""
    if name is None:
        return str
    stem = _WHOLE.get(name) or _corrected(name)
    return lambda word: stem(word) if len(word) <= MAX_LETTERS else word


def _corrected(name: str) -> Stem:
    algorithm, correct = _DIALECTS.get(name, (name, lambda word, snowball: snowball(word)))
    module = import_module(f"snowballstemmer.{algorithm}_stemmer")
    kind = getattr(module, algorithm.title().replace("_", "") + "Stemmer")
    # Snowball's objects are not thread-safe, and cost little to make.
    return lambda word: correct(word, lambda word: str(kind().stemWord(word)))
