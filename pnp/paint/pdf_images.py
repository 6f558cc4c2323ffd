"""Art as a PDF's image objects."""

from __future__ import annotations

import io

from pnp.paint.art import Art
from pnp.paint.pdf_file import PdfFile


def define_image(pdf: PdfFile, reference: str, art: Art) -> None:
    entries = f"/Type/XObject/Subtype/Image/Width {art.width}/Height {art.height}/BitsPerComponent 8"
    space = "/ColorSpace/DeviceGray" if art.mode == "L" else "/ColorSpace/DeviceRGB"
    if art.format == "jpeg":
        pdf.define(reference, f"{entries}{space}/Filter/DCTDecode", art.data, compress=False)
        return
    from PIL import Image

    pixels = Image.open(io.BytesIO(art.data))
    if art.mode == "RGBA":
        space += f"/SMask {pdf.add(f'{entries}/ColorSpace/DeviceGray', pixels.getchannel(3).tobytes())}"
    pdf.define(reference, entries + space, pixels.convert("RGB").tobytes())
