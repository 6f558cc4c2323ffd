"""Reads a pool of dice, such as "2 Red + 4d6kh3 - 1" or "3 Attack[hit] vs 2 Guard[shield]"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from pnp.expr.chances.effort import pool_too_large
from pnp.expr.chances.faces import plain_name, sides_of
from pnp.expr.chances.rolls import NO_RULES, Rules, Target, Term
from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.scalars import Number, show, simplest

Dice = Mapping[str, Sequence[Mapping[str, Any]]]  # The dice that have each name.

EXAMPLE = 'write a pool like "3d6 + 2", or with the names of the game\'s dice'
RULES_HINT = (
    "after a die come, in this order: [symbol], r1 or rr1 to reroll, ! or !2 to explode, "
    "kh3, kl1, dh1 or dl1 to keep or drop, and >=5 to count successes"
)
TARGET_HINT = (
    "for a total use --at-least 7, or odds(pool, 7) in an expression; "
    "to count the dice that succeed, leave out the spaces: 5d10>=8"
)
USUAL_DEPTH = 9
MOST_TERMS = 2 * limits.POOL_DICE  # Room for a number beside each die.

NUMBER = r"\d{1,9}(?:\.\d{1,9})?"
SIGN = r"[<>]=?|==?"
VERSUS = re.compile(r"vs\.? ")
END = rf"(?:\s*(?=[+-]|$)| (?={VERSUS.pattern}))"
PLAIN_END = re.compile(r"\s*(?=[+-]|$)")
STANDARD = re.compile(r"(\d{0,9})\s*d(\d{1,9})")
CONSTANT = re.compile(f"({NUMBER}){END}")
COUNT = re.compile(r"(\d{1,9})\s*(?:[x×*]\s+|[×*])?")
RULES = re.compile(
    r"(?: ?\[(?P<symbols>[^\]]+)\])?"
    rf"(?: ?(?P<reroll>rr|r)(?P<reroll_sign>{SIGN})?(?P<reroll_number>-?{NUMBER}))?"
    r"(?: ?(?P<explode>!)(?P<depth>\d{1,9})?)?"
    r"(?: ?(?P<keep>kh|kl|dh|dl)(?P<kept>\d{1,9})?)?"
    rf"(?:(?P<success_sign>{SIGN})(?P<success_number>-?{NUMBER}))?" + END
)


class Pool(NamedTuple):
    terms: tuple[Term, ...]
    is_opposed: bool  # Then the terms after "vs" have their signs turned, and the total is the margin.
    notes: tuple[str, ...]  # How the terms were understood, where their text leaves that open.


class _ReadTerm(NamedTuple):
    term: Term
    rest: str
    has_symbols: bool = False


def parse_pool(pool: str, dice: Dice) -> Pool:
    """A die's name may hold anything, and wins over any other reading of the same text."""
    named = {plain_name(name): namesakes for name, namesakes in dice.items()}
    rest = plain_name(pool)
    terms: list[Term] = []
    notes: list[str] = []
    side, dice_count, least_totals = 1, 0, 1
    while rest or not terms:
        if terms and (versus := VERSUS.match(rest)):
            if side < 0:
                raise Problem("unknown-die", f"the pool '{pool}' has two 'vs'", "compare two pools at a time")
            side, rest = -1, rest[versus.end() :]
        sign = -side if rest.startswith("-") else side
        text = rest[1:].lstrip() if rest.startswith(("+", "-")) else rest
        reading = _named_term(text, named) or _standard_term(text)
        if not reading:
            raise _unreadable(text, pool, list(dice))
        term, rest = reading.term, reading.rest
        terms.append(term._replace(sign=sign))
        notes += _notes(text.removesuffix(rest).strip(), reading)
        dice_count += 0 if term.times == len(term.sides) == 1 else term.times  # A number is no die.
        if term.rules == NO_RULES:
            least_totals += term.times * (len(set(term.sides)) - 1)
        if dice_count > limits.POOL_DICE or least_totals > limits.POOL_TOTALS or len(terms) > MOST_TERMS:
            raise pool_too_large()
    return Pool(tuple(terms), side < 0, tuple(dict.fromkeys(notes)))


def _named_term(text: str, named: Dice) -> _ReadTerm | None:
    starts = list(_names_at_start(text, named))
    for times, name, after in starts:
        if end := PLAIN_END.match(after):
            return _ReadTerm(Term(times, sides_of(named[name])), after[end.end() :])
    for times, name, after in starts:
        if match := RULES.match(after):
            listed = match["symbols"].split(",") if match["symbols"] else []
            sides = sides_of(named[name], [symbol.strip(" :") for symbol in listed])
            return _ReadTerm(Term(times, sides, _rules(match, times)), after[match.end() :], bool(listed))
    return None


