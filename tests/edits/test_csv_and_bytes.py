"""What each edit of CSV writes, and how text goes back into a file's bytes."""

import pytest
from edit_samples import SAVINGS

from pnp.model.diagnostics import Problem
from pnp.read.edits import csv_rows
from pnp.read.edits.text_file import TextFile

FRENCH = "Nom;Texte\nÉpée;Pioche une carte déjà jouée.\nÉcu;Protège à côté.\n"


@pytest.mark.parametrize(
    ("before", "line", "value", "after"),
    [
        ('Name,Text\n"A",x\n', 2, 'a, "b"', 'Name,Text\n"A","a, ""b"""\n'),
        ('"Name","Text"\n"A","x"', 2, "y", '"Name","Text"\n"A","y"'),
        ('Name,Text\nA,"x\ny"\nB,z\n', 4, "w", 'Name,Text\nA,"x\ny"\nB,w\n'),
        ("sep=;\nMy deck\n\nName;Text\nA;x\n", 5, "1,5", "sep=;\nMy deck\n\nName;Text\nA;1,5\n"),
        ("Name, Text\nA, x\nB\n", 3, "y", "Name, Text\nA, x\nB, y\n"),
        ("```csv\nName,Text\nA,x\n```\n", 3, "y", "```csv\nName,Text\nA,y\n```\n"),
        ('Name,Text\n"A" ,x\n', 2, "y", 'Name,Text\n"A" ,y\n'),
        ('Name\tText\n"Big" Al\tx\n', 2, '"y" z', 'Name\tText\n"Big" Al\t"y" z\n'),
    ],
)
def test_set_cell(before, line, value, after):
    assert csv_rows.set_cells(before, [(line, 1, value)]) == after


def test_rows_are_quoted_like_their_neighbours():
    text = '"Name","Count"\n"A",1\n'
    assert csv_rows.insert_rows(text, 2, [["B", "2"]], before=True) == '"Name","Count"\n"B",2\n"A",1\n'


def test_a_separator_in_a_lone_column_stays_text():
    assert csv_rows.set_cells("Name\nA\n", [(2, 0, "a;b")]) == 'Name\n"a;b"\n'


def test_other_rows_stay_where_they_are():
    text = "Deck\nName,Count\nB,1\n\nA,2\nTotal,3"
    assert csv_rows.reorder_rows(text, [5, 3]) == "Deck\nName,Count\nA,2\n\nB,1\nTotal,3"
    assert csv_rows.add_column(text, 2, "Cost") == "Deck\nName,Count,Cost\nB,1,\n\nA,2,\nTotal,3,"


def test_a_file_without_quoting_cannot_take_its_separator():
    with pytest.raises(Problem, match="read differently"):
        csv_rows.set_cells('Name\tText\n"Big" Al\tx\n', [(2, 1, "a\tb")])


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_keeps_how_it_is_saved(saving):
    file = TextFile.of(SAVINGS[saving](FRENCH), "cards.csv")
    assert file.text.rstrip("\n") == FRENCH.rstrip("\n")
    assert file.encoded(file.text.replace("Pioche", "Défausse")) == SAVINGS[saving](
        FRENCH.replace("Pioche", "Défausse")
    )


def test_each_line_keeps_its_own_end_and_form():
    file = TextFile.of("a\r\ne\u0301\nc\r\né\r\n\x1a".encode(), "a.txt", "utf-8")
    assert file.encoded("x\né\nnew\nc\né\n") == "x\r\ne\u0301\nnew\r\nc\r\né\r\n\x1a".encode()


def test_a_sign_with_two_spellings_keeps_its_own():
    assert TextFile.of(b"\x87\x90\na\n", "a.txt", "cp932").encoded("≒\nb\n") == b"\x87\x90\nb\n"


@pytest.mark.parametrize("data", [b"", b"Name\n"])
def test_plain_text_becomes_utf8(data):
    assert TextFile.of(data, "a.csv").encoded("Name\né 🎲\n") == "Name\né 🎲\n".encode()


@pytest.mark.parametrize(
    ("sign", "words"), [("→", "cannot hold the sign '→'"), ("\0", "U.0000"), ("\ud800", "U.D800")]
)
def test_a_sign_that_the_file_cannot_hold_is_refused(sign, words):
    with pytest.raises(Problem, match=words):
        TextFile.of(FRENCH.encode("cp1252"), "cards.csv").encoded(FRENCH + sign)
