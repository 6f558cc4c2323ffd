"""The keys that many elements share."""

from pnp.model.keys import Key, choice

FLOW_KEYS = {
    "for": Key("texts", "repeat for each turn of a loop, like face in item.faces"),
    "if": Key("text", "draw only where this expression is true"),
    "let": Key("section", "names for this element and those inside it"),
}
PLACE_KEYS = {
    "x": Key("length", "distance from the left"),
    "y": Key("length", "distance from the top"),
    "right": Key("length", "distance from the right"),
    "bottom": Key("length", "distance from the bottom"),
    "cx": Key("length", "the centre's distance from the left"),
    "cy": Key("length", "the centre's distance from the top"),
    "width": Key("extent", "a length, or auto for what the content needs"),
    "height": Key("extent", "a length, or auto for what the content needs"),
    "side": Key("length", "width and height at once"),
    "grow": Key("number", "its share of the spare room in a row or column"),
    "inset": Key("edges", "room left around it: one length, or two or four as in CSS"),
    "rotate": Key("number", "degrees clockwise"),
    "slot": Key("text", "yes or a name: pieces settle at its centre on a virtual table"),
}
STROKE_KEYS = {
    "stroke": Key("color", "the outline's colour"),
    "stroke_width": Key("mm", "the outline's thickness"),
    "dash": Key("mms", "the length of dashes, or of dashes and gaps"),
}
BOX_KEYS = {
    "fill": Key("color", "the colour behind it"),
    **STROKE_KEYS,
    "radius": Key("length", "rounds the corners; 50% gives a circle or a pill"),
    "padding": Key("edges", "room inside the fill: one length, or two or four as in CSS"),
    "clip": Key("flag", "yes cuts off the shapes and pictures that reach outside it"),
}
FONT_KEYS = {
    "font": Key("font", "a font's family name"),
    "size": Key("points", "the text's size; a bare number is in points"),
    "min_size": Key("points", "how far the text may shrink to fit"),
    "color": Key("color", "the colour of text and icons"),
    "bold": Key("flag", "yes for bold"),
    "italic": Key("flag", "yes for italic"),
    "caps": Key("flag", "yes for capitals"),
    "tracking": Key("number", "extra room between letters, as a share of the size"),
    "leading": Key("number", "the distance between lines, as a multiple of the size"),
}
ALIGN_KEYS = {
    "align": choice(
        "where lines stand; start follows the script's direction", "start", "left", "center", "right"
    ),
    "valign": choice("where the text stands in its box", "top", "middle", "bottom"),
}
STYLE_KEYS = {**FONT_KEYS, **ALIGN_KEYS}
INHERITED_KEYS = {"style": Key("style", "a named text style"), **FONT_KEYS}
CONTAINER_KEYS = {**BOX_KEYS, **INHERITED_KEYS}
ICON_KEYS = {
    "layout": Key("layout", "its elements, on a canvas 24 high", required=True),
    "width": Key("mm", "the canvas's width, 24 by default"),
}
