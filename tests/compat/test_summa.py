"""The summa drop-in against the real summa."""

import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest
import summa
from hypothesis import given, settings
from summa.preprocessing import textcleaner
from summa.preprocessing.snowball import SnowballStemmer

import corpora
from textrank_rs.compat import summa as ours
from textrank_rs.compat.summa._language import STEMMERS, prepare

from .samples import ARTICLE, REPEATED, TEXTS, awkward_texts

pytestmark = pytest.mark.usefixtures("each_backend", "dominant_eigenvector")
summarize, keywords = ours.summarizer.summarize, ours.keywords.keywords


def assert_same_pairs(found, expected):
    assert [text for text, _ in found] == [text for text, _ in expected]
    assert [score for _, score in found] == pytest.approx([s for _, s in expected], abs=1e-7)


def test_signatures():
    for mine, real in (summarize, summa.summarizer.summarize), (keywords, summa.keywords.keywords):
        a, b = (inspect.signature(function).parameters.values() for function in (mine, real))
        assert [(p.name, p.default) for p in a] == [(p.name, p.default) for p in b]


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"ratio": 0.5, "split": True},
        {"ratio": -0.6},
        {"ratio": 7},
        {"words": 0},
        {"words": 30.5, "ratio": None},
        {"words": 60, "additional_stopwords": ["lamp", "Bees", "honey", "backups"]},
    ],
)
def test_summaries(name, options):
    assert summarize(TEXTS[name], **options) == summa.summarizer.summarize(TEXTS[name], **options)


@settings(max_examples=150)
@given(awkward_texts)
def test_sentences_and_scores_of_awkward_text(text):
    assert ours.preprocessing.textcleaner.split_sentences(text) == textcleaner.split_sentences(text)
    expected = summa.summarizer.summarize(text, ratio=1, scores=True) or []
    assert_same_pairs(summarize(text, ratio=1, scores=True), expected)


@settings(max_examples=150)
@given(awkward_texts)
def test_keywords_of_awkward_text(text):
    # summa loses a phrase that ends the text.
    text += " the"
    expected = summa.keywords.keywords(text, ratio=1, scores=True) or []
    assert_same_pairs(sorted(keywords(text, ratio=1, scores=True)), sorted(expected))


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("options", [{"words": 2}, {"ratio": 1, "additional_stopwords": {"lamp"}}])
def test_keywords(name, options):
    found = keywords(TEXTS[name], scores=True, **options)
    expected = summa.keywords.keywords(TEXTS[name], scores=True, **options)
    assert_same_pairs(sorted(found), sorted(expected))
    assert [score for _, score in found] == pytest.approx([score for _, score in expected])
    assert keywords(TEXTS[name], **options) == "\n".join(phrase for phrase, _ in found)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("english", "university international organization emergency lateral paste added evenings"),
        ("english", "biologists realization cognizer organizer ‘quoted’ dog’s skies generously by"),
        ("english", "‘‘doubled ‘only ‘p’ ‘international"),
        ("german", "bezeichnet aktuellen inseln system lehrerinnen ergebnissen größte bauen"),
        ("german", "freundlichkeit heiligung sicherheit beleidigend kleinsten typisch feigheit"),
        ("portuguese", "evolução execuções segurança nações"),
        ("russian", "следующая базирующаяся google data окспst книгами ёлка"),
        ("swedish", "huset husets friheten möjlighet flickorna"),
        ("romanian", "declarație declaraţie privește priveşte copiilor"),
        ("dutch", "lichamelijke opheffen kinderen mogelijkheden"),
        ("polish", "kobietami najlepszych najszy informacji koteczek robiłem wielki dobrze domów"),
        ("polish", "polityka techniczny rządowych czytasz miastach linia swej"),
        ("spanish", "canciones rápidamente"),
    ],
)
def test_stemmer_dialects(language, words):
    stem = prepare("", language, None).stem
    assert list(map(stem, words.split())) == list(
        map(SnowballStemmer(language).stem, words.split())
    )


@pytest.mark.parametrize("language", STEMMERS)
def test_every_language_has_summas_stop_words(language):
    stop_words = summa.preprocessing.stopwords.LANGUAGES.get(language, "").split()
    text = "\n".join(f"{word} {word}" for word in stop_words) + "\nkiwi kiwi\nkiwi mango"
    options = {"ratio": 1, "split": True, "language": language}
    assert summarize(text, **options) == summa.summarizer.summarize(text, **options)


@pytest.mark.parametrize(
    ("corpus", "language"),
    [("gum_genres", "english"), ("temario", "portuguese"), ("xlsum_es", "spanish")],
)
def test_real_documents(corpus, language):
    for row in corpora.rows(f"summaries/{corpus}")[:6]:
        options = {"ratio": 1, "scores": True, "language": language}
        expected = summa.summarizer.summarize(row["text"], **options)
        assert_same_pairs(summarize(row["text"], **options), expected)


@pytest.mark.parametrize("function", [summarize, keywords])
def test_errors_and_empty_results(function):
    with pytest.raises(ValueError, match="Unicode object"):
        function(b"bytes")
    with pytest.raises(ValueError, match=r"Valid languages are: arabic, .*'English'"):
        function(ARTICLE, language="English")
    with pytest.raises(TypeError, match="ratio must be a number"):
        function(ARTICLE, ratio="0.2")
    with pytest.raises(ValueError, match="words must be a finite number"):
        function(ARTICLE, words=float("nan"))
    for text in "", "Lighthouses.":
        assert function(text, ratio=1) == ""
        assert function(text, split=True) == function(text, scores=True) == []


def test_a_tie_goes_to_the_earlier_sentence():
    assert summarize(REPEATED, ratio=0.4) == "Cats chase mice daily.\nDogs chase cats too."


def test_faults_that_are_not_reproduced():
    assert summarize("Ask Mr.@Bob now. Ask again.", ratio=1) == "Ask Mr.@Bob now.\nAsk again."
    assert keywords("solar panels", words=99) == keywords("solar panels", ratio=3) == "solar panels"
    assert keywords("Café, école.", ratio=1, deaccent=True) == "cafe\necole"


def test_languages_do_not_mix_among_threads():
    languages = ["english", "german", "finnish"] * 4
    expected = [keywords(ARTICLE, language=language) for language in languages]
    assert len(set(expected)) == 3
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda name: keywords(ARTICLE, language=name), languages)) == expected
