"""Where :name: in a text is an icon. Markup and translation must agree on that."""

FIRST_UNSPACED = "\u2e80"  # Scripts from here on have no spaces between words.
# From there to U+3FFFF. It names the other signs, since Python is slow to compile a long range below U+10000.
UNSPACED = rf"[^\x00-{chr(ord(FIRST_UNSPACED) - 1)}\U00040000-\U0010ffff]"


def icon_pattern(unknown: str = "") -> str:
    """No letter touches an icon, unless its script has no spaces and the icon's name is in Latin letters.

    The letters in `unknown` stand for any text, so they may touch an icon or be its name.
    """
    return (
        rf"(?:(?<![^\W_{unknown}])|(?<={UNSPACED})(?=:[A-Za-z{unknown}])):(?P<icon>[^\W\d_][\w-]*):"
        rf"(?:(?![^\W_{unknown}])|(?<=[A-Za-z0-9{unknown}]:)(?={UNSPACED}))"
    )
