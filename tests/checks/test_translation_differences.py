"""What translators really do is no difference, and each slip is one."""

import pytest

from pnp.checks.translated.comparison import differences, with_both


def found(source, text, language="de"):
    return [tuple(each) for each in differences(source, text, ("en", language), {"some"})]


@pytest.mark.parametrize(
    ("source", "text", "language"),
    [
        ("Move 1.5 inches", "Ziehe 1,5 Zoll", "de"),
        ("Pay 1,000 or 2,500.50", "Zahle 1.000 oder 2500,5", "de"),
        ("Pay 10,000: 50%", "Payez 10\u202f000\u00a0: 50\u00a0%", "fr"),
        ("Pay 2 :coin: for 3 :wood:", "Für 3 :wood: zahle **2** :coin:", "de"),
        ("Draw a card", "Ziehe 1 Karte", "de"),
        ("Draw 1 card and 2 tiles", "Ziehe eine Karte und zwei Plättchen", "de"),
        ("Draw 1 card", "Dobierz kartę", "pl"),
        ("Draw two cards, and gain 10", "カードを２枚引き、１０点を得る", "ja"),
        ("Draw 3 cards", "抽三张牌", "zh-Hans"),
        ("Gain :coin: now", "今:coin:を得る", "ja"),
        ("Gain 12, or 1.5", "اكسب ١٢ أو ١٫٥", "ar"),
        ("2-4 players roll 2d6+1", "2 bis 4 Spieler würfeln 2W6 + 1", "de"),
        ("+2 attack, -1 speed", "2 Angriff mehr, −1 Tempo", "de"),
        ("On 1,2 or 3,4,5", "Bei 1, 2 oder 3, 4, 5", "de"),
        ("The 3rd round", "Die 3. Runde", "de"),
        ("{{ a }} of {{b.c}}", "Von {{ b.c }} genau {{a}}, ja {{ a }}", "de"),
        ("{{ plural(n, 'card') }}", '{{ plural(n, "Karte", "Karten") }}', "de"),
        ("{{ plural(n, 'card') }}", "{{ n }}枚", "ja"),
        ("{{ some(n + 1, 'card') }}", "{{ plural(n + 1, 'Karte', 'Karten') }}", "de"),
        ("{{ n }} card{{ 's' if n > 1 }}", "{{ n }}枚", "ja"),
        ("{{ n }} cards", "{{ n }} {{ 'karty' if n % 10 in [2, 3, 4] else 'kart' }}", "pl"),
        ("{{ xs | listing }} {{ item.type | lower }}", "{{ xs | listing('und') }} {{ item.type }}", "de"),
        ("{{ n ~ ' or fewer' if n > 3 else 'any' }}", "{{ 'bis zu ' ~ n if n > 3 else 'alle' }}", "de"),
        ("{{ figure('a', caption='Set 2 up') }}", "{{ figure('a', caption='Baue 2 auf') }}", "de"),
        ("{% for x in xs -%} a {{ x }}", "{%for x in xs%} {{ x }} b", "de"),
        ("{{ x or 'none' }} it's {{ y }}", "{{ x or \"l'un\" }} c'est {{ y }}", "fr"),
        ("Note: this: works", "Note : ceci : marche", "fr"),
    ],
)
def test_no_difference(source, text, language):
    assert found(source, text, language) == []


@pytest.mark.parametrize(
    ("source", "text", "kind", "lacking", "extra"),
    [
        ("Draw 3 cards", "Ziehe 2 Karten", "numbers", ["3"], ["2"]),
        ("Draw 2 cards", "Ziehe eine Karte", "numbers", ["2"], []),
        ("Draw a card", "Ziehe 2 Karten", "numbers", [], ["2"]),
        ("Move 1.5", "Ziehe 15", "numbers", ["1.5"], ["15"]),
        ("Pay 1,000", "Zahle 100", "numbers", ["1,000"], ["100"]),
        ("+2 attack", "-2 Angriff", "numbers", ["+2"], ["-2"]),
        ("2, 2 and 3", "2, 3 und 3", "numbers", ["2"], ["3"]),
        ("{{ odds('2d6') }}", "{{ odds('3d6') }}", "numbers", ["2"], ["3"]),
        ("Gain :coin:", "Nimm :Münze:", "icons", [":coin:"], [":Münze:"]),
        ("Gain :coin::coin:", "Nimm :coin:", "icons", [":coin:"], []),
        ("Gain :d6:", "Nimm :d8:", "icons", [":d6:"], [":d8:"]),
        ("Gain :coin: now", "Nimm:coin: jetzt", "icons", [":coin:"], []),
        ("Draw {{ hand }}", "Ziehe 5", "expressions", ["{{ hand }}"], []),
        ("{{ n + 1 }}", "{{ n + 2 }}", "expressions", ["{{ n + 1 }}"], ["{{ n + 2 }}"]),
        ("{{ n + 1 }}", "{{ n - 1 }}", "expressions", ["{{ n + 1 }}"], ["{{ n - 1 }}"]),
        ("{{ a.b }}", "{{ a.c }}", "expressions", ["{{ a.b }}"], ["{{ a.c }}"]),
        ("{{ a['Ace'] }}", "{{ a['Ass'] }}", "expressions", ["{{ a['Ace'] }}"], ["{{ a['Ass'] }}"]),
        ("{% if t == 'Hero' %}x", "{% if t == 'Held' %}y", "expressions", ["{% if t == 'Hero' %}"], ["{% if t == 'Held' %}"]),
        ("{{ n }}", "{{ n }", "expressions", ["{{ n }}"], []),
        ("{{ f(n, 'a') }}", "{{ f(n, „b“) }}", "expressions", ["{{ f(n, 'a') }}"], ["{{ f(n, „b“) }}"]),
    ],
)  # fmt: skip
def test_a_difference(source, text, kind, lacking, extra):
    assert found(source, text) == [(kind, lacking, extra)]


def test_a_long_text_is_quoted_around_its_difference():
    source, text = "word " * 99 + "draw 3 now", "Wort " * 99 + "ziehe 4 jetzt"
    (difference,) = differences(source, text, ("en", "de"))
    message = with_both(difference, source, text)
    assert "draw 3 now'" in message and "ziehe 4 jetzt'" in message and len(message) < 420
