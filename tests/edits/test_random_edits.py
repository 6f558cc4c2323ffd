"""Random edits of the bundled games' files: the data is what the edit says, and no other byte changes."""

import copy
import csv
import io
import random
import re
from collections import Counter

import pytest
import yaml
from edit_samples import HOSTILE, SAVINGS

from pnp.model.bundled import TEMPLATES
from pnp.project.editing.files import GameFiles
from pnp.read.edits import csv_rows
from pnp.read.edits.text_file import TextFile
from pnp.read.edits.yaml_lists import duplicate, insert, move, reorder, unwrap, wrap
from pnp.read.edits.yaml_values import remove, rename_key, set_value
from pnp.read.yaml_text import LOADER

DATA = TEMPLATES.parent / "data"
GAMES = sorted(path.parent.name for path in DATA.glob("*/game.yaml"))
EDITS_OF_A_FILE = 6


def loaded(text):
    return yaml.load(text, LOADER)


def places(data, path=()):
    yield path, data
    if not isinstance(data, str):
        for step, child in data.items() if isinstance(data, dict) else enumerate(data):
            yield from places(child, (*path, step))


def spelled_out(data):
    """In order, and without the line ends after a text, which pnp does not print."""
    return [(path, part.rstrip("\n") if isinstance(part, str) else type(part)) for path, part in places(data)]


def at(data, path):
    return at(data[path[0]], path[1:]) if path else data


def lines_of(text, path):
    """The first line of the value at the path, with its key, and the line after its last."""
    first = node = yaml.compose(text, LOADER)
    for step in path:
        first, node = (
            [node.value[step]] * 2
            if isinstance(step, int)
            else next(pair for pair in node.value if pair[0].value == step)
        )
    return first.start_mark.line, node.end_mark.line + 1


def any_value(dice, texts, depth=0):
    shape = dice.choice(["text", "text", "list", "mapping"] if depth < 3 else ["text"])
    if shape == "text":
        return dice.choice(texts)
    entries = [any_value(dice, texts, depth + 1) for _ in range(dice.randrange(4))]
    return (
        entries
        if shape == "list"
        else {f"{dice.choice(texts)[:20]}{n}": entry for n, entry in enumerate(entries)}
    )


def random_edit(dice, text, texts):
    """The new text, the data that it must hold, and the path outside which no line may change."""
    data = loaded(text)
    path, old = dice.choice(list(places(data))[1:])
    parent, step, value = at(data, path[:-1]), path[-1], any_value(dice, texts)
    kinds = (
        ["duplicate", "move", "move", "wrap", "reorder", "insert"]
        if isinstance(step, int)
        else ["rename", "add"]
    )
    kind = dice.choice([*kinds, "set", *(["remove"] if len(data) > 1 else [])])
    if kind == "set":
        parent[step] = value
        return set_value(text, path, value), data, path
    if kind == "add":
        key = f"new {len(text)}"
        parent[key] = {"inner": value}
        return set_value(text, (*path[:-1], key, "inner"), value), data, path[:-1]
    if kind == "remove":
        del parent[step]
        return remove(text, path), data, path[:-1]
    if kind == "rename":
        name = dice.choice(texts)[:20] + str(len(text))
        pairs = [(name if key == step else key, parent.pop(key)) for key in list(parent)]
        parent.update(pairs)
        return rename_key(text, path, name), data, path
    if kind == "insert":
        parent.insert(index := dice.randint(0, len(parent)), value)
        return insert(text, path[:-1], index, value), data, path[:-1]
    if kind == "duplicate":
        parent.insert(step, copy.deepcopy(old))
        return duplicate(text, path), data, path[:-1]
    order = dice.sample(range(len(parent)), len(parent))
    if kind == "reorder":
        parent[:] = [parent[index] for index in order]
        result = reorder(text, path[:-1], order)
    elif kind == "wrap":
        chosen = sorted(order[:2])
        result = wrap(text, path[:-1], chosen, "group")
        entries = [parent.pop(index) for index in reversed(chosen)][::-1]
        parent[chosen[0] : chosen[0]] = entries
        assert loaded(unwrap(result, (*path[:-1], chosen[0]), "group")) == data
        parent[chosen[0] : chosen[0] + len(entries)] = [{"group": entries}]
    else:
        lists = [pair for pair in places(data) if isinstance(pair[1], list) and pair[0][: len(path)] != path]
        list_path, target = dice.choice(lists)
        index = dice.randint(0, len(target))
        parent[step] = None
        target.insert(index, old)
        parent.remove(None)
        result = move(text, path, list_path, index)
    assert Counter(re.findall(r"# remark \d+", result)) == Counter(re.findall(r"# remark \d+", text))
    return result, data, ()


def with_comments(text):
    """A comment above every third entry of a list, and after those that close their braces."""
    lines = []
    for number, line in enumerate(text.split("\n")):
        if (entry := re.match(r"( *)- [\w{]", line)) and number % 3 == 0:
            lines.append(f"{entry[1]}# remark {number}")
        lines.append(f"{line}  # remark {number}" if entry and line.endswith("}") and "- {" in line else line)
    return "\n".join(lines)


