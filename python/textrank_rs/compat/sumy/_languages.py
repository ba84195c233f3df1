"""sumy's languages."""

from typing import NamedTuple


class Language(NamedTuple):
    code: str
    long_code: str
    stemmer: str | None
    # Whether sumy leaves its script to a tokenizer other than NLTK's.
    special: bool = False


LANGUAGES = {
    "arabic": Language("ar", "ara", "arabic", special=True),
    "chinese": Language("zh", "zho", None, special=True),
    "czech": Language("cs", "ces", "czech"),
    "danish": Language("da", "dan", "danish"),
    "dutch": Language("nl", "nld", "dutch_porter"),
    "english": Language("en", "eng", "nltk_english"),
    "estonian": Language("et", "est", "estonian"),
    "finnish": Language("fi", "fin", "finnish"),
    "french": Language("fr", "fra", "french"),
    "german": Language("de", "deu", "nltk_german"),
    "greek": Language("el", "ell", "greek", special=True),
    "hebrew": Language("he", "heb", None, special=True),
    "hungarian": Language("hu", "hun", "hungarian"),
    "italian": Language("it", "ita", "italian"),
    "japanese": Language("ja", "jpn", None, special=True),
    "korean": Language("ko", "kor", None, special=True),
    "malayalam": Language("ml", "mal", None, special=True),
    "norwegian": Language("no", "nor", "norwegian"),
    "polish": Language("pl", "pol", "polish"),
    "portuguese": Language("pt", "por", "portuguese"),
    "romanian": Language("ro", "ron", "nltk_romanian"),
    "russian": Language("ru", "rus", "russian"),
    "slovak": Language("sk", "slk", "czech"),
    "slovene": Language("sl", "slv", None),
    "spanish": Language("es", "spa", "spanish"),
    "swedish": Language("sv", "swe", "nltk_swedish"),
    "thai": Language("th", "tha", None, special=True),
    "turkish": Language("tr", "tur", "turkish"),
    "ukrainian": Language("uk", "ukr", "ukrainian", special=True),
}
_NAMES = {code: name for name, language in LANGUAGES.items() for code in language[:2]}


def normalize_language(language: str) -> str:
    """A language's English name in lower case, from that name or an ISO 639 code."""
    name = to_text(language).lower()
    return _NAMES.get(name, name)


def find(name: str, resource: str) -> Language:
    if name not in LANGUAGES:
        known = ", ".join(LANGUAGES)
        raise LookupError(f"{resource} is not available for language {name}. Known are: {known}.")
    return LANGUAGES[name]


def to_text(value: object) -> str:
    """sumy reads bytes as UTF-8, and anything else as its string."""
    return value.decode() if isinstance(value, bytes) else str(value)
