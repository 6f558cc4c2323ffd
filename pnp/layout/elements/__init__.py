"""The elements of the layout language."""

from pnp.layout.elements import figures, grid, group, pictures, piece, shapes, stack, table, text, track

ELEMENTS = {
    "text": text.TEXT,
    "rect": shapes.RECT,
    "ellipse": shapes.ELLIPSE,
    "polygon": figures.POLYGON,
    "line": figures.LINE,
    "path": figures.PATH,
    "image": pictures.IMAGE,
    "icon": pictures.ICON,
    "piece": piece.PIECE,
    "group": group.GROUP,
    "use": group.USE,
    "row": stack.ROW,
    "column": stack.COLUMN,
    "grid": grid.GRID,
    "track": track.TRACK,
    "table": table.TABLE,
}
