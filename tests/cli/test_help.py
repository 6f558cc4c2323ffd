"""--help groups the commands and flags by who needs them."""

import re
import subprocess
import sys

import pytest


def panels(text):
    """The first word of each entry, by its panel's title."""
    found = re.findall(r"╭─ (.*?) ─*╮\n(.*?)╰", re.sub(r"\x1b\[[\d;]*m", "", text), re.DOTALL)
    return {title: re.findall(r"^│ (\S+)", body, re.MULTILINE) for title, body in found}


@pytest.mark.parametrize(
    ("command", "wanted"),
    [
        ((), {"build": "players", "edit": "designers", "export": "hosts", "release": "publishers"}),
        (("export",), {"vtt": "hosts", "shop": "publishers"}),
        (("build",), {"--low-ink": "players", "--draft": "designers", "--edition": "hosts"}),
    ],
)
def test_each_entry_stands_under_its_people(cli, command, wanted):
    shown = panels(cli(*command, "--help").stdout)
    assert all(title in ("Arguments", "Options") or title.startswith("For ") for title in shown)
    assert max(map(len, shown.values())) <= 8
    titles = {name: title for title, names in shown.items() for name in names}
    assert {name: re.findall(r"\w+", titles[name])[1] for name in wanted} == wanted


def test_help_does_not_load_the_engine():
    code = "import sys, pnp.cli; pnp.cli.app(['build', '-h'], standalone_mode=False); print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-X", "utf8", "-c", code], capture_output=True, check=True)
    loaded = ran.stdout.decode().split()
    assert "pnp.cli.build" in loaded
    assert not {"pnp.project", "pnp.layout", "pnp.resolve", "jinja2", "PIL"} & set(loaded)
