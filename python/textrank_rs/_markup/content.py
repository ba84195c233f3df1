"""Which of a page's blocks are its prose."""

import re
from collections.abc import Iterable
from itertools import accumulate, compress

from .blocks import Block, Region
from .elements import Role

# Furniture that holds the first share of the prose is a wrapper around the content. So is
# furniture that holds the second, if hardly anything is left without it.
_WRAPPER_SHARES = (0.8, 0.5)
_HARDLY_ANYTHING = 0.1
# The share of the prose from which a page's own mark of its content is believed.
_CONTENT_SHARES = {Role.MAIN: 0.1, Role.ARTICLE: 0.4}
# A block this long reads as prose even without a full stop.
_LONG_BLOCK = 100
# A block with more link text than this is navigation, unless it is a sentence.
_LINK_SHARE = 0.6
_SENTENCE_END = re.compile(r"[.!?…。\uff01\uff1f؟\u06d4।።။។\u0589][\"'”\u2019»)」]*$")


def choose_content(blocks: list[Block], regions: list[Region]) -> list[str]:
    """Return the text of the prose blocks, or failing that of the next best kind."""

    def having(role: Role) -> list[Region]:
        return [region for region in regions if region.role is role]

    def inside(some: Iterable[Region]) -> list[bool]:
        steps = [0] * (len(blocks) + 1)
        for region in some:
            steps[region.start] += 1
            steps[region.end] -= 1
        return [depth > 0 for depth in accumulate(steps[:-1])]

    def without(kept: list[bool], dropped: list[bool]) -> list[bool]:
        return [keep and not drop for keep, drop in zip(kept, dropped, strict=True)]

    def size(kept: list[bool]) -> int:
        return sum(len(block.text) for block in compress(blocks, kept))

    visible = [not omitted for omitted in inside(having(Role.OMITTED))]
    in_data_table = inside(having(Role.DATA_TABLE))
    in_table = inside(having(Role.TABLE) + having(Role.DATA_TABLE))
    cells = [cell and not _is_sentence(b.text) for b, cell in zip(blocks, in_table, strict=True)]
    headings = without(inside(having(Role.HEADING)), [not shown for shown in visible])
    body = without(without(visible, headings), cells)
    running = without(body, [_is_link_list(block) for block in blocks])
    prose = without(running, in_data_table)

    for role, share in _CONTENT_SHARES.items():
        content = without(prose, [not within for within in inside(having(role))])
        if size(content) > share * size(prose):
            prose = content

    sizes = [0, *accumulate(len(b.text) * keep for b, keep in zip(blocks, prose, strict=True))]
    for share in _WRAPPER_SHARES:
        limit = share * sizes[-1]
        furniture = (r for r in having(Role.FURNITURE) if sizes[r.end] - sizes[r.start] < limit)
        unfurnished = without(prose, inside(furniture))
        if size(unfurnished) > _HARDLY_ANYTHING * sizes[-1]:
            break

    # Tables that hold most of the sentences are the page's layout.
    untabled = without(unfurnished, in_table)
    if 2 * size(untabled) < size(unfurnished):
        untabled = unfurnished

    for kept in (untabled, prose, running, headings, body, without(visible, in_data_table)):
        if any(kept):
            return [block.text for block in compress(blocks, kept)]
    return []


def _is_link_list(block: Block) -> bool:
    if block.link_share <= _LINK_SHARE:
        return False
    return block.link_share == 1 or not _SENTENCE_END.search(block.text)


def _is_sentence(text: str) -> bool:
    return len(text) >= _LONG_BLOCK or _SENTENCE_END.search(text) is not None
