import json
from pathlib import Path

import pytest

import pnp

DICE = "components:\n  dice:\n    kind: die\n    items:\n      - {name: Red, count: 2, faces: [blank, 1, 2, 2, 2, 3], average: %s}"


def test_version_list_and_summary(cli, game):
    assert cli("--version").stdout == f"pnp {pnp.__version__}\n"
    assert "eclips" in cli("list").stdout
    assert "demo-kit.pdf  (2 pages)" in cli("build", game(DICE % 1.7)).stdout


def test_a_diagnostic_reads_like_a_compilers(cli, game):
    result = cli("build", game(DICE % 1.5))
    assert result.exit_code == 1 and not Path("output").exists()
    assert result.stderr.startswith(
        "error[die-average]: Red averages 1.67, but the data says 1.5\n"
        "  game.yaml:7   - {name: Red, count: 2, faces: [blank, 1, 2, 2, 2, 3], average: 1.5}\n"
        "  hint: its faces sum to 10; change a face, or write average: 1.7\n"
    )


def test_check_json_and_strict(cli, game):
    folder = game("components:\n  cards: {kind: card, items: [{name: A, text: ':nope:'}]}")
    lenient, strict = (cli("check", folder, "--json", *flags) for flags in ([], ["--strict"]))
    assert (lenient.exit_code, strict.exit_code, json.loads(strict.stdout)["ok"]) == (0, 1, False)
    result = json.loads(lenient.stdout)
    assert list(result) == ["ok", "diagnostics"] and result["ok"]
    assert [list(found) for found in result["diagnostics"]] == [
        ["severity", "code", "message", "file", "line", "hint"]
    ]


@pytest.mark.parametrize(
    "arguments",
    [["build", "eclisp"], ["build", "eclips", "--paper", "a9"], ["build", "eclips", "--format", "doc"], ["build", "eclips", "--only", "nope"],
     ["check", "eclips", "--set", "nope=1"], ["check", "eclips", "--set", "x"], ["odds", "eclips", "2 Quantom"], ["odds", "eclips", "2d6 +"], ["build", "."]],
)  # fmt: skip
def test_wrong_usage_exits_2(cli, arguments):
    result = cli(*arguments)
    assert result.exit_code == 2 and result.stderr.startswith("error: ")


def test_an_unwritable_folder_exits_3(cli, game):
    Path("taken").write_text("a file")
    assert cli("build", game(DICE % 1.7), "--out", "taken").exit_code == 3


def test_odds(cli, game):
    folder = game(DICE % 1.7)
    result = json.loads(cli("odds", folder, "red + 1", "--at-least", 3, "--json").stdout)
    assert result == {
        "mean": "8/3",
        "distribution": {"1": "1/6", "2": "1/6", "3": "1/2", "4": "1/6"},
        "at_least": "2/3",
    }
    chart = cli("odds", folder, "2d6", "--at-least", 11).stdout
    assert "Mean: 7" in chart and "At least 11: 1/12 (8.3%)" in chart and chart.count("%") == 23
    assert json.loads(cli("odds", folder, "100 Red", "--json").stdout)["mean"] == "500/3"


def test_a_missing_card_list_is_called_a_file(cli):
    result = cli("build", "cards.csv")
    assert result.exit_code == 2 and "there is no file 'cards.csv'" in result.stderr
