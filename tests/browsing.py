"""What a designer's hands do on the page, and plain requests to its server."""

import http.client
import json
import os
import time
from urllib.parse import urlsplit

PATIENCE = int(os.environ.get("PNP_TEST_PATIENCE", "60"))  # In seconds.


def request(address, path, headers=None, body=None):
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(address).port, timeout=PATIENCE)
    connection.request("GET" if body is None else "POST", path, body, headers or {})
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def own_headers(address):
    """As the editor's page sends them."""
    parts = urlsplit(address)
    return {"X-Pnp-Key": parts.query.removeprefix("key="), "Origin": f"http://{parts.netloc}"}


def call(address, name, data=None):
    body = None if data is None else json.dumps(data)
    status, content = request(address, f"/api/{name}", own_headers(address), body)
    return status, json.loads(content)


def eventually(read, expected):
    deadline = time.monotonic() + PATIENCE
    while read() != expected and time.monotonic() < deadline:
        time.sleep(0.05)
    assert read() == expected, f"{read()!r} is not {expected!r}"


def becomes(path, text):
    eventually(lambda: path.read_bytes().decode() if path.exists() else None, text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def turn_to(page, tab):
    page.locator("#tabs").get_by_role("button", name=tab, exact=True).click()


def type_into(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")


def shown_piece(page):
    """The SVG of the large piece."""
    return page.request.get(page.locator(".stage img").evaluate("picture => picture.src")).text()


def on_piece(page, x, y):
    """The place on the screen of a point in millimetres."""
    script = "(canvas, [x, y]) => new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM()).toJSON()"
    point = page.locator(".canvas").evaluate(script, [x, y])
    return point["x"], point["y"]


def drag(page, start, end, release=True):
    page.mouse.move(*on_piece(page, *start))
    page.mouse.down()
    page.mouse.move(*on_piece(page, *end), steps=4)
    if release:
        page.mouse.up()


def drop(page, selector, name, data):
    script = """(target, [name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
    }"""
    page.locator(selector).evaluate(script, [name, list(data)])


def paste(page, text):
    script = """text => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }"""
    page.evaluate(script, text)
