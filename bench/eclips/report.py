"""Plays many games, and prints their figures. Each ± is a 95% interval, with a game as one sample."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

from .referee import Referee
from .rules import Rules
from .styles import BALANCED, RIVALS, Style
from .table import Table


def play(rules: Rules, styles: Sequence[Style], seeds: range) -> list[Table]:
    return [Referee(rules, styles, seed).play() for seed in seeds]


def mean(samples: Iterable[float], digits: int = 1) -> str:
    values = list(samples)
    margin = 1.96 * stdev(values) / len(values) ** 0.5
    return f"{fmean(values):.{digits}f} ± {margin:.{digits}f}"


def wins(games: list[Table]) -> str:
    """The first seat's share, with Wilson's interval, which holds near 0% too. A shared win is split."""
    count, z = len(games), 1.96
    share = fmean((game.players[0] in game.winners()) / len(game.winners()) for game in games)
    middle = (share + z**2 / (2 * count)) / (1 + z**2 / count)
    margin = z * (share * (1 - share) / count + z**2 / (4 * count**2)) ** 0.5 / (1 + z**2 / count)
    return f"{share:.0%} ({abs(middle - margin):.0%} to {middle + margin:.0%})"


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |")


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def print_pace(tables: dict[int, list[Table]]) -> None:
    heading(
        "Balanced bots", "Rounds", "In 15 to 17", "Projects a round", "Trust earned", "Spent", "Score steps"
    )
    for size, games in tables.items():
        row(
            size,
            mean(game.round for game in games),
            f"{fmean(15 <= game.round <= 17 for game in games):.0%}",
            mean((fmean(p.completed for p in game.players) / game.round for game in games), 3),
            mean(fmean(p.earned for p in game.players) for game in games),
            mean(fmean(p.earned - p.trust for p in game.players) for game in games),
            mean(fmean(p.score for p in game.players) for game in games),
        )


def print_rivals(rules: Rules, seeds: range) -> None:
    heading("Rival", "Projects a round", "Its wins against 3 Balanced", "Balanced's wins against 3 of it")
    for rival in RIVALS:
        alone = play(rules, [rival, BALANCED, BALANCED, BALANCED], seeds)
        common = play(rules, [BALANCED, rival, rival, rival], seeds)
        pace = fmean(game.players[0].completed / game.round for game in alone)
        row(rival.name, f"{pace:.2f}", wins(alone), wins(common))


def print_dice(rules: Rules, tables: dict[int, list[Table]]) -> None:
    heading("Dice enough in 95% of games", *(core.mark for core in rules.cores))
    for size, games in tables.items():
        needs = [
            sorted(sum(player.most_cores[core.mark] for player in game.players) for game in games)
            for core in rules.cores
        ]
        row(size, *(need[int(0.95 * len(need))] for need in needs))


def print_bonuses(rules: Rules, games: list[Table]) -> None:
    heading("Bonus, with 4 bots", "Won in", "Taken in")
    won = sum((game.bonuses_won for game in games), Counter[str]())
    taken = sum((game.bonuses_taken for game in games), Counter[str]())
    for name in (project.name for project in rules.projects if not project.ends_stage):
        row(name, f"{won[name] / len(games):.0%}", f"{taken[name] / len(games):.0%}")


def print_report(rules: Rules, seeds: range) -> None:
    print(f"Bots, not people: {len(seeds)} games at each table, from seed {seeds[0]}.")
    tables = {size: play(rules, [BALANCED] * size, seeds) for size in (4, 3, 2, 1)}
    print_pace(tables)
    print_rivals(rules, seeds)
    print_dice(rules, tables)
    print_bonuses(rules, tables[4])
