"""A PDF stream as bytes for the cache, and back: a line of JSON for its resources, and then its code."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, Protocol

from pnp.drawing.color import color_from
from pnp.drawing.decoding import read_tone
from pnp.drawing.effects import Blur
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.model.picture import Picture
from pnp.paint.art import ArtRequest
from pnp.paint.blur_request import BlurRequest
from pnp.paint.pdf_images import ImageRequest
from pnp.paint.pdf_streams import Form, State, Stream


class StreamCache(Protocol):
    """Holds streams that were written at the usual resolution, for drawings at their own size."""

    def stream_of(self, drawing: Drawing) -> bytes | None: ...

    def picture_with(self, digest: str) -> Picture: ...

    def drawing_with(self, digest: str) -> Drawing:
        """Raises KeyError if it is no longer there."""


def stream_bytes(stream: Stream, drawing: Drawing, store: Callable[[Drawing], str]) -> bytes:
    """`store` keeps a drawing that the stream uses, and gives its digest."""
    lists = (
        [(drawing.encoded.fonts.index(font), "\n".join(sorted(uses))) for font, uses in stream.fonts],
        [(store(form.drawing), *form[1:]) for form in stream.forms],
        [_stored_request(request, store) for request in stream.images],
        stream.states,
        stream.shadings,
    )
    return json.dumps(lists).encode() + b"\n" + stream.code


def _stored_request(request: ImageRequest, store: Callable[[Drawing], str]) -> tuple[object, ...]:
    if isinstance(request, ArtRequest):
        return "art", request.picture.digest, *request[1:]
    blur = request.blur
    return "blur", store(request.shape), blur.color, blur.radius, blur.inverted_in, *request[2:]


def read_stream(data: bytes, drawing: Drawing, cache: StreamCache) -> Stream:
    line, _, code = data.partition(b"\n")
    fonts, forms, images, states, shadings = json.loads(line.decode())
    return Stream(
        code,
        [(drawing.encoded.fonts[index], set(uses.splitlines())) for index, uses in fonts],
        [Form(cache.drawing_with(digest), scale, is_layer) for digest, scale, is_layer in forms],
        [_read_request(stored, cache) for stored in images],
        [State(*state) for state in states],
        shadings,
    )


def _read_request(stored: list[Any], cache: StreamCache) -> ImageRequest:
    if stored[0] == "art":
        _, digest, crop, width, height, color, margins, lossless, tone = stored
        look = color and color_from(color), tuple(margins), lossless, read_tone(tone)
        return ArtRequest(cache.picture_with(digest), Box(*crop), width, height, *look)
    _, digest, color, radius, inverted_in, box, width, height = stored
    blur = Blur(color_from(color), radius, inverted_in and Box(*inverted_in))
    return BlurRequest(cache.drawing_with(digest), blur, Box(*box), width, height)
