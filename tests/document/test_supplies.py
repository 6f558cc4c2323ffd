def test_a_supplys_icon_is_drawn_on_the_cover_and_an_unknown_one_is_named(build):
    items = "[{name: Pencil, icon: gi_pencil}, {name: Timer, icon: egg timer}]"
    kit = build(f"components: {{c: {{kind: card, items: [A]}}, s: {{kind: supply, items: {items}}}}}").kit
    assert "gi_pencil" not in kit.text and "Timer: Icon: egg timer" in kit.text
    (pencil,), (timer,) = kit.find("1 × Pencil", 1), kit.find("1 × Timer", 1)
    assert pencil.left > timer.left + 2
    assert "game-icons.net" in kit.text
