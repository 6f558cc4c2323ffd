"""The benchmark's inputs: seeded decks of distinct cards, with and without art."""

import csv
import random
from pathlib import Path

from PIL import Image, ImageChops

WORDS = """
add after all ally another any armour attack banish before block card choose copy cost counter creature
damage deck destroy discard draw each enemy equal exhaust first from gain gold hand heal into less life lose
may move next once opponent or pay pile place play player ready remove return reveal round search shuffle
spend swap target than that the then this token top turn unless until when with your
"""
TYPES = ("Action", "Creature", "Relic", "Spell")
ART_SIZE = (1320, 800)


def title(number: int) -> str:
    return f"Card {number:05}"


def write_deck(folder: Path, cards: int, art: bool = False) -> Path:
    """Each card has a title, a cost, a type and 35 words."""
    folder.mkdir(parents=True, exist_ok=True)
    dice, words = random.Random(cards), WORDS.split()
    with (folder / "cards.csv").open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["name", "cost", "type", "text", *["art"] * art])
        for number in range(cards):
            text = " ".join(dice.choices(words, k=35)).capitalize() + "."
            rows.writerow(
                [title(number), dice.randint(1, 9), dice.choice(TYPES), text, *[f"{number}.png"] * art]
            )
            if art and not (folder / f"{number}.png").exists():
                _photograph(random.Random(number)).save(folder / f"{number}.png")
    return folder


def _photograph(dice: random.Random) -> Image.Image:
    """Broad shapes, detail and grain, which compress about as badly as a scanned painting."""

    def noise(width: int, height: int) -> Image.Image:
        small = Image.frombytes("RGB", (width, height), dice.randbytes(width * height * 3))
        return small.resize(ART_SIZE, Image.Resampling.BICUBIC)

    return ImageChops.blend(ImageChops.blend(noise(8, 5), noise(110, 66), 0.2), noise(*ART_SIZE), 0.1)
