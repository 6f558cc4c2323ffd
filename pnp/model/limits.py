"""How much a game may ask for. Each limit lies far above real use; docs/checks.md lists them."""

COPIES = 200_000
ITEMS = 40_000
TURNS = 100_000  # Of one `for`.
PAGES = 50_000
FILE_BYTES = 100 * 2**20
TEXT_BYTES = 50 * 2**20
SVG_BYTES = 30 * 2**20  # Without the pictures that it embeds.
IMAGE_PIXELS = 150_000_000
WEBP_AVIF_PIXELS = 70_000_000  # Their decoders hold several copies of a picture.
NESTING = 60
YAML_VALUES = 1_000_000
LOOP_STEPS = 1_000_000
TEXT_LENGTH = 2_000_000
NUMBER_BITS = 14_000  # Python prints no longer number.
ELEMENTS = 50_000
POOL_DICE = 1_000
POOL_TOTALS = 20_000
LENGTH_MM = 10_000
CELLS = 1_000_000
UNPACKED_BYTES = 300 * 2**20
UNPACKED_XML_BYTES = 100 * 2**20
EDITED_BYTES = 50 * 2**20  # Of a file that the editor reads or writes.
UNDO_STEPS = 500
UNDO_BYTES = 200 * 2**20
