"""What a die becomes in Tabletop Simulator."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from math import gcd

from pnp.document.compiled import Compiled
from pnp.export.table.props import Prop, built_in, face_name, tint
from pnp.model.game import Component, Item
from pnp.model.length import DIE_RIM
from pnp.model.words import sentences


def die_prop(component: Component, item: Item, compiled: Compiled) -> Prop:
    """A d6 with our faces where that rolls right; else a built-in die with a key; else a deck."""
    faces, words = item.record["faces"], compiled.world.words
    times = Counter(repr(face.cells) for face in faces)
    step = gcd(*times.values())
    order = sorted(range(len(faces)), key=lambda index: repr(faces[index].cells))
    needed = list(range(len(faces))) if 6 % len(faces) == 0 else sorted(order[::step])
    sides = [n for n in (4, 8, 10, 12, 20) if n >= len(needed)]
    if 6 % len(needed) == 0:
        side = item.size[0] + DIE_RIM
        prop = Prop("die", component, item, side, side, item.name, faces=needed * (6 // len(needed)))
        done = "" if len(faces) == 6 else "a six-sided die with the same chances"
    elif sides:
        size = next((n for n in sides if n % len(needed) == 0), sides[0])
        shown = [face_name(faces[index], words) for index in needed] * (size // len(needed))
        key = [f"{n}: {name}" for n, name in enumerate(shown, 1)]
        key += [words.say(sentences.ROLL_AGAIN, number=len(shown))] if len(shown) < size else []
        plain = sorted(shown) == sorted(map(str, range(1, size + 1)))
        prop = built_in(f"d{size}", item.name, component, item)
        prop = replace(prop, color=tint(item, compiled), note="" if plain else "\n".join(key))
        done = f"a built-in d{size}" + (" with a key to its faces in its description" if not plain else "")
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
