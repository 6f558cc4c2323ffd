"""Every sentence that pnp itself puts on a page or a virtual table. `Words.say` prints one.

Each is whole, with named placeholders, so that a translator can order it freely. After a change here, run
scripts/update_words.py, and fill in the files in templates/words/.
"""

from __future__ import annotations

from typing import NamedTuple

CONTEXT = "pnp"  # The msgctxt of these sentences in a PO file, which tells them from a game's own.


class Sentence(NamedTuple):
    text: str  # The msgid.
    note: str  # For the translator.
    plural: str = ""  # The msgid_plural. {count} chooses the form.


def all_sentences() -> list[Sentence]:
    return [value for value in globals().values() if isinstance(value, Sentence)]


def _step(text: str) -> Sentence:
    return Sentence(text, "A step for making the kit, on its cover")


# The banner and the stock layouts, which call pnp_words with the text.
PLAYERS = Sentence("{count} player", "On the banner. The count may be a range, as 2-4", "{count} players")
VERSION = Sentence("version {version}", "On the banner")
PRINT_AND_PLAY = Sentence("Print and play", "On the banner of a game with no players or version")
COST = Sentence("Cost:", "On a card, before a long cost")
COLOR = Sentence("Colour:", "On a card, before a colour in words")

# The sell sheet
MINUTES = Sentence("{time} min", "On the sell sheet: minutes of play. It may be a range, as 20-30")
AGES = Sentence("Ages {age}", "On the sell sheet. The age is like 10+")
HOW_IT_PLAYS = Sentence("How it plays", "A heading on the sell sheet")
SELLING_POINTS = Sentence("Why it stands out", "A heading on the sell sheet, over the selling points")
COMPONENTS = Sentence("Components", "A heading on the sell sheet, over what is in the box")

# The kit's cover
PRINT_HEADING = Sentence("What to print", "A heading on the cover")
SUPPLIES_HEADING = Sentence("Also have at hand", "A heading on the cover, over pencils, coins and the like")
STEPS_HEADING = Sentence("How to make it", "A heading on the cover")
CREDITS = Sentence("Credits", "A heading on the cover and in the rulebook")
PAGES_COLUMN = Sentence("Pages", "A column of the cover's table")
STOCK_COLUMN = Sentence("Print on", "A column of the cover's table: the kind of paper")
CONTENTS_COLUMN = Sentence("What they hold", "A column of the cover's table: what is on those pages")
CARD_STOCK = Sentence("Card stock", "A kind of paper")
PLAIN_PAPER = Sentence("Plain paper", "A kind of paper")
LABELS = Sentence("Full-sheet labels", "A kind of paper")
PRECUT_CARDS = Sentence(
    "Perforated cards, {columns} across and {rows} down, each {width} × {height} mm", "A kind of paper"
)
PRECUT_PAPER = Sentence(
    "Perforated paper, {columns} across and {rows} down, each {width} × {height} mm", "A kind of paper"
)
PRECUT_LABELS = Sentence(
    "Pre-cut labels, {columns} across and {rows} down, each {width} × {height} mm", "A kind of paper"
)
ONE_SIDE = Sentence("{stock}, one side", "How to print on a kind of paper")
FOLDED = Sentence("{stock}, one side, to be folded", "How to print on a kind of paper")
LONG_EDGE = Sentence("{stock}, **both sides**, flip on long\xa0edge", "Use the words of a print dialog")
SHORT_EDGE = Sentence("{stock}, **both sides**, flip on short\xa0edge", "Use the words of a print dialog")
NO_NEED = Sentence("No need to print", "In the cover's table, of a blank page")
BLANK_PAGE = Sentence("A blank page, so that fronts fall on odd pages", "In the cover's table")
OPTIONAL = Sentence("optional", "In the cover's table, of a component")
ON_PAGES = Sentence("p.\xa0{pages}", "In the cover's table: one page or several")
SOME_OF = Sentence("{some}\xa0of\xa0{all}", "In the cover's table: how many of the pieces are on these pages")
LEFT_OUT = Sentence("**Left out of this kit:** {pieces}.", "On the cover of a kit with a part of the game")
WHOLE_RULES = Sentence("The rulebook describes the whole game.", "On the cover, after what is left out")
MILLIMETRES = Sentence("{length} mm", "On the cover's ruler")
INCHES = Sentence("{length} in", "On the cover's ruler: inches")

