"""Where :name: in a text is an icon. Markup and translation must agree on that."""

FIRST_UNSPACED = "\u2e80"  # Scripts from here on have no spaces between words.
UNSPACED = r"[^\x00-\u2e7f]"  # The same signs. Python compiles a range sign by sign, and this one is shorter.


def icon_pattern(unknown: str = "") -> str:
    """No letter touches an icon, unless its script has no spaces and the icon's name is in Latin letters.

    The letters in `unknown` stand for any text, so they may touch an icon or be its name.
    """
    return (
        rf"(?:(?<![^\W_{unknown}])|(?<={UNSPACED})(?=:[A-Za-z{unknown}])):(?P<icon>[^\W\d_][\w-]*):"
        rf"(?:(?![^\W_{unknown}])|(?<=[A-Za-z0-9{unknown}]:)(?={UNSPACED}))"
    )
