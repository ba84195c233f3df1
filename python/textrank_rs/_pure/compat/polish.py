"""summa's Polish stemmer, which is not Snowball's: it cuts up to one ending in each step."""

# The fewest letters that the word must have, how many go, and the endings.
Step = tuple[tuple[int, int, str], ...]

_NOUNS: Step = (
    (7, 4, "acja acji acją tach anie enie eniu aniu"),
    (7, 2, "tyka"),
    (6, 3, "ach ami nia niu cia ciu"),
    (6, 2, "cji cja cją ce ta"),
)
_DIMINUTIVES: Step = (
    (7, 5, "eczek iczek iszek aszek uszek"),
    (5, 2, "ek ak"),
)
_ADJECTIVES: Step = ((7, 4, "czny"), (6, 3, "owy owa owe ych ego"), (6, 2, "ej"))
_VERBS: Step = (
    (6, 3, "bym esz asz cie eść aść łem amy emy"),
    (4, 2, "esz asz eść aść ać em am ał ił ić ąc"),
)
_PLURALS: Step = ((5, 2, "ów om"), (5, 3, "ami"))
_OTHERS: Step = ((5, 2, "ia ie"), (5, 1, "u ą i a ę y ł"))


def _cut(word: str, step: Step) -> str:
    for least, cut, endings in step:
        if len(word) >= least and word.endswith(tuple(endings.split())):
            return word[:-cut]
    return word


def stem(word: str) -> str:
    word = _cut(_cut(word, _NOUNS), _DIMINUTIVES)
    if len(word) >= 8 and word.startswith("naj") and word.endswith(("sze", "szy", "szych")):
        word = word[3 : word.rindex("sz")]
    else:
        word = _cut(word, _ADJECTIVES)
    word = _cut(word, _VERBS)
    if (len(word) == 6 and word.startswith(("nie", "wie"))) or (
        len(word) >= 5 and word.endswith("rze")
    ):
        word = word[:-2]
    return _cut(_cut(word, _PLURALS), _OTHERS)
