"""The simulation in bench/eclips follows the rulebook, whose figures are typed here anew."""

from dataclasses import replace
from statistics import fmean

import pytest

import pnp
from bench.eclips.referee import BrokenRule, Referee
from bench.eclips.report import play, print_report
from bench.eclips.rules import KINDS, read_rules
from bench.eclips.styles import BALANCED, RIVALS
from bench.eclips.table import Offer

GAME = "eclips"


@pytest.fixture(scope="module")
def game():
    return pnp.load(GAME)


@pytest.fixture(scope="module")
def rules(game):
    return read_rules(game)


class Scene(Referee):
    """Two players, late enough for Trust to be spent freely, whose dice show what the test says."""

    def __init__(self, rules, marks="I I I I"):
        super().__init__(rules, [BALANCED] * 2, seed=0)
        self.us, self.them = self.table.players
        self.core = {core.mark: core for core in rules.cores}
        self.project = {project.name: project for project in rules.projects}
        self.unlock, self.upgrade, self.manufacture = rules.algorithms
        self.us.cores = self.cores(marks)
        self.us.spent = list(self.us.cores)
        del self.table.deck[8:]

    def cores(self, marks):
        return [self.core[mark] for mark in marks.split()]

    def will_roll(self, *shown):
        self.shown = list(shown)

        def choice(faces):
            wanted = self.shown.pop(0)
            return next(face for face in faces if ("x2" if face.doubles else face.flops) == wanted)

        self.random.choice = choice

    def contest(self, name, target, ours, theirs="", trust=0):
        offer = self.table.spaces[0] = Offer(self.project[name], target, trust)
        for player, marks in ((self.us, ours), (self.them, theirs)):
            self.allocate(player, {offer: self.cores(marks)} if marks else {})
        self.settle(offer)
        assert not self.shown

    def win(self, name):
        self.us.trust = self.project[name].price
        self.keep(self.us, self.project[name], self.project[name].bonus)
        assert self.us.trust == 0


def test_the_tables_are_read_as_the_designer_gave_them(rules):
    assert [(a.name, a.slots - a.locked) for a in rules.algorithms] == [("Unlock", 2), ("Upgrade", 2), ("Manufacture", 0)]  # fmt: skip
    assert [(row.flops, row.price, row.reward.kind, row.reward.times) for row in rules.algorithms[2].rows] == [
        (2, 0, "double", 1), (4, 0, "new_cores", 1), (5, 0, "double", 2),
        (10, 1, "double", 3), (12, 1, "new_cores", 2), (16, 2, "double", 4),
    ]  # fmt: skip
    assert [row.reward.cores for row in rules.algorithms[1].rows] == [("I",), ("II",), ("III",)]


def test_each_reward_prints_its_own_figures(game):
    (deck,) = (component for component in game.components if component.id == "projects")
    kinds = set()
    for item in deck.items:
        for side in ("base", "bonus"):
            reward, text = item.fields.get(f"{side}_reward", {}), item.fields[side]
            assert bool(text) == bool(reward), item.name
            assert text.count(":double:") == reward.get("times", 0)
            assert all(f":core-{mark}:" in text for mark in reward.get("cores", ()))
            for key, icon in (("flops", "flops"), ("price", "trust"), ("trust", "trust")):
                assert key not in reward or f"{reward[key]} :{icon}:" in text
            kinds.add(reward.get("kind"))
    assert kinds == {None, *KINDS}


def test_an_unknown_reward_is_refused(edit):
    with pytest.raises(ValueError, match="no reward 'teleport'"):
        read_rules(pnp.load(edit("projects.yaml", "kind: unlock", "kind: teleport")))


def test_all_who_reach_gain_the_base_and_a_tie_is_rolled_again(rules):
    scene = Scene(rules, "AI I")
    scene.will_roll("x2", 3, 1, 2, "x2", 0, 1, 0)  # 3 against 3, and then 0 against 1.
    scene.contest("Balance the Books", 3, "AI I", "I I", trust=1)
    books = scene.project["Balance the Books"]
    assert (scene.us.trust, scene.them.trust) == (books.trust + 1, books.trust + 1 + books.bonus_trust)
    assert scene.us.score == 1 and scene.table.spaces[0] is None


def test_a_project_lasts_two_rounds_and_an_end_of_stage_until_it_falls(rules):
    scene = Scene(rules)
    end = Offer(scene.project["Pass the Audit"], 4)
    scene.table.spaces = [Offer(scene.project["Win at Chess"], 4), end, None, None]
    for left, target in ((2, 2), (1, 0)):
        scene.age()
        scene.reveal()
        assert (len(scene.table.offers()), end.target) == (left, target)
    scene.settle(end)
    assert scene.us.trust == scene.them.trust == end.project.trust + 1 and not scene.table.over


@pytest.mark.parametrize(("saved", "score", "left"), [(1, 0, 9), (2, 3, 0)])
def test_doublings_are_bought_in_full_or_not_at_all(rules, saved, score, left):
    scene = Scene(rules)
    scene.us.trust = saved
    scene.will_roll(3)
    scene.contest("Go Public", 3, "I")  # 8 Trust; pay 10 for three.
    assert (scene.us.score, scene.us.trust) == (score, left)


