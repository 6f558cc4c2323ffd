"""The bots. Each one's figures are near the best of those tried against Balanced, on seeds below 1,000."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """Worths are in steps of the score track."""

    name: str
    projects: float  # How much it makes of a project's worth when it allocates.
    growth: float  # One more FLOP, for each round to come.
    quality: float = 0.1  # An upgrade past level II, beyond its FLOPS, for each round to come.
    trust: float = 0.2  # One Trust.
    held_core: float = 0.15  # A core that is held back for a boost.


BALANCED = Style("Balanced", projects=1.2, growth=0.2, quality=0.15)
RIVALS = (
    Style("Ignorer", projects=0, growth=0.05),
    Style("Builder", projects=0.5, growth=0.2),
    Style("Keen", projects=2.2, growth=0.45),
    Style("Chaser", projects=20, growth=2.5),
)
