"""Texts for tests: the sample article, the cases, and generated prose."""

import json
from pathlib import Path

from hypothesis import strategies as st

HERE = Path(__file__).parent
SAMPLE = (HERE.parent / "examples" / "sample.txt").read_text(encoding="utf-8")
CASES = {
    case["id"]: case
    for case in map(json.loads, (HERE / "data" / "cases.jsonl").read_bytes().splitlines())
}

WORDS = """
    the a of and was in is river rivers bridge Bridge bridges repair repairs repaired traffic
    tunnel engineer crack deck week ferry storm island bread well-known don't l'école 1907 3.5
    café cafe\u0301 İskele ırmak мост моста река 河流 桥梁修复 トンネル สะพาน الجسر الجِسْر पुल
    ﬁsh Ｆｉｓｈ re\u00adpair 🔧 \ud83d
""".split()  # noqa: SIM905

sentences = st.builds(
    lambda words, end: " ".join(words).capitalize() + end,
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=14),
    st.sampled_from([".", ".", ".", "?", "!”", "。", ""]),
)
gaps = st.sampled_from([" ", " ", " ", "\n", "\r\n", "\n\n"])
prose = st.lists(st.tuples(sentences, gaps).map("".join), max_size=25).map("".join)

PIECES = "aAbZ09 \n\r\t-'’.\u00ad\u0301\u200d\u00a0\u2010“”—"
PIECES += "éİIßςж字かカｶﾞกักកာ\u064e\u0640ﷺ\ud800\U0001e4d0"
scraps = st.text(st.sampled_from(PIECES), max_size=80) | st.text(st.characters(), max_size=40)


def numbered(count):
    """Sentences that are all different, with terms that link near neighbours."""
    return [f"Item w{i} joins w{i + 1} and w{i + 3} in group g{i % 7}." for i in range(count)]
