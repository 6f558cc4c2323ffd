"""Draws SVG art and blurs in several processes. Threads would not help: resvg holds Python's lock."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from functools import partial

from pnp.paint.pdf_images import ImageRequest, PdfImage, make_image, packed, unpacked
from pnp.workers import Task, processes_for, run_workers

PER_FORK, PER_SUBPROCESS = 500_000, 4_000_000  # Pixels for each process.
BATCH = 200  # Pictures whose images are held in memory at once.
LENGTH_BYTES = 8


def make_vector_images(requests: Sequence[ImageRequest]) -> Iterator[PdfImage]:
    """An image for each request, in order."""
    for start in range(0, len(requests), BATCH):
        batch = requests[start : start + BATCH]
        made = _shared_out(batch)
        yield from (made.get(request) or make_image(request) for request in batch)


def _shared_out(requests: Sequence[ImageRequest]) -> dict[ImageRequest, PdfImage]:
    """A request that a worker failed at is left out."""
    count = min(processes_for(sum(map(_pixels, requests)), PER_FORK, PER_SUBPROCESS), len(requests))
    if count < 2:
        return {}
    by_size = sorted(requests, key=_pixels)
    own, *others = (by_size[start::count] for start in range(count))
    jobs = [partial(_images_as_bytes, share) for share in others]
    with run_workers([Task(job, job) for job in jobs]) as results:
        made = {request: make_image(request) for request in own}
        for share, data in zip(others, results, strict=False):
            made.update(zip(share, _images_in(data), strict=False))
    return made


def _pixels(request: ImageRequest) -> int:
    return request.width * request.height


def _images_as_bytes(requests: Sequence[ImageRequest]) -> bytes:
    images = (packed("", make_image(request)) for request in requests)
    return b"".join([len(image).to_bytes(LENGTH_BYTES) + image for image in images])


def _images_in(data: bytes) -> Iterator[PdfImage]:
    file = io.BytesIO(data)
    while image := unpacked("", file.read(int.from_bytes(file.read(LENGTH_BYTES)))):
        yield image
