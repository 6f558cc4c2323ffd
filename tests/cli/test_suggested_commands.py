"""The commands that pnp suggests can be typed as they stand, though a name has a space or a quote in it."""

import shlex

import pytest

GAME = "version: %s\ncomponents:\n  cards: {kind: card, items: [Wolf]}\n"


@pytest.fixture(params=["my game", "Ann's"])
def folder(game, tmp_path, request):
    return game(GAME % "first draft").rename(tmp_path / request.param)


def suggested(result):
    """The arguments of each command, without the remark that follows it."""
    assert result.exit_code == 0, result.output
    lines = [line.strip() for line in result.stdout.splitlines() if line.startswith("  pnp ")]
    return [shlex.split(line.partition("   ")[0])[1:] for line in lines]


def test_after_a_release(folder, cli):
    cli("release", folder)
    file = folder / "game.yaml"
    file.write_text(file.read_text().replace("first draft", "second draft"))
    assert suggested(cli("release", folder)) == [
        ["build", str(folder), "--since", "first draft"],
        ["diff", str(folder), "--since", "first draft", "--notes"],
    ]


def test_after_a_sheet_goes_to_a_translator(folder, cli):
    sheet = folder / "in German.csv"
    assert suggested(cli("translate", folder, "--lang", "de", "--to", sheet)) == [
        ["translate", str(folder), "--lang", "de", "--from", str(sheet)]
    ]


def test_after_a_new_game(folder, cli):
    copy = folder.with_name("my copy")
    assert suggested(cli("new", copy, "--from", folder)) == [["preview", str(copy)], ["build", str(copy)]]
