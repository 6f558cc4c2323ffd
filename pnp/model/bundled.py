"""Where the bundled games, templates and fonts are: inside an installed package, beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "fonts").is_dir() else _PACKAGE.parent

GAMES = _ROOT / "data"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"
STARTERS = TEMPLATES / "starters"
PRESS_PROFILE = TEMPLATES / "press" / "swop.icc"