def _names_at_start(text: str, named: Dice) -> Iterator[tuple[int, str, str]]:
    """Each way to read a count and a die's name, with the text that is left."""
    counted = COUNT.match(text)
    for times, rest in [(1, text), *([(int(counted[1]), text[counted.end() :])] if counted else [])]:
        for name in sorted(named, key=len, reverse=True):
            if rest.startswith(name):
                yield times, name, rest.removeprefix(name)


def _standard_term(text: str) -> _ReadTerm | None:
    if (die := STANDARD.match(text)) and int(die[2]) > 0 and (match := RULES.match(text, die.end())):
        times, faces = int(die[1] or 1), int(die[2])
        if faces > limits.POOL_TOTALS:
            raise pool_too_large()
        if match["symbols"]:
            raise Problem(
                "unknown-die", f"a d{faces} has no symbols", "count its numbers like 3d6=6 or 3d6>=5"
            )
        return _ReadTerm(Term(times, range(1, faces + 1), _rules(match, times)), text[match.end() :])
    if match := CONSTANT.match(text):
        return _ReadTerm(Term(1, (_number(match[1]),)), text[match.end() :])
    return None


def _rules(match: re.Match[str], times: int) -> Rules:
    depth = int(match["depth"] or USUAL_DEPTH) if match["explode"] else 0
    if depth > limits.POOL_DEPTH:
        message = f"a die cannot explode {depth} times"
        raise Problem("limit", message, f"the number after ! is a depth of {limits.POOL_DEPTH} at most")
    success = _target(match["success_sign"], match["success_number"])
    keep = _keep(match["keep"], int(match["kept"] or 1), times) if match["keep"] else None
    if depth and success and keep is not None:
        message = "dice cannot explode, be kept and count as successes all at once"
        raise Problem("unknown-die", message, "leave out one of the three")
    return Rules(
        reroll=_target(match["reroll_sign"], match["reroll_number"]),
        rerolls_forever=match["reroll"] == "rr",
        depth=depth,
        keep=keep,
        keeps_lowest=match["keep"] in ("kl", "dh"),
        success=success,
    )


def _keep(rule: str, number: int, times: int) -> int | None:
    """How many dice are kept. None if all are."""
    verb = "keep" if rule.startswith("k") else "drop"
    if number > times:
        message = f"{rule}{number} cannot {verb} {number} dice out of {times}"
        raise Problem("unknown-die", message, "the number of dice comes first: 4d6kh3 keeps 3 out of 4")
    keep = number if verb == "keep" else times - number
    return None if keep == times else keep


def _target(sign: str | None, number: str | None) -> Target | None:
    return Target("=" if sign in (None, "==") else str(sign), _number(number)) if number else None


def _number(text: str) -> Number:
    return simplest(Fraction(text))


def _notes(text: str, reading: _ReadTerm) -> Iterator[str]:
    sides, rules = reading.term.sides, reading.term.rules
    if reading.has_symbols:
        yield f"{text}: the faces count as {show(sides)}."
    if rules.depth:
        yield f"{text}: a die explodes to a depth of {rules.depth}."
    if rules.success and not any(map(rules.success.met_by, sides)):
        yield f"{text}: this counts the dice that succeed, and no face does. For a total use --at-least."


def _unreadable(text: str, pool: str, names: list[str]) -> Problem:
    term = re.split(r"\+| vs\.? ", text)[0].strip()
    word = re.sub(r"^\d+\s+", "", term)
    if not word or word == "vs" or word.endswith(" vs"):
        return Problem("unknown-die", f"the pool '{pool}' is incomplete", EXAMPLE)
    if re.search("(^| )[<>=]|[<>=] ", word):
        return Problem("unknown-die", f"the pool '{pool}' compares with '{word}'", TARGET_HINT)
    die = "|".join([r"\d*d[1-9]\d*", *(re.escape(plain_name(name)) for name in names)])
    if re.match(rf"(?:{die}) ?(?:[\[!<>=]|k|d[hl\d]|r[ro\d<>=]|r$)", word):
        return Problem(
            "unknown-die", f"the pool '{pool}' has rules that cannot be read in '{term}'", RULES_HINT
        )
    name = re.split(r"[\[!<>=]| [kd][hl]\d*\b| rr?\d", word)[0]
    hint = suggest(name, names, EXAMPLE + (f": {', '.join(names)}" if names else ""))
    return Problem("unknown-die", f"the pool '{pool}' names no known die with '{word}'", hint)
