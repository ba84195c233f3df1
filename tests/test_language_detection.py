import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import corpora
import textrank_rs as tr
from language_samples import KNOWN, UNLISTED, WITHOUT_STEMMER

SAMPLES = KNOWN | WITHOUT_STEMMER
SUMMARY_CORPORA = [
    *["cnndm_sumcot200", "gum_genres", "hesum_he", "klexikon_de", "multiling2015_en"],
    *["qmsum_meetings", "ru_science_papers", "scisummnet_papers", "temario"],
    *["xlsum_ar", "xlsum_es", "xlsum_ja", "xlsum_tr", "xlsum_zh"],
]
ABSTRACT = (
    "This is a study of the bridges that were built in the last century, and of the ways in "
    "which they have been kept open by the towns that own them. "
)


def detect(text, backend):
    return tr.rank(text, backend=backend).language


@pytest.mark.parametrize("code", SAMPLES)
def test_one_sentence_is_enough(code, backend):
    assert detect(SAMPLES[code], backend) == code


@pytest.mark.parametrize("code", SAMPLES)
def test_repeating_a_text_keeps_its_language(code, backend):
    assert detect(" ".join([SAMPLES[code]] * 40), backend) == code


@pytest.mark.parametrize("code", ["de", "el", "fr", "ko", "ru", "vi"])
def test_capitals_and_decomposed_accents_change_nothing(code, backend):
    assert detect(unicodedata.normalize("NFD", KNOWN[code]), backend) == code
    assert detect(KNOWN[code].upper(), backend) == code


@pytest.mark.parametrize("code", UNLISTED)
@pytest.mark.parametrize("times", [1, 40])
def test_an_unlisted_language_is_not_taken_for_another(code, times, backend):
    assert detect(" ".join([UNLISTED[code]] * times), backend) is None


@pytest.mark.parametrize("text", ["", " \n", "12 34.5 67", "?!", "x", "Zyx qwv plk.", "🔧" * 900])
def test_no_evidence_gives_no_language(text, backend):
    assert detect(text, backend) is None


@pytest.mark.parametrize("code", ["de", "el", "fr", "ja", "ru", "zh"])
@pytest.mark.parametrize("first", [True, False])
def test_an_english_abstract_does_not_decide(code, first, backend):
    body = " ".join([KNOWN[code]] * 20)
    abstract = ABSTRACT * (len(body.encode()) // 3 // len(ABSTRACT))
    parts = [abstract, body] if first else [body, abstract]
    assert detect("\n\n".join(parts), backend) == code


def test_foreign_names_and_quotations_leave_english_english(backend):
    assert detect("José Muñoz and Jürgen Müller were at the fair in São Paulo.", backend) == "en"
    assert detect(ABSTRACT * 8 + KNOWN["fr"] + " " + KNOWN["zh"] + ABSTRACT * 8, backend) == "en"


def test_a_few_kana_do_not_make_chinese_japanese(backend):
    assert detect(KNOWN["zh"] * 2 + "店名是「さくら」。", backend) == "zh"


def test_letters_alone_can_show_turkish(backend):
    assert detect("Ayşe şarkı söylüyor. İşçiler erken geldi.", backend) == "tr"


PIECES = st.sampled_from([*SAMPLES.values(), *UNLISTED.values(), "x" * 70, "\u0301", " " * 90])


@given(st.lists(st.tuples(PIECES | st.text(), st.integers(0, 40), st.integers(1, 6)), max_size=8))
def test_both_backends_sample_the_same_places(pieces):
    text = "".join(piece[cut:] * times for piece, cut, times in pieces)
    assert detect(text, "rust") == detect(text, "python")


def test_the_summary_corpora_are_recognized():
    rows = [row for name in SUMMARY_CORPORA for row in corpora.rows(f"summaries/{name}")]
    wrong = [found for row in rows if (found := detect(row["text"], "rust")) != row["language"]]
    assert len(wrong) <= len(rows) // 100
    assert set(wrong) <= {None}
