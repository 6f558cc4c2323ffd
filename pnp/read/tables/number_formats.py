"""A workbook's value as its number format shows it. Excel's files store only the value and the format."""

from __future__ import annotations

import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import floor, isfinite, log10

from pnp.model.scalars import fixed
from pnp.read.tables.table import CellFault

TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|[1-9]\d*|y+|m+|d+|h+|s+|.', re.I | re.S
)
CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)\s*(-?[\d.]+)\]")
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
ELAPSED = re.compile(r"\[(h+|m+|s+)\]", re.IGNORECASE)
# Other numerals and calendars, and built-in formats that differ by country.
FOREIGN = re.compile(r"\[(DBNum|NatNum|number |\$[^\]]*-[0-9A-F]{5,})", re.IGNORECASE)
LANGUAGE = re.compile(r"\[\$[^\]-]*-(?![0-9A-F]*09\]|en\b)", re.IGNORECASE)  # Any but English.
BARE_NUMBER = re.compile(r"[1-9]\d*0\d*")
FRACTION = re.compile(r"(?:([#0?,]+) +)?[#0?]+/([1-9]\d*|[#0?]+)")
# These stand for "the reader's short date", which differs by country.
LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
DIGIT_MARKS = ("0", "#", "?")
GENERAL_DIGITS = 10  # Excel's General format fills 11 characters at most.
EXCEL_EPOCH = datetime(1899, 12, 30)
SECONDS = {"h": 3600, "m": 60, "s": 1}
Tokens = tuple[str, ...]


class Doubtful(str):
    """A value whose format pnp knows only in part."""

    format_code: str


