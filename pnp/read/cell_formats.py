"""A workbook's value as its number format shows it. Excel's files store only the value and the format."""

from __future__ import annotations

import re
from datetime import date, datetime, time, timedelta
from fractions import Fraction
from math import isfinite

from pnp.model.scalars import fixed
from pnp.read.listing import CellFault

TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|[#0?][#0?,.]*|.', re.I | re.S)
# These stand for "the reader's short date", which differs by country.
LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}


def shown(value: object, format: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, format) if isfinite(value) else CellFault("#NUM!")
    if isinstance(value, date | time | timedelta):
        return _moment(value, LOCAL_DATES.get(format.lower(), format))
    return "" if value is None else str(value)


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return token[1:-1] if token[0] == '"' else token[1:] if token[0] == "\\" else token * (len(token) == 1)


def _sections(format: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _number(value: float, format: str) -> str:
    general, sections = f"{value:.15g}", _sections(format or "General")
    index = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    tokens, number = sections[index], Fraction(general)
    slots = [token for token in tokens if token[0] in "#0?"]
    if fraction := re.search(r"([#0?] )?[#0?]+/(?:([1-9]\d*)|([#0?]+))", "".join(tokens).replace("\\", "")):
        below = int(fraction[2] or abs(number).limit_denominator(10 ** len(fraction[3]) - 1).denominator)
        above = round(abs(number) * below)
        whole, above = divmod(above, below) if fraction[1] else (0, above)
        return "-" * (value < 0) + " ".join(
            [str(whole)] * bool(whole) + [f"{above}/{below}"] * bool(above) or "0"
        )
    if slots[1:] or "@" in tokens or re.search(r"\[[<>=]", format):
        return general  # Exponents, telephone numbers and conditions.
    number = abs(number) * 100 ** tokens.count("%")
    parts = [
        _digits(number, token)
        if token in slots
        else general.lstrip("-")
        if token.lower() == "general"
        else _literal(token)
        for token in tokens
    ]
    return "-" * (value < 0 and not index) + "".join(parts).strip()


def _digits(number: Fraction, pattern: str) -> str:
    number /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    before, _, after = pattern.rstrip(",").partition(".")
    whole, _, decimals = fixed(number, len(after)).partition(".")
    whole = whole.lstrip("0").rjust(before.count("0"), "0")
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _moment(value: date | time | timedelta, format: str) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        clock = f"{minutes // 60}:{minutes % 60:02}" if "h" in format.lower() else str(minutes)
        return clock + f":{seconds:02}" * ("s" in format.lower())
    if not isinstance(value, datetime):
        value = (
            datetime.combine(date.min, value) if isinstance(value, time) else datetime.combine(value, time())
        )
    tokens = _sections(format)[0]
    codes = [token.lower() for token in tokens]
    hour = (value.hour % 12 or 12) if "am/pm" in codes else value.hour
    units = [(index, code[0]) for index, code in enumerate(codes) if code[0] in "ymdhs"]
    for position, (index, unit) in enumerate(units):
        width = len(codes[index])
        before, after = (units[n][1] if 0 <= n < len(units) else "" for n in (position - 1, position + 1))
        month = value.minute if before == "h" or after == "s" else value.month
        number = {"y": value.year, "m": month, "d": value.day, "h": hour, "s": value.second}[unit]
        if unit == "y":
            text = str(number)[-2:] if width < 3 else str(number)
        elif width > 2 and unit in "md":
            text = value.strftime("%B" if unit == "m" else "%A")[: 3 if width == 3 else None]
        else:
            text = f"{number:0{width}}"
        tokens[index] = f'"{text}"'
    return "".join(("AM", "PM")[value.hour > 11] if t.lower() == "am/pm" else _literal(t) for t in tokens)
