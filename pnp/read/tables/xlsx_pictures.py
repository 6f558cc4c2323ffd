"""The pictures in an xlsx file, on a sheet or in a cell, which openpyxl's streaming reader passes over."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from xml.etree import ElementTree
from zipfile import ZipFile

from pnp.read.tables.sheet import LAST_COLUMN, LAST_ROW, LOW_IN_ROW

RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
USUAL_ROW_HEIGHT, UNITS_A_POINT = 15.0, 12700
WPS_FORMULA = re.compile(r'DISPIMG\("(\w+)"')  # WPS Office's way to put a picture in a cell.


def _row_at(depth: float, heights: Mapping[int, float]) -> int:
    """A picture that is anchored to the page says only how many points down the sheet it lies."""
    row = 0
    while row < LAST_ROW and depth > LOW_IN_ROW * (height := heights.get(row, USUAL_ROW_HEIGHT)):
        row, depth = row + 1, depth - height
    return row


class Package:
    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._names = archive, set(archive.namelist())

    def asks_for_calculation(self, workbook: str) -> bool:
        settings = self._xml(workbook).find("{*}calcPr")
        return settings is not None and settings.get("fullCalcOnLoad") in ("1", "true")

    def floating_pictures(self, sheet: str, heights: Mapping[int, float]) -> Iterator[tuple[int, int, bytes]]:
        """Each with the row and column of its top left corner."""
        for drawing in self._links(sheet, "/drawing").values():
            files = self._links(drawing, "/image")
            for anchor in self._xml(drawing):
                if (data := self._picture(anchor, files)) is None:
                    continue
                if (corner := anchor.find(".//{*}from")) is not None:
                    row, column, down = (
                        int(corner.findtext(f"{{*}}{tag}") or 0) for tag in ("row", "col", "rowOff")
                    )
                    is_low = down / UNITS_A_POINT > LOW_IN_ROW * heights.get(row, USUAL_ROW_HEIGHT)
                    yield row + 1 if is_low else row, column, data
                elif (position := anchor.find(".//{*}pos")) is not None:
                    yield _row_at(int(position.get("y", 0)) / UNITS_A_POINT, heights), LAST_COLUMN, data

    def picture_in_cell(self, metadata: str | None, formula: str) -> bytes | None:
        if metadata:
            name = self._excel_pictures.get(int(metadata))
            return self._archive.read(name) if name else None
        if formula and (call := WPS_FORMULA.search(formula)) and call[1] in self._wps_pictures:
            return self._picture(self._wps_pictures[call[1]], self._links("xl/cellimages.xml", "/image"))
        return None

    @cached_property
    def _excel_pictures(self) -> dict[int, str]:
        """A cell names its metadata, which names a rich value, which names a link, which names a file."""
        metadata, links = self._xml("xl/metadata.xml"), "xl/richData/richValueRel.xml"
        files = self._links(links, "/image")
        linked = [files.get(link.get(f"{RELATION}id", ""), "") for link in self._xml(links)]
        structures = [[key.get("n") for key in s] for s in self._xml("xl/richData/rdrichvaluestructure.xml")]
        values = [
            dict(
                zip(structures[int(value.get("s", 0))], (v.text for v in value.findall("{*}v")), strict=False)
            )
            for value in self._xml("xl/richData/rdrichvalue.xml")
        ]
        blocks = [int(block.get("i", 0)) for block in metadata.iterfind(".//{*}rvb")]
        pictures = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            if link := values[blocks[int(record.get("v", 0))]].get("_rvRel:LocalImageIdentifier"):
                pictures[number] = linked[int(link)]
        return pictures

    @cached_property
    def _wps_pictures(self) -> dict[str, ElementTree.Element]:
        entries = self._xml("xl/cellimages.xml")
        return {name.get("name", ""): entry for entry in entries for name in entry.iterfind(".//{*}cNvPr")}

    def _picture(self, holder: ElementTree.Element, files: Mapping[str, str]) -> bytes | None:
        picture = holder.find(".//{*}pic//{*}blip")
        name = None if picture is None else files.get(picture.get(f"{RELATION}embed", ""))
        return self._archive.read(name) if name else None

    def _xml(self, name: str) -> ElementTree.Element:
        return ElementTree.fromstring(self._archive.read(name) if name in self._names else "<absent/>")

    def _links(self, part: str, kind: str) -> dict[str, str]:
        """The parts of one kind that a part refers to, by their ids."""
        folder, name = posixpath.split(part)
        paths = {
            link.get("Id", ""): posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            for link in self._xml(f"{folder}/_rels/{name}.rels")
            if link.get("Type", "").endswith(kind)
        }
        return {id: path for id, path in paths.items() if path in self._names}