def shown(value: object, code: str, epoch: datetime = EXCEL_EPOCH) -> str:
    sections = _sections(LOCAL_DATES.get(code.lower(), code) or "General")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime | date | time | timedelta):
        value = _serial(value, epoch)
    if not isinstance(value, int | float):
        return _text("" if value is None else str(value), sections)
    if not isfinite(value):
        return CellFault("#NUM!")
    tokens, has_sign = _section_for(value, sections)
    is_date = any(ELAPSED.match(token) or (token[0] in "ymdhsYMDHS" and token.isalpha()) for token in tokens)
    try:
        text = (
            _moment(value, tokens, epoch) if is_date else _number(Fraction(f"{value:.15g}"), tokens, has_sign)
        )
    except OverflowError:
        return CellFault("a date that is out of range")
    has_names = any(len(token) > 2 and token[0] in "mdMD" for token in tokens)
    # Excel takes the 0 of a bare 120 for a digit's place, and LibreOffice drops the whole number.
    has_number = any(BARE_NUMBER.fullmatch(token) for token in tokens) and not FRACTION.search(code)
    if FOREIGN.search(code) or has_number or (has_names and LANGUAGE.search(code)):
        text = Doubtful(text)
        text.format_code = code
    return text


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[Tokens, ...]:
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(code[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    if token[0] in "_*" and len(token) == 2:  # Padding.
        return ""
    return token[1:-1] if token[0] == '"' else token.removeprefix("\\")


def _text(text: str, sections: tuple[Tokens, ...]) -> str:
    if len(sections) < 4 and "@" not in sections[-1]:
        return text
    return "".join(text if token == "@" else _literal(token) for token in sections[-1])


def _section_for(value: float, sections: tuple[Tokens, ...]) -> tuple[Tokens, bool]:
    """The section that shows the value, and whether a minus sign goes before it."""
    sections = tuple(tokens for tokens in sections[:3] if "@" not in tokens) or (("General",),)
    conditions = [next(filter(None, map(CONDITION.match, tokens)), None) for tokens in sections]
    if not any(conditions):
        index = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
        return sections[index], index == 0
    for index, (tokens, condition) in enumerate(zip(sections, conditions, strict=True)):
        if condition and COMPARISONS[condition[1]](value, float(condition[2])):
            return tokens, not (condition[1][0] == "<" and float(condition[2]) <= 0)
        if not condition and (index == len(sections) - 1 or (value < 0 if index else value > 0)):
            return tokens, index != 1 or len(sections) == 2
    return ("General",), True


def _number(value: Fraction, tokens: Tokens, has_sign: bool) -> str:
    size = abs(value) * 100 ** tokens.count("%")
    marks = [index for index, token in enumerate(tokens) if token in DIGIT_MARKS]
    exponent = next((index for index, token in enumerate(tokens) if token.lower() in ("e+", "e-")), None)
    if not marks:
        text = "".join(_general(size) if token.lower() == "general" else _literal(token) for token in tokens)
        is_zero = "general" not in map(str.lower, tokens) and not text
    else:
        if "/" in tokens[marks[0] : marks[-1] + 2] and (fraction := _fraction(size, tokens)):
            text = fraction
        elif exponent is not None:
            text = _scientific(size, tokens[:exponent], tokens[exponent], tokens[exponent + 1 :])
        else:
            text = _decimal(size, tokens)
        is_zero = not re.search("[1-9]", text) or (text == _decimal(Fraction(0), tokens))
    return ("-" if value < 0 and has_sign and not is_zero else "") + text.strip()


def _general(size: Fraction) -> str:
    if size.denominator == 1 and size < 10**15:
        return str(size)
    if not Fraction(1, 10**9) <= size < 10**11:
        return re.sub(r"\.?0+E", "E", f"{float(size):.5E}")
    text = fixed(size, max(GENERAL_DIGITS - len(str(int(size))), 0))
    return text.rstrip("0").rstrip(".") if "." in text else text


def _decimal(size: Fraction, tokens: Tokens) -> str:
    """The digits go into the marks: those of the whole part from the right, and decimals from the left."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    marks = [index for index, token in enumerate(tokens) if token in DIGIT_MARKS]
    before, after = [index for index in marks if index < point], [index for index in marks if index > point]
    parts = list(map(_literal, tokens))
    grouped = False
    for index, token in enumerate(tokens):
        if token == "," and marks and index > marks[0] and tokens[index - 1] in (*DIGIT_MARKS, ","):
            parts[index] = ""
            if before and index < before[-1]:
                grouped = True
            else:
                size /= 1000
    whole, _, decimals = fixed(size, len(after)).partition(".")
    whole = whole.lstrip("0")
    least = len(before) - next((n for n, index in enumerate(before) if tokens[index] == "0"), len(before))
    digits = list(whole.rjust(least, "0"))
    if grouped:
        digits = [
            digit + "," if (len(digits) - n) % 3 == 1 and n < len(digits) - 1 else digit
            for n, digit in enumerate(digits)
        ]
    for index in reversed(before):
        parts[index] = digits.pop() if digits else ""
    if digits:
        first = before[0] if before else point
        parts[first : first + 1] = ["".join([*digits, *parts[first : first + 1]])]
    kept = max([len(decimals.rstrip("0")), *(n for n, index in enumerate(after, 1) if tokens[index] == "0")])
    for number, index in enumerate(after):
        parts[index] = decimals[number] if number < kept else ""
    if after and not kept:
        parts[point] = parts[point].removesuffix(".")
    return "".join(parts)


def _scientific(size: Fraction, mantissa: Tokens, sign: str, exponent: Tokens) -> str:
    whole = [token for token in mantissa[: (*mantissa, ".").index(".")] if token in DIGIT_MARKS]
    decimal_places = sum(token in DIGIT_MARKS for token in mantissa) - len(whole)
    step = max(len(whole), 1)
    power = floor(log10(size)) // step * step if size else 0
    if Decimal(fixed(size / Fraction(10) ** power, decimal_places)) >= 10**step:
        power += step
    mark = "-" if power < 0 else "+" if sign[1] == "+" else ""
    return (
        _decimal(size / Fraction(10) ** power, mantissa)
        + sign[0]
        + mark
        + _decimal(Fraction(abs(power)), exponent)
    )


def _fraction(size: Fraction, tokens: Tokens) -> str:
    tokens = tuple(part for token in tokens for part in (token if token.isdigit() else [token]))
    shape = "".join(token if len(token) == 1 else " " if _literal(token) == " " else "\0" for token in tokens)
    if not (found := FRACTION.search(shape)):
        return ""
    if found[2][0] in DIGIT_MARKS:
        below = size.limit_denominator(10 ** len(found[2]) - 1).denominator
    else:
        below = int(found[2])
    above = floor(size * below + Fraction(1, 2))
    whole, above = divmod(above, below) if found[1] else (0, above)
    text = " ".join(([str(whole)] if whole else []) + ([f"{above}/{below}"] if above else [])) or "0"
    return "".join([*map(_literal, tokens[: found.start()]), text, *map(_literal, tokens[found.end() :])])


def _serial(value: date | time | timedelta, epoch: datetime) -> float:
    """Days since the epoch, which is how Excel counts."""
    if isinstance(value, time):
        value = datetime.combine(epoch, value)
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        value = moment.replace(tzinfo=None) - epoch
    return value / timedelta(days=1)


def _moment(days: float, tokens: Tokens, epoch: datetime) -> str:
    if days < 0 and any(map(ELAPSED.match, tokens)):
        return "-" + _moment(-days, tokens, epoch)
    codes = [token.lower() for token in tokens]
    decimal_places = codes.count("0")  # Of the seconds.
    seconds = round(days * 86400, decimal_places)
    # Excel counts a 29 February 1900, which there never was.
    moment = epoch + timedelta(days=1 if epoch == EXCEL_EPOCH and 1 <= days < 60 else 0, seconds=seconds)
    has_noon = "am/pm" in codes or "a/p" in codes
    units = [
        (n, code.strip("[]")[0]) for n, code in enumerate(codes) if re.fullmatch(r"\[?([ymdhs])\1*\]?", code)
    ]
    parts = list(map(_literal, tokens))
    for position, (index, unit) in enumerate(units):
        width = len(codes[index].strip("[]"))
        before, after = (units[n][1] if 0 <= n < len(units) else "" for n in (position - 1, position + 1))
        is_minute = unit == "m" and width < 3 and (before == "h" or after == "s")
        if codes[index][0] == "[":
            parts[index] = f"{int(seconds / SECONDS[unit]):0{width}}"
        elif unit == "y":
            parts[index] = str(moment.year)[-2:] if width < 3 else str(moment.year)
        elif unit in "md" and width > 2:
            name = moment.strftime("%B" if unit == "m" else "%A")
            parts[index] = name[:3] if width == 3 else name[0] if width == 5 and unit == "m" else name
        else:
            hour = (moment.hour % 12 or 12) if has_noon else moment.hour
            numbers = {
                "m": moment.minute if is_minute else moment.month,
                "d": moment.day,
                "h": hour,
                "s": moment.second,
            }
            parts[index] = f"{numbers[unit]:0{min(width, 2)}}"
    decimals = iter(f"{moment.microsecond:06}".ljust(decimal_places, "0"))
    for index, code in enumerate(codes):
        if code in ("am/pm", "a/p"):
            parts[index] = tokens[index].upper().split("/")[moment.hour > 11]
        elif code == "0":
            parts[index] = next(decimals)
    return "".join(parts)
