"""A long run of digits is read in one pass. A pattern that tried each split of these would not end."""

import pytest

from pnp.model.diagnostics import Problem
from pnp.model.length import as_length, as_size
from pnp.read.svg_parts import NUMBER

DIGITS = "9" * 200_000


@pytest.mark.parametrize("read", [as_length, as_size])
@pytest.mark.parametrize("text", [DIGITS + "%m", f"{DIGITS}.{DIGITS}q"], ids=["whole", "decimal"])
def test_it_is_refused_as_a_length(read, text):
    with pytest.raises(Problem, match=r"needed|not a size"):
        read(text)


def test_it_is_no_number_in_an_svg():
    assert not NUMBER.fullmatch(DIGITS + "q")
    assert NUMBER.findall("1.5.5-2e3 +7") == ["1.5", ".5", "-2e3", "+7"]
