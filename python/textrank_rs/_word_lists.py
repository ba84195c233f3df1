"""The word lists in the data folder, and the names of their languages."""

import os
from functools import cache

from ._checks import wrong

_FOLDER = os.path.join(os.path.dirname(__file__), "data")


def _read(file_name: str) -> str:
    with open(os.path.join(_FOLDER, file_name), encoding="utf-8") as file:
        return file.read()


def word_lists() -> list[tuple[str, str]]:
    """Each list's name and text."""
    names = [name for name in sorted(os.listdir(_FOLDER)) if name.endswith(".txt")]
    return [(name.removesuffix(".txt"), _read(name)) for name in names]


@cache
def _codes() -> dict[str, str]:
    lines = [line.split() for line in _read("names.txt").splitlines() if not line.startswith("#")]
    return {name.replace("_", " "): names[0] for names in lines for name in names}


def language_code(language: object) -> str | None:
    """The ISO 639-1 code for a code, a tag such as pt-BR, or an English name."""
    accepts = "'auto', None, an ISO 639-1 code or a language's English name"
    if language is None:
        return None
    if not isinstance(language, str):
        raise wrong(TypeError, "language", accepts, language)
    name = language.lower()
    if name == "auto":
        return name
    codes = _codes()
    if code := codes.get(name) or codes.get(name.replace("_", "-").partition("-")[0]):
        return code
    from difflib import get_close_matches

    near = [known for known in codes if len(name) > 2 and known.startswith(name)]
    near += get_close_matches(name[:40], codes, cutoff=0.5)
    hint = ", ".join(map(repr, list(dict.fromkeys(near))[:3]))
    error = wrong(ValueError, "language", accepts, language)
    raise ValueError(f"{error}; near matches: {hint}") if hint else error
