"""A slot that `table:` names is checked without an export."""

import pytest

GAME = """
components:
  square: {kind: board, size: 100mm x 100mm, items: [Square], layout: [{rect: none, slot: stock}]}
  goods: {kind: card, table: %s, items: [{name: Eggs, count: 9}, {name: Milk, count: 9}]}
"""


@pytest.mark.parametrize("table", ["{slot: stok}", "{deal: {stok: 1}}"])
def test_a_slot_that_no_board_has_is_reported_once(faults, table):
    (found,) = faults(GAME % table)
    assert found.code == "unknown-slot" and "'stok'" in found.message and "stock" in found.hint


@pytest.mark.parametrize(
    "table", ["{slot: stock}", "{deal: {hand: 1, seat: 1, stock: 1, other: 0}}", "{slot: other, piece: none}"]
)
def test_slots_that_an_export_takes_pass(faults, table):
    assert not faults(GAME % table)


def test_printing_the_cards_without_their_board_is_no_fault(cli, game):
    result = cli("build", game(GAME % "{slot: stock}"), "--where", "item.name == 'Eggs'", "--strict")
    assert result.exit_code == 0, result.stderr
