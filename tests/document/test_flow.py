"""Seeded books of many shapes, read back from the PDF. Each word says which block and entry it is of."""

import random
import re
from collections import Counter, defaultdict
from itertools import groupby

import pypdfium2.raw as raw
import pytest

GAME = """
    components: {c: {kind: card, items: [A]}}
    layouts: {plate: [{rect: "#ff0000"}]}
    documents: {rulebook: {size: %dmm x %dmm, columns: %d, margin: 15, gap: 6, title: none, chapters: %s, layout: []}}
"""
SHAPES = [(148, 210, 1), (210, 297, 2), (297, 210, 3), (200, 200, 2), (210, 297, 1), (210, 148, 2)]
MM = 72 / 25.4


def written(seed, height):
    """Markdown, and the number of its figures."""
    rng, blocks, figures = random.Random(seed), [], 0

    def words(tag, least, most):
        return " ".join([tag] * rng.randint(least, most))

    for n in range(60):
        kind = rng.choice("HHPPPLLTFFA")
        if kind == "H":
            blocks.append(f"{'#' * rng.choice([1, 2, 2]) if n else '##'} H{n}x")
        if kind in "HP":
            blocks.append(words(f"P{n}x", 3, 70))
        elif kind == "L":
            blocks.append("\n".join(f"- {words(f'L{n}x{i}', 1, 7)}" for i in range(rng.randint(2, 8))))
            blocks.append(words(f"P{n}x", 2, 9))
        elif kind == "T":
            rows = "".join(f"| T{n}x{i} | 1 |\n" for i in range(rng.randint(2, 14)))
            blocks.append(f"| a | b |\n|-|-|\n{rows}")
        elif kind == "A":
            blocks.append("> " + words(f"A{n}x", 10, 60))
        else:
            size = f"{rng.choice([50, 70, 160])}mm x {rng.randint(15, height // 2)}mm"
            blocks += [f"{{{{ figure('plate', size='{size}', caption='F{n}x') }}}}", words(f"P{n}x", 40, 90)]
            figures += 1
    return "\n\n".join(["# Start", words("P99x", 9, 9), "# Next", words("P98x", 9, 9), *blocks]), figures


def tags_on(book, number):
    """Each tag with its left edge and its baseline, in the order of painting."""
    text, height = book.document[number - 1].get_textpage(), book.size(number)[1]
    letters = "".join(chr(raw.FPDFText_GetUnicode(text, at)) for at in range(text.count_chars()))
    for match in re.finditer(r"[HPLTFA]\d+x\d*", letters):
        left, low, _, _ = text.get_charbox(match.start())
        yield match[0], left / MM, round(height - low / MM)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_lost_stranded_or_left_empty(build, seed):
    width, height, columns = SHAPES[seed % len(SHAPES)]
    rules, figures = written(seed, height)
    book = build(
        GAME % (width, height, columns, ("column", "span")[seed // 6 % 2]), {"rules.md": rules}
    ).rulebook
    pitch = (width - 30 + 6) / columns
    pages = [list(tags_on(book, number)) for number in range(1, len(book) + 1)]
    found = [tag for page in pages for tag, _, _ in page]
    typed = re.findall(r"[HPLTFA]\d+x\d*", rules)
    assert [tag for tag in found if tag[0] != "F"] == [tag for tag in typed if tag[0] != "F"]
    assert Counter(found) == Counter(typed) and figures

    lines, entries = defaultdict(lambda: defaultdict(set)), defaultdict(lambda: defaultdict(set))
    for number, page in enumerate(pages, 1):
        left, top, right, bottom = book.ink(number, 40)
        assert left > 14 and top > 14 and right < width - 14 and bottom < height - 14
        if number < len(pages):
            assert height - 15 - bottom < height / 4, f"page {number} has a hole"
        starts = [next(line) for _, line in groupby(page, key=lambda word: (word[0], word[2]))]
        for (tag, x, y), after in zip(starts, [*starts[1:], None], strict=True):
            column = number, int((x - 14) // pitch)
            if tag[0] == "H":
                assert after and after[2] > y, f"{tag} is stranded"
            elif tag[0] in "PA":
                lines[tag][column].add(y)
            elif tag[0] == "L":
                entries[tag.partition("x")[0]][column].add(tag)
    for tag, in_columns in lines.items():
        is_split = len(in_columns) > 1
        assert not is_split or min(map(len, in_columns.values())) > 1, f"{tag} has a lone line"
    for tag, in_columns in entries.items():
        assert min(map(len, in_columns.values())) > 1, f"{tag} has a lone entry"
