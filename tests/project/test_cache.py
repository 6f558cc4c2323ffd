import shutil

from samples import picture

GAME = "components:\n  c: {kind: card, items: [{name: A, art: a.png}, {name: B, art: b.svg}]}"
ART = {"a.png": picture("red"), "b.svg": '<svg width="9" height="9"><circle r="9" fill="blue"/></svg>'}


def test_the_cache_spares_the_work_and_never_changes_the_bytes(build, monkeypatch):
    first = build(GAME, ART)
    cache, original = first.folder / ".pnp/cache", first.kit.data
    with monkeypatch.context() as patch:
        patch.delattr("pnp.paint.pdf_images.render_art")
        assert build(GAME, ART).kit.data == original
    one, two, *_ = sorted(cache.iterdir())
    two.write_bytes(one.read_bytes())
    one.write_bytes(one.read_bytes()[:-5])
    assert build(GAME, ART).kit.data == original
    shutil.rmtree(cache)
    assert build(GAME, ART).kit.data == original


def test_it_is_keyed_by_content(build):
    build(GAME, ART)
    kit = build(GAME, {**ART, "a.png": picture("lime")}).kit
    assert kit.areas(2, (0, 255, 0)) and not kit.areas(2, (255, 0, 0))


def test_it_is_bounded(build, monkeypatch):
    cache = build(GAME, ART).folder / ".pnp/cache"
    limit = sum(path.stat().st_size for path in cache.iterdir())
    monkeypatch.setattr("pnp.project.stores.MOST_BYTES", limit)
    for color in ("lime", "navy", "gold"):
        build(GAME, {**ART, "a.png": picture(color)})
    assert 0 < sum(path.stat().st_size for path in cache.iterdir()) <= limit
