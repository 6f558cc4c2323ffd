"""Pictures that are sliced as frames."""

import pytest

FRAME = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20"><path d="M0 0h30v20H0z"/></svg>'


@pytest.mark.parametrize(
    ("width", "codes"), [("-1", ["wrong-type"]), ("[2, -1]", ["wrong-type"]), ("[2, 0]", [])]
)
def test_no_side_of_the_border_is_negative(faults, width, codes):
    layout = f"[{{image: a.svg, slice: 25%, slice_width: {width}}}]"
    found = faults(f"components:\n  c: {{kind: card, items: [A], layout: {layout}}}", {"a.svg": FRAME})
    assert [fault.code for fault in found] == codes
