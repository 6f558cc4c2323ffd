"""pnp calibrate."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.document.calibration import draw_calibration
from pnp.paint.pdf import paint_pdf
from pnp.project.manifest import is_from_a_build
from pnp.project.options import print_options
from pnp.project.writing import write_files

NAME = "calibration.pdf"


def write_calibration(out: Path | None, printing: Mapping[str, Any]) -> Path:
    folder, pages = out or Path("output"), draw_calibration(print_options(None, printing))
    write_files(folder, "calibrate", {NAME: paint_pdf(pages, "Calibration")}, is_ours=is_from_a_build)
    return folder / NAME
