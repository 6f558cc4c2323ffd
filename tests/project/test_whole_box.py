"""One small game that uses the newer keys together: plain tables, a map, round corners, `where` and a QR code."""

import zxingcpp

GAME = """
version: "0.3"
colors: {term: "#1c5d8c"}
tables:
  land: [{q: 0, r: 0, kind: Marsh}, {q: 0, r: 1, kind: Ridge}, {q: 1, r: 0, kind: Ford}]
components:
  guides:
    kind: card
    corners: 4mm
    where: item.box == 'core'
    items:
      - {name: Ferrywoman, box: core, text: "[Swift]{term}. Pick:\\n- Cross a river.\\n- Gain 1 :gi_anchor:."}
      - {name: Stowaway, box: extra, text: He hides.}
    layout:
      - {rect: "linear-gradient(to bottom, navy, teal)"}
      - {text: "{{ item.name }}", inset: [6, 6, 70], size: 16, color: white, outline: 0.3mm black, shadow: 0.4mm 0.4mm 1mm black}
      - {rect: white, opacity: 0.85, inset: [40, 5, 12]}
      - {text: "{{ item.text }}", markup: rich, align: justify, hyphens: yes, inset: [42, 7, 14]}
      - {text: "Edition {{ game.version }}", stamp: yes, size: 7, color: white, x: 6, bottom: 5, height: 4}
  valley:
    kind: board
    items: [Valley]
    layout:
      - {hexes: "{{ tables.land }}", cell: [{text: "{{ hex.kind }}", align: center}], height: 140}
      - {qr: "https://example.org/valley", side: 25, right: 12, bottom: 12}
"""


def test_it_builds_with_no_warning_and_all_of_it_prints(build):
    built = build(GAME)
    assert [(listed["id"], len(listed["items"])) for listed in built.manifest["components"]] == [
        ("guides", 1),
        ("valley", 1),
    ]
    assert "Cross a river." in built.kit.text and "Edition 0.3" in built.kit.text
    assert "Stowaway" not in built.kit.text
    (marsh,), (ridge,), (ford,) = (built.kit.find(kind) for kind in ("Marsh", "Ridge", "Ford"))
    assert marsh.page == ridge.page == ford.page
    assert [found.text for found in zxingcpp.read_barcodes(built.kit.image(ford.page, 150))] == [
        "https://example.org/valley"
    ]
