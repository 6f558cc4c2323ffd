"""The CPU time of a first build of 200 hexes, and of 2,000: uv run python bench/maps.py."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

GAME = """
format: 1
name: Plains
tables:
  land: {{items: land.csv, shape: flat, labels: "0304"}}
components:
  map:
    kind: board
    size: {width}mm x {height}mm
    items: [Map]
    layout:
      - hexes: "{{{{ tables.land }}}}"
        cell_size: 16
        labels: yes
        rivers: [C1/n C{rows}/s]
        roads: ["0101 {columns:02}{rows:02}"]
        cell:
          - {{rect: "{{{{ hex.color }}}}"}}
          - {{icon: star, side: 5, if: hex.kind == 'Hill'}}
          - {{text: "{{{{ hex.kind }}}}", size: 6, bottom: 2, height: 3}}
checks:
  - {{expect: connected(tables.land)}}
"""
KINDS = ("Plain,#e3e2ae", "Wood,#9cc184", "Hill,#d2b98b")
MOST_TIMES = 12


def cpu_seconds(columns: int, rows: int) -> float:
    cells = [f"{x},{y},{KINDS[x * y % 3]}\n" for x in range(1, columns + 1) for y in range(1, rows + 1)]
    game = GAME.format(columns=columns, rows=rows, width=columns * 14 + 20, height=rows * 16 + 20)
    with TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(game, "utf-8")
        Path(folder, "land.csv").write_text("".join(["Column,Row,Kind,Color\n", *cells]), "utf-8")
        before = os.times()
        command = [sys.executable, "-m", "pnp", "build", folder, "--strict", "--out", f"{folder}/out"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


if __name__ == "__main__":
    small, large = cpu_seconds(20, 10), cpu_seconds(50, 40)
    print(f"200 hexes: {small:.2f} s; 2,000 hexes: {large:.2f} s; {large / small:.1f} times as long")
    sys.exit(large > small * MOST_TIMES)
