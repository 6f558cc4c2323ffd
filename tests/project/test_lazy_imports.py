"""A plain deck does not pay for the features that it does not use."""

import subprocess
import sys

UNUSED = (
    "pnp.checks.translated",
    "pnp.checks.untranslated",
    "pnp.document.book",
    "pnp.document.diagrams",
    "pnp.document.rules",
    "pnp.export.html",
    "pnp.export.shop",
    "pnp.export.tts",
    "pnp.export.vtt",
    "pnp.paint.press",
    "pnp.pieces.folding.dice",
    "pnp.project.editing",
    "pnp.read.edits",
    "pnp.read.translations",
    "pnp.resolve.expansions.merging",
    "pnp.web",
    "babel",
    "markdown_it",
    "networkx",
    "numpy",
    "segno",
    "shapely",
)


def test_a_plain_deck_imports_no_other_feature(tmp_path):
    (tmp_path / "cards.csv").write_text("name,cost,text\nSpark,1,Draw a card.\nBolt,2,Deal 2 damage.\n")
    script = "import sys, pnp; pnp.build('cards.csv'); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    loaded = run.stdout.split()
    assert "pnp.paint.pdf" in loaded
    assert [name for name in UNUSED if name in loaded] == []