ACTUAL_SIZE = _step("Print on {paper} at **actual size** (100%, not “fit to page”); check the ruler.")
TRY_PRECUT = _step(
    "Try each page for a pre-cut sheet on plain paper first, and hold the two against the light."
)
TRY_BACKS = _step(
    "Try one two-sided sheet against the light. "
    "If its back is far off, print fronts and backs on separate sheets, and glue them together."
)
FOLD_PAGES = _step(
    "Fold each page that has a dashed line down its middle, print outward. Glue it, and let it dry."
)
CUT_GROUPS = _step(
    "Where a page holds several groups of pieces, first cut the groups apart between their marks."
)
CUT_AT_MARKS = _step(
    "Cut from the front, from mark to mark. The print runs past the marks, so a slip does no harm."
)
KEEP_CORNERS = _step("Round pieces that are printed as squares play just as well with their corners on.")
CUT_ROUND = _step("Cut or punch round pieces on their thin grey outline.")
CUT_HEXAGONS = _step("Cut hexagons on their thin grey outline.")
CUT_TRIANGLES = _step("Cut triangles on their thin grey outline.")
CUT_SHAPES = _step("Cut shaped pieces on their thin grey outline.")
TRIM_CORNERS = _step("Where a corner has a thin arc, trim it along that, or use a corner punch.")
CUT_HOLES = _step("Cut out holes and slits on their thin grey lines, with a knife.")
SCORE = _step("Score a piece along its thin dashed lines before you bend it.")
SHARED_CUTS = _step("Where two pieces lie edge to edge, one cut serves both.")
JOIN_TILES = _step(
    "Cut round each labelled tile, and lay it where its map shows. "
    "Start with A1, and glue each next tile over its neighbours, up to their dashed lines."
)
MAKE_BOX = _step("For a box, cut on solid lines, fold on dashed ones, and glue the tabs marked ×.")
MAKE_CUBE = _step("For a paper cube, cut on solid lines, fold on dashed ones, and glue the tabs marked ×.")
MAKE_DIE = _step(
    "For a paper die, cut on solid lines, fold on dashed ones, "
    "and glue each tab in turn under the edge with the same number."
)
MAKE_STANDEE = _step(
    "Fold each standee at its head, glue it back to back, bend any feet outward, and glue the × under them."
)
MAKE_DIAL = _step(
    "For a dial, cut out both discs, the window and the holes, "
    "and pin the cover on the wheel with a split pin."
)
MAKE_SCREEN = _step("Cut round each screen, and fold its wings back on the dashed lines until it stands.")
CUT_DIVIDERS = _step("Cut round each divider on its thin grey outline, tab and all.")
STICK_LABELS = _step("Stick each run of labels on one die: its faces follow one another, in order.")
TURN_LABELS = _step(
    "On a four-sided die, turn the labels so that the three values at each corner are the same."
)

# The kit's footers
COVER = Sentence("Cover", "The footer and the bookmark of the kit's first page")
ONE_SIDED = Sentence("one-sided", "In a sheet's footer")
FRONT = Sentence("front", "In a sheet's footer: its side")
BACK = Sentence("back", "In a sheet's footer: its side")
FRONT_AND_BACK = Sentence("front and back: fold on the dashed line", "In a sheet's footer")
LEFT_BLANK = Sentence("Left blank, so that fronts fall on odd pages", "In a sheet's footer")
PAGE_OF = Sentence("page {number} of {total}", "In a sheet's footer")
CODE = Sentence("code {code}", "In a sheet's footer: the letters that tell one printing from another")
DRAFT = Sentence("draft", "In the footer of a kit that has faults")

# The titles of files
KIT_TITLE = Sentence("{game}: kit", "The title of the PDF with the pieces")
RULEBOOK_TITLE = Sentence("{game}: rulebook", "The title of a PDF")
PAGE_TITLE = Sentence("{title}, page {number}", "The title of an SVG file")

# The rulebook
RULEBOOK = Sentence("Rulebook", "The title of the rulebook")
ERRATA = Sentence("Errata and rulings", "A heading in the rulebook")
NOTE = Sentence("Note", "The title of a callout in the rulebook")
TIP = Sentence("Tip", "The title of a callout in the rulebook")
IMPORTANT = Sentence("Important", "The title of a callout in the rulebook")
WARNING = Sentence("Warning", "The title of a callout in the rulebook")
CAUTION = Sentence("Caution", "The title of a callout in the rulebook, graver than a warning")
EXAMPLE = Sentence("Example", "The title of a callout in the rulebook")
IN_THE_ORIGINAL = Sentence("In the original", "A column of the errata")
IN_THIS_EDITION = Sentence("In this edition", "A column of the errata")
ICON_CREDIT = Sentence("Icons made by {authors}, from game-icons.net.", "In the credits")
ICON_LICENCE = Sentence("Licence: CC BY 3.0, {address}", "In the credits")
OTHER_AUTHORS = Sentence("other contributors", "The last of the icons' {authors}")
UNNAMED_AUTHORS = Sentence("the site's contributors", "The icons' {authors}, if none is known by name")

