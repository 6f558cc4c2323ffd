"""The elements of the layout language, by the name that starts each in a layout."""

from pnp.layout.elements.chart import ChartElement
from pnp.layout.elements.ellipse import EllipseElement
from pnp.layout.elements.grid import GridElement
from pnp.layout.elements.group import GroupElement
from pnp.layout.elements.hexes import HexesElement, SquaresElement
from pnp.layout.elements.icon import IconElement
from pnp.layout.elements.image import ImageElement
from pnp.layout.elements.line import LineElement
from pnp.layout.elements.network import NetworkElement
from pnp.layout.elements.path import PathElement
from pnp.layout.elements.piece import PieceElement
from pnp.layout.elements.polygon import PolygonElement
from pnp.layout.elements.qr import QrElement
from pnp.layout.elements.rect import RectElement
from pnp.layout.elements.stack import ColumnElement, RowElement
from pnp.layout.elements.table import TableElement
from pnp.layout.elements.text import TextElement
from pnp.layout.elements.track import TrackElement
from pnp.layout.elements.use import UseElement
from pnp.template.element import Element

ELEMENTS: dict[str, type[Element]] = {
    "text": TextElement,
    "rect": RectElement,
    "ellipse": EllipseElement,
    "polygon": PolygonElement,
    "line": LineElement,
    "path": PathElement,
    "image": ImageElement,
    "icon": IconElement,
    "piece": PieceElement,
    "group": GroupElement,
    "use": UseElement,
    "row": RowElement,
    "column": ColumnElement,
    "grid": GridElement,
    "track": TrackElement,
    "table": TableElement,
    "chart": ChartElement,
    "hexes": HexesElement,
    "squares": SquaresElement,
    "network": NetworkElement,
    "qr": QrElement,
}
