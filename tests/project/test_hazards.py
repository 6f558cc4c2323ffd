"""A stranger's game, and a computer that fails half way."""

import errno
import json
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from readback import Built
from samples import picture

import pnp

CARD = "components:\n  c: {kind: card, items: [{name: A, text: %s}]}\n"
posix = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and signals")


def start(*arguments, before="", **environment):
    """pnp in a process of its own, after some Python."""
    home = {**os.environ, "PYTHONPATH": str(Path(pnp.__file__).parent.parent), **environment}
    command = [sys.executable, "-c", f"{before}\nfrom pnp.cli import main; main()", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=home)


def run(*arguments, **options):
    process = start(*arguments, **options)
    said = process.communicate()[0].decode(errors="replace")
    assert "Traceback" not in said
    return process.returncode, said


def output(folder="o"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


@pytest.mark.parametrize(
    "text",
    [
        "{{ ''.__class__ }}",
        "{{ item.__init__.__globals__ }}",
        "{{ range.__globals__ }}",
        "{{ '{0.__class__}'.format(1) }}",
        "{{ item | attr('__class__') }}",
        "{{ [item] | map(attribute='cells') | list }}",
        "{{ self._TemplateReference__context }}",
        "{% include 'game.yaml' %}",
        "{{ lipsum() }}",
    ],
)
def test_an_expression_cannot_reach_python(faults, text):
    assert [fault.severity for fault in faults(CARD % json.dumps(text))] == ["error"]


def test_a_yaml_tag_runs_nothing(faults, tmp_path):
    assert faults(CARD % "!!python/object/apply:os.mkdir [made]") and not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    "link", ["../secret.png", "SECRET", "file://SECRET", "https://example.invalid/a.png"]
)
def test_an_svg_cannot_lead_outside(faults, tmp_path, link):
    (tmp_path / "secret.png").write_bytes(picture("red"))
    link = link.replace("SECRET", (tmp_path / "secret.png").as_posix())
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="{link}" width="9" height="9"/></svg>'
    found = faults("components:\n  c: {kind: card, items: [{name: A, art: a.svg}]}", {"a.svg": svg})
    assert [fault.code for fault in found] == ["outside-folder"]


def test_no_name_writes_outside_the_output_folder(cli, game, tmp_path):
    folder = game(
        "version: ../../v\ncomponents:\n  c: {kind: card, items: [{name: ../../x, pnp: {id: ../../y}}, 'C:\\z']}"
    )
    before = set(tmp_path.rglob("*"))
    for command in (["build", "--cut-files"], *(["export", t] for t in ("tts", "images", "dvorak"))):
        assert cli(*command, folder, "--out", "a/b/o").exit_code == 0
    assert all(
        path.is_relative_to(tmp_path / "a/b/o")
        for path in set(tmp_path.rglob("*")) - before
        if path.is_file()
    )


def huge_png():

    small = picture("red", (1, 1))
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


LAYOUT = "components:\n  c: {kind: card, items: [A], layout: %s}\n"
TOO_MUCH = {
    "copies": ("components:\n  c: {kind: card, items: [{name: A, count: 999999999}]}", {}),
    "items": (
        "components:\n  c: {kind: card, items: [{name: A, pnp: {for: ['a in range(9999)', 'b in range(9999)']}}]}",
        {},
    ),
    "pixels": (LAYOUT % "[{image: a.png}]", {"a.png": huge_png()}),
    "nesting": ("values: {a: " + "[" * 5000 + "]" * 5000 + "}\n" + CARD % "x", {}),
    "aliases": (
        "values:\n  a0: &a0 [x, x]\n"
        + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
        + CARD % "x",
        {},
    ),
    "power": (CARD % "'{{ 9 ** (9 ** 9) }}'", {}),
    "text": (CARD % "\"{{ 'x' * 10 ** 10 }}\"", {}),
    "loops": (CARD % "'{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}'", {}),
    "recursion": ("formulas:\n  f(n): f(n - 1) + f(n - 1) if n else 1\n" + CARD % "'{{ f(40) }}'", {}),
    "doubling": (
        CARD
        % "\"{% set s = namespace(t='xx') %}{% for a in range(99) %}{% set s.t = s.t ~ s.t %}{% endfor %}\"",
        {},
    ),
    "dice": (CARD % "\"{{ odds('999999d999999', 3) }}\"", {}),
    "elements": (LAYOUT % "[{for: a in range(999), group: [{for: b in range(999), rect: red}]}]", {}),
    "board": ("components:\n  c: {kind: board, size: 9999999mm, items: [A]}", {}),
    "svg entities": (
        LAYOUT % "[{image: a.svg}]",
        {
            "a.svg": '<!DOCTYPE svg [<!ENTITY a0 "xx">'
            + "".join(f'<!ENTITY a{n + 1} "&a{n};&a{n};">' for n in range(40))
            + ']><svg width="9" height="9"><text>&a40;</text></svg>'
        },
    ),
}
CAPS = "import resource as r; r.setrlimit(r.RLIMIT_AS, (2**30, 2**30)); r.setrlimit(r.RLIMIT_CPU, (30, 30))"


