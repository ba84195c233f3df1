"""What words are reduced to."""

import unicodedata

import pytest

import textrank_rs as tr
from texts import CASES, SAMPLE


@pytest.fixture
def terms(backend):
    return lambda text, **options: list(tr.rank([text], backend=backend, **options).terms[0])


def test_each_stage_can_be_switched_off(terms):
    text = "The Bridges were repaired, the bridge!"
    assert terms(text, language="en") == ["bridg", "repair"]
    assert terms(text, language="English", stem=False) == ["bridges", "repaired", "bridge"]
    assert terms(text, language="en", stop_words=False) == ["the", "bridg", "were", "repair"]
    assert terms(text, language=None) == ["the", "bridges", "were", "repaired", "bridge"]
    assert terms(text, language="en", stop_words={"BRIDGES", "were"}) == ["the", "repair", "bridg"]
    assert terms("As pontes foram reparadas.", language="pt-BR") == ["pont", "repar"]


@pytest.mark.parametrize(
    ("written", "plain", "language"),
    [
        (
            unicodedata.normalize("NFD", "École été 한국어 がくせい"),
            "école été 한국어 がくせい",
            None,
        ),
        ("STRASSE ΟΔΌΣ", "Straße οδός", None),
        ("IRMAK İSKELE", "ırmak iskele", "tr"),
        ("İstanbul i\u0307zmir", "istanbul izmir", None),
        ("ﬁnal oﬃce", "final office", None),
        ("Ｗｉｄｅ１２ ｶﾞｲﾄﾞ", "wide12 ガイド", None),
        ("hos\u00adpital wo\u200drd \ufeffmark", "hospital word mark", None),
        ("hos\u00ad\npital govern- \r\n  ment", "hospital government", None),
        ("well-\nknown non\u2011stop", "well-known non-stop", None),
        ("o’clock мʼяч", "o'clock м'яч", None),
        ("المُعَلِّمُ كـــتاب", "المعلم كتاب", None),
        (unicodedata.normalize("NFD", "أحمد آمن"), "أحمد آمن", "ar"),
        ("שָׁלוֹם", "שלום", None),
        ("l’école qu'Émile", "école Émile", "fr"),
        ("医院的\n设备", "医院的设备", None),
    ],
)
def test_forms_of_a_word_match(terms, written, plain, language):
    assert terms(written, language=language) == terms(plain, language=language) != []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("किताबें पढ़ी", ["किताबें", unicodedata.normalize("NFC", "पढ़ी")]),
        ("新的CT设备。好", ["新的", "ct", "设备", "好"]),
        ("ที่นี่ดี", ["ที่นี่", "นี่ดี"]),
        ("1990-1995 COVID-19 a--b c_d", ["1990", "1995", "covid19", "a", "b", "c", "d"]),
        ("“quoted”—dash 'single' trailing- 🔧", ["quoted", "dash", "single", "trailing"]),
        ("x" * 1000, ["x" * 128]),
    ],
)
def test_words(terms, text, expected):
    assert terms(text, language=None) == expected


def test_what_was_read_before_changes_nothing(terms):
    for first, then, expected in [
        ("zork- ", "zork-\nmid", ["zorkmid"]),
        ("zork\u00ad.", "zork\u00ad\nmid", ["zorkmid"]),
        ("山川.", "山川 水", ["山川", "川水"]),
        ("山.", "山\n川", ["山川"]),
    ]:
        terms(first, language=None)
        assert terms(then, language=None) == expected


def test_results_survive_a_full_cache():
    before = tr.rank(SAMPLE, language="en")
    flood = tr.rank([f"a{n} b{n} a0" for n in range(150_000)], language="en")
    assert flood.terms[-1] == ("a149999", "b149999", "a0")
    assert list(tr.rank(SAMPLE, language="en")) == list(before)


@pytest.mark.parametrize(
    ("name", "best"), [("F08", 1), ("F16", 4), ("F17", 3), ("N01", 3), ("N03", 3), ("N04", 3)]
)
def test_cases_that_hinge_on_matching_words(backend, name, best):
    case = CASES[name]
    options = {"direction": "undirected", "selection": "score", "backend": backend}
    (chosen,) = tr.extract(case["text"], sentences=1, **options)
    assert (chosen.index, chosen.text) == (best, case["sentences"][best])


def test_a_filter_replaces_our_terms(backend):
    def capitals(sentence):
        return (word for word in sentence.split() if word.istitle())

    text = "Ada met\nBo . so did Ada and Cy and Ada . nobody met nobody ."
    sentences = [part + "." for part in text.split(".")[:-1]]
    ranking = tr.rank(sentences, terms=capitals, backend=backend)
    assert ranking.terms == [("Ada", "Bo"), ("Ada", "Cy"), ()]
    assert (
        tr.extract(sentences, sentences=1, query="ask Cy", terms=capitals, backend=backend)[0].index
        == 1
    )


@pytest.mark.parametrize("colon", [": ", "："])
def test_speakers_in_a_transcript_are_not_terms(backend, colon):
    turns = [f"{['Project Chair', 'Clerk'][n % 2]}{colon}Topic w{n} is open." for n in range(8)]
    assert tr.rank(turns, language="en", backend=backend).terms[0] == ("topic", "w0", "open")
    assert "chair" in tr.rank(turns[:7], language="en", backend=backend).terms[0]
    assert "chair" in tr.rank(turns, language=None, backend=backend).terms[0]
    assert tr.extract(turns, sentences=1, query="clerk", backend=backend)[0].index == 1