def edit_at_random(folder, data, dice, texts, encoding=""):
    """Edits one file several times, and then takes it all back."""
    (folder / "file.yaml").write_bytes(data)
    files, history = GameFiles(folder), [data]
    for _ in range(EDITS_OF_A_FILE):
        file = TextFile.of(history[-1], "file.yaml", encoding)
        text, expected, path = random_edit(dice, file.text, texts)
        assert spelled_out(loaded(text)) == spelled_out(expected)
        new = file.encoded(text)
        assert TextFile.of(new, "file.yaml", encoding).text == text
        if path:
            first, after = lines_of(file.text, path)
            lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", history[-1].decode(file.codec))
            head = "".join(lines[:first]).rstrip("\r\n")
            if not isinstance(at(loaded(file.text), path), list):
                assert new.startswith(head.encode(file.codec))
            assert new.endswith("".join(lines[after:]).encode(file.codec))
        if new != history[-1]:
            files.apply("Edit", {"file.yaml": new}, {"file.yaml": files.version("file.yaml")})
            history.append(new)
    while files.undo_label:
        assert (folder / "file.yaml").read_bytes() == history.pop()
        files.undo()
    assert (folder / "file.yaml").read_bytes() == data


@pytest.mark.parametrize("name", GAMES)
def test_every_yaml_file_of_a_game(name, tmp_path):
    for path in sorted((DATA / name).rglob("*.yaml")):
        edit_at_random(tmp_path, path.read_bytes(), random.Random(path.name), HOSTILE)


@pytest.mark.parametrize("saving", SAVINGS)
def test_yaml_with_comments_however_it_is_saved(saving, tmp_path):
    dice = random.Random(saving)
    is_legacy = saving == "windows-1252"
    texts = [text for text in HOSTILE if not is_legacy or "日" not in text]
    for path in dice.sample(sorted(DATA.rglob("*.yaml")), 8):
        text = "# Café crème, déjà vu\n" + with_comments(path.read_text(encoding="utf-8"))
        edit_at_random(tmp_path, SAVINGS[saving](text), dice, texts, saving if is_legacy else "")


def card_lists():
    """The games' lists of items as rows of cells, and any CSV that they have."""
    for path in sorted(DATA.rglob("*.csv")):
        yield list(csv.reader(io.StringIO(path.read_text(encoding="utf-8"))))
    for path in sorted(DATA.glob("*/*.yaml")):
        entries = loaded(path.read_text(encoding="utf-8"))
        if isinstance(entries, list) and all(
            isinstance(entry, dict) and "name" in entry for entry in entries
        ):
            keys = list(dict.fromkeys(["name", "count", *(key for entry in entries for key in entry)]))
            yield [keys, *([str(entry.get(key, "")).strip() for key in keys] for entry in entries)]


def written(rows, separator, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("saving", SAVINGS)
def test_csv_is_as_its_own_writer_would_have_it(saving, tmp_path):
    dice = random.Random(saving)
    texts = [text for text in HOSTILE if text.isascii() and text.strip() and text[0] != " "]
    lists = list(card_lists())
    assert len(lists) > 5
    for rows in dice.sample(lists, 5):
        style = dice.choice(",;\t"), dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        data = SAVINGS[saving](written(rows, *style))
        file = TextFile.of(data, "cards.csv", saving if saving == "windows-1252" else "")
        text = file.text
        rows = list(csv.reader(io.StringIO(text), delimiter=style[0]))
        for kind in dice.sample(["set", "set", "insert", "duplicate", "delete", "reorder", "column"], 7):
            lines = list(csv_rows.cells_by_line(text))
            index, value = dice.randrange(1, len(rows)), dice.choice(texts)
            if kind == "set":
                rows[index][column := dice.randrange(len(rows[0]))] = value
                text = csv_rows.set_cells(text, [(lines[index], column, value)])
            elif kind == "insert":
                rows.insert(index + 1, [value, *[""] * (len(rows[0]) - 1)])
                text = csv_rows.insert_rows(text, lines[index], [[value]])
            elif kind == "duplicate":
                rows.insert(index, list(rows[index]))
                text = csv_rows.duplicate_rows(text, [lines[index]])
            elif kind == "delete" and len(rows) > 2:
                del rows[index]
                text = csv_rows.delete_rows(text, [lines[index]])
            elif kind == "reorder":
                rows[1:] = rows[:0:-1]
                text = csv_rows.reorder_rows(text, lines[:0:-1])
            elif kind == "column":
                rows = [[*row, "" if number else "Notes"] for number, row in enumerate(rows)]
                text = csv_rows.add_column(text, 1, "Notes")
            assert list(csv.reader(io.StringIO(text), delimiter=style[0])) == rows
        expected = written(rows, *style)
        if style[1] == csv.QUOTE_ALL:  # A file with no empty cell does not show how it would write one.
            text, expected = (re.sub(r'(?<=[,;\t])""(?=[,;\t\n]|$)', "", each) for each in (text, expected))
        assert text.rstrip("\n") == expected.rstrip("\n")
        assert saving == "mixed" or file.encoded(text) == SAVINGS[saving](text)
