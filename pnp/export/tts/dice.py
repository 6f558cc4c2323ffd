"""What a die becomes in Tabletop Simulator."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from math import gcd

from pnp.document.compiled import Compiled
from pnp.export.table.props import Prop, built_in, face_name, tint
from pnp.export.tts.die_shapes import SHAPES
from pnp.model.game import Component, Item
from pnp.model.length import DIE_RIM
from pnp.model.words import sentences

SOLID_WIDTH = 26.0  # In mm. Larger than a real die, so that its faces can be read.


def die_prop(component: Component, item: Item, compiled: Compiled) -> Prop:
    """A die with our faces where one rolls right; else a built-in die with a key; else a deck."""
    faces, words = item.record["faces"], compiled.world.words
    times = Counter(repr(face.cells) for face in faces)
    step = gcd(*times.values())
    order = sorted(range(len(faces)), key=lambda index: repr(faces[index].cells))
    needed = list(range(len(faces))) if len(faces) in SHAPES or 6 % len(faces) == 0 else sorted(order[::step])
    choices = [len(faces)] if len(faces) in SHAPES else [6, *SHAPES]
    if size := next((n for n in choices if n % len(needed) == 0), 0):
        side = item.size[0] + DIE_RIM if size == 6 else SOLID_WIDTH
        prop = Prop("die", component, item, side, side, item.name, faces=needed * (size // len(needed)))
        done = "" if len(faces) == size else f"a d{size} with the same chances"
    elif size := next((n for n in SHAPES if n > len(needed)), 0):
        shown = [face_name(faces[index], words) for index in needed]
        key = [f"{n}: {name}" for n, name in enumerate(shown, 1)]
        key.append(words.say(sentences.ROLL_AGAIN, number=len(shown)))
        prop = built_in(f"d{size}", item.name, component, item)
        prop = replace(prop, color=tint(item, compiled), note="\n".join(key))
        done = f"a built-in d{size} with a key to its faces in its description"
    else:
        cards = [(item, index) for index in range(len(faces))]
        prop = Prop(
            "deck", component, item, 40, 40, item.name, cards=cards, note=words.say(sentences.ROLL_DECK)
        )
        done = "a deck of its faces, which is rolled by shuffling it"
    if done:
        compiled.report.note(
            "tts-stand-in", f"{item.name} has {len(faces)} faces, and becomes {done}", item.span
        )
    return prop
