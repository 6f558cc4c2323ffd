"""uv run python -m bench.eclips [GAME] [--games N] [--seed N]"""

import argparse

import pnp

from .report import print_report
from .rules import read_rules

parser = argparse.ArgumentParser(prog="python -m bench.eclips", description="Bots play Total eClips.")
parser.add_argument("game", nargs="?", default="eclips", help="eclips, or the folder of your copy of it")
parser.add_argument("--games", type=int, default=500, help="how many at each table")
parser.add_argument(
    "--seed", type=int, default=10_000, help="the first game's; the deck was tuned below 1000"
)
options = parser.parse_args()
if options.games < 2:
    parser.error("--games needs 2 or more")
try:
    rules = read_rules(pnp.load(options.game))
except (pnp.PnpError, ValueError) as error:
    parser.error(str(error))
except KeyError as error:
    parser.error(f"the bots play only Total eClips and its copies, and this game has no {error}")
print_report(rules, range(options.seed, options.seed + options.games))