@posix
@pytest.mark.parametrize("kind", TOO_MUCH)
def test_past_a_limit_comes_a_refusal_within_a_cap_on_memory_and_time(game, kind):
    code, said = run("build", game(*TOO_MUCH[kind]), before=CAPS)
    assert code == 1 and "hint:" in said and not Path("output").exists()


@posix
def test_a_file_that_is_too_large_is_not_read(game):
    folder = game("components:\n  c: {kind: card, items: c.csv}", {"c.csv": ""})
    os.truncate(folder / "c.csv", 2**31)
    code, said = run("build", folder, before=CAPS)
    assert code == 1 and "error[limit]" in said


def test_a_hundred_thousand_copies_are_within_the_limit(game):
    assert (
        pnp.load(game("components:\n  c: {kind: token, items: [{name: A, count: 100000}]}"))
        .components[0]
        .count
        == 100_000
    )


def test_a_full_disk_leaves_the_last_output(cli, game, monkeypatch):
    cli("build", game(CARD % "old"), "--out", "o")
    before, folder, write = output(), game(CARD % "new"), Path.write_bytes

    def half(path, data):
        write(path, data[:9])
        raise OSError(errno.ENOSPC, "No space left on device", str(path))

    monkeypatch.setattr(Path, "write_bytes", half)
    result = cli("build", folder, "--out", "o")
    assert result.exit_code == 3 and "No space left" in result.stderr and output() == before


@posix
@pytest.mark.parametrize(("signal", "code"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_a_build_that_is_stopped_while_writing_leaves_the_last_output(cli, game, signal, code):
    cli("build", game(CARD % "old"), "--out", "o")
    before = output()
    trap = (
        "import os, pathlib, signal; write = pathlib.Path.write_bytes\n"
        f"pathlib.Path.write_bytes = lambda p, data: (write(p, data[:9]), os.kill(os.getpid(), signal.{signal}))"
    )
    assert run("build", game(CARD % "new"), "--out", "o", before=trap) == (code, "") and output() == before
    assert cli("build", "demo", "--out", "o").exit_code == 0 and "new" in Built("o").kit.text


def test_builds_at_once_leave_one_whole_kit(game):
    folder = game("values: {n: 0}\n" + CARD % "'Number {{ values.n }}'")
    builds = [start("build", folder, "--out", "o", "--set", f"n={n}") for n in range(3)]
    assert all(b"Built" in build.communicate()[0] for build in builds)
    assert Built("o").items("c")[0]["fields"]["text"] in Built("o").kit.text


def test_an_old_console_and_a_path_with_spaces_and_accents(game, tmp_path):
    folder = game(CARD % "'Дом :nope:'").rename(tmp_path / "Mes règles")
    code, said = run("build", folder, PYTHONIOENCODING="cp437")
    assert code == 0 and "unknown-icon" in said and "Дом" in Built("output/Mes règles").kit.text
    assert (
        run("odds", folder, "2d6", PYTHONIOENCODING="cp437")[0]
        == run("--help", PYTHONIOENCODING="ascii")[0]
        == 0
    )


def test_an_ascii_locale_and_a_file_name_with_accents():
    Path("Größe.csv").write_text("name\nA")
    assert run("build", "Größe.csv", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")[0] == 0
    assert "Größe" in Built("output/Größe").kit.text


@pytest.mark.parametrize(
    ("target", "name"), [("dvorak", "demo.wiki"), ("images", "index.csv"), ("tts", "demo.json")]
)
def test_an_export_replaces_no_file_of_the_users(cli, game, target, name):
    folder, path = game(CARD % "x"), Path("o", target, name)
    assert [cli("export", target, folder, "--out", "o").exit_code for _ in range(2)] == [0, 0]
    path.write_text("edited")
    assert cli("export", target, folder, "--out", "o").exit_code == 3 and path.read_text() == "edited"
