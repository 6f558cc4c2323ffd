"""How much a game may ask for. Each limit lies far above real use; docs/checks.md lists them."""

COPIES = 200_000
ITEMS = 100_000
FILE_BYTES = 100 * 2**20
IMAGE_PIXELS = 150_000_000
NESTING = 60
YAML_VALUES = 2_000_000
LOOP_STEPS = 1_000_000
TEXT_LENGTH = 2_000_000
NUMBER_BITS = 14_000  # Python prints no longer number.
ELEMENTS = 50_000
POOL_DICE = 1_000
POOL_TOTALS = 20_000
LENGTH_MM = 10_000
CELLS = 3_000_000
UNPACKED_BYTES = 300 * 2**20