# Web pages
CONTENTS = Sentence("Contents", "A heading, over the list of a document's chapters")
NOTES = Sentence("Footnotes", "A heading on the web page of the rules")
BACK_TO_TEXT = Sentence("Back to the text", "A link after a footnote")
PICTURE = Sentence("Picture", "What a screen reader says for a picture that has no words")

# Expansions
EXPANSION_FOR = Sentence("An expansion for {game}", "On the banner. {game} is the base game's name")
TOGETHER_WITH = Sentence(
    "Together with {game}", "On the banner of an expansion that prints with its base game"
)
TAKE_OUT_OF = Sentence("Take out of {game}", "A heading, over the base game's pieces that are no longer used")
PUT_BACK = Sentence("Put back into {game}", "A heading, over the base game's pieces that are used again")

# Updates, drafts and patch notes
QUOTATION = Sentence("“{text}”", "Some words from an old piece, in the language's quotes")
UPDATE = Sentence("{game}: update", "The title of the pages that bring an old kit up to date")
UPDATE_FROM = Sentence("{game}: update from {version}", "The title of an update")
TAKE_OUT = Sentence("Take out of the old kit", "A heading on an update's cover")
ALL_OLD = Sentence(
    "**{title}:** the {count} old piece.", "What to take out", "**{title}:** all {count} old pieces."
)
COPIES = Sentence("{count}\xa0copy", "How many there are of a piece", "{count}\xa0copies")
FAULTS = Sentence("Faults", "A heading on a draft's cover")
ABOUT_DRAFT = Sentence(
    "**This is a draft.** A piece that has a fault bears its number, on a red tag.", "On a draft's cover"
)
MORE_FAULTS = Sentence("pnp check lists {count} more.", "Of faults", "pnp check lists {count} more.")
CHANGES_SINCE = Sentence("{game}: changes since {version}", "The title of the patch notes")
CHANGED = Sentence("Changed", "A heading in the patch notes, over pieces")
NEW = Sentence("New", "A heading in the patch notes, over pieces")
REMOVED = Sentence("Removed", "A heading in the patch notes, over pieces")
ONLY_ITS_LOOK = Sentence("Only its look has changed.", "In the patch notes, of a piece")
NO_CHANGES = Sentence("Nothing has changed.", "In the patch notes")
YES = Sentence("yes", "A value that is true")
NO = Sentence("no", "A value that is false")

# Virtual tables
RULES_ON_TABLE = Sentence("{game}: rules", "The name of the rulebook on a virtual table")
SHUFFLE = Sentence("Shuffle before play: press R.", "On a virtual deck. R is a key")
DO_NOT_SHUFFLE = Sentence("In order: do not shuffle.", "On a virtual deck")
CONTINUED = Sentence("{title}, continued", "The name of a virtual deck of cards on which long texts go on")
ABOUT_CONTINUED = Sentence("The rest of the long cards. Search it by name.", "On that deck")
BLANK_FACE = Sentence("blank", "A virtual die's empty face")
ROLL_AGAIN = Sentence("over {number}: roll again", "In the key to a virtual die's faces")
ROLL_DECK = Sentence("Press R to roll it.", "On a virtual deck that stands in for a die. R is a key")
SIT_HERE = Sentence("{number}: sit here", "On an empty seat at a virtual table. Keep it short")
TAKE_A_SEAT = Sentence("Take a seat to see your hand.", "At a virtual table")
TABLE_HELP = Sentence(
    "Drag a piece to move it, click to turn or roll it, and point at it to enlarge it.", "At a virtual table"
)
DRAW_CARD = Sentence("Draw a card", "A button on a virtual deck")
SHUFFLE_DECK = Sentence("Shuffle", "A button on a virtual deck")
RECALL = Sentence("Bring back all of this deck’s cards", "A button on a virtual deck")
RULES_TAB = Sentence("Rules", "A tab of the virtual table's notebook")
ICONS_TAB = Sentence("Icons", "A tab of the virtual table's notebook, with their credit")