@pytest.mark.parametrize(("slots", "trust", "score"), [(2, 1, 2), (1, 1, 1), (2, 0, 1)])
def test_a_boost_needs_a_slot_and_trust(rules, slots, trust, score):
    scene = Scene(rules, "II II")
    scene.table.deck.clear()
    scene.us.slots[scene.manufacture], scene.us.trust = slots, trust
    scene.allocate(scene.us, {scene.manufacture: scene.cores("II")})
    scene.will_roll(3, 2)
    scene.run(scene.us, scene.manufacture)
    assert (scene.us.score, scene.us.trust) == (score, trust - (score == 2))


def test_a_locked_slot_and_a_core_that_is_not_yours_are_refused(rules):
    scene = Scene(rules)
    for pools in ({scene.manufacture: scene.cores("I")}, {scene.unlock: scene.cores("II")}):
        with pytest.raises(BrokenRule):
            scene.allocate(scene.us, pools)


def test_a_free_upgrade_cannot_take_a_core_that_is_still_to_be_rolled(rules):
    scene = Scene(rules, "I I")
    scene.allocate(scene.us, {scene.unlock: scene.cores("I")})
    upgrade = scene.project["Win at Chess"].bonus
    assert [scene.give(scene.us, upgrade) for _ in range(2)] == [True, False]
    assert (scene.us.cores, scene.us.spent) == (scene.cores("I II"), scene.cores("II"))


@pytest.mark.parametrize(
    ("name", "rolls", "kept"),
    [("Clean the Oceans", [0, 3], False), ("End Traffic Jams", [0, 0, 4, 4], False), ("Simulate the Universe", [0, 4], False),
     ("Broker World Peace", [0, 4, 4], True), ("Map the Mind", [3, 3], True), ("Settle Mars", [3, 3], True)],
)  # fmt: skip
def test_a_kept_card_saves_a_roll_that_falls_short(rules, name, rolls, kept):
    scene = Scene(rules, "II III")
    scene.win(name)
    scene.us.trust = 20
    scene.will_roll(*rolls)
    scene.contest("Unbend the Moon", 7, "II III")
    assert (scene.us.completed, bool(scene.us.cards)) == (1, kept)


def test_a_card_adds_flops_to_its_own_algorithm_alone(rules):
    scene = Scene(rules)
    scene.win("Automate the Factory")
    assert [scene.us.lasting_flops(job, scene.cores("I")) for job in rules.algorithms] == [0, 0, 2]


@pytest.mark.parametrize(
    ("name", "rolls", "trust", "score"),
    [("Open a Help Line", [2], 3, 0), ("Open a Help Line", [1], 0, 0), ("Launch a Drone Fleet", [2, 3], 0, 2)],
)  # fmt: skip
def test_a_card_that_takes_cores_is_an_algorithm(rules, name, rolls, trust, score):
    scene = Scene(rules)
    scene.win(name)
    card = list(scene.us.slots)[-1]
    scene.allocate(scene.us, {card: scene.us.cores[: len(rolls)]})
    scene.will_roll(*rolls)
    scene.run(scene.us, card)
    assert (scene.us.trust, scene.us.score) == (trust, score)


def test_whole_games_keep_the_designers_pace_and_use_every_bonus(rules):
    games = play(rules, [BALANCED] * 4, range(2000, 2040))
    players = [(game, player) for game in games for player in game.players]
    assert 15 <= fmean(game.round for game in games) <= 17
    assert 0.45 <= fmean(player.completed / game.round for game, player in players) <= 0.6
    assert 52 <= fmean(player.earned for _, player in players) <= 68
    assert any(player.boosts for _, player in players)
    taken = {name for game in games for name in +game.bonuses_taken}
    assert taken == {project.name for project in rules.projects if not project.ends_stage}
    for _, player in players:
        placed = player.spent + player.unallocated + [core for pool in player.pools.values() for core in pool]
        assert sorted(map(id, placed)) == sorted(map(id, player.cores))


def test_neither_ignoring_nor_chasing_projects_is_best(rules):
    ignorer, *_, chaser = RIVALS
    games = play(rules, [BALANCED, BALANCED, ignorer, chaser], range(2000, 2020))
    scores = [fmean(game.players[seat].score for game in games) for seat in range(4)]
    assert min(scores[:2]) > max(scores[2:])


def test_a_seed_gives_one_report_and_a_changed_game_another(rules, capsys):
    reports = []
    for played in (rules, rules, replace(rules, stall_relief=1)):
        print_report(played, range(2))
        reports.append(capsys.readouterr().out)
    assert reports[0] == reports[1] != reports[2]


def test_values_are_plain_data_and_follow_a_change():
    values = pnp.load(GAME, values={"stall_relief": 3}).values
    assert (values["stall_relief"], values["project_spaces"]) == (3, ["A", "B", "C", "D"])
    assert values["solo"]["ranks"][0] == {"name": "a win", "magnitude": "Trillion"}
