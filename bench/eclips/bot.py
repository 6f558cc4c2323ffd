"""A bot's choices. Every bot has this one mind; a Style sets what it cares for."""

from collections.abc import Iterator
from dataclasses import dataclass

from .odds import Steps, expected
from .rules import MANUFACTURE, UPGRADE, Algorithm, Core, Reward, Row
from .styles import Style
from .table import CardUse, Job, Kept, Offer, Player, Roll, Table
from .worth import Outlook


@dataclass(frozen=True)
class Opening:
    """A job that could take cores this round."""

    job: Job
    room: int
    steps: Steps
    need: int  # The neediest jobs get the strongest cores.


class Bot:
    def __init__(self, style: Style, player: Player, table: Table) -> None:
        self.style, self.player, self.table = style, player, table

    def outlook(self) -> Outlook:
        return Outlook(self.style, self.player, self.table)

    def allocate(self) -> dict[Job, list[Core]]:
        """Lines the cores up by strength, and finds the best way to cut that line among the jobs."""
        player = self.player
        cores = tuple(sorted(player.cores, key=lambda core: -core.mean))
        # For each number of cores given out: the best worth so far, and its pools.
        plans: dict[int, tuple[float, dict[Job, list[Core]]]] = {0: (0, {})}
        for opening in sorted(self.openings(), key=lambda opening: -opening.need):
            for start, (worth, pools) in list(plans.items()):
                for end in range(start + 1, min(start + opening.room, len(cores)) + 1):
                    pool = cores[start:end]
                    worth += pool[-1].doubling  # An x2 face scores in any pool.
                    total = worth + expected(opening.steps, player.lasting_flops(opening.job, pool), pool)
                    if end not in plans or total > plans[end][0]:
                        plans[end] = (total, {**pools, opening.job: list(pool)})
        held = self.style.held_core if player.trust >= self.table.rules.boost_price else 0
        return plans[max(plans, key=lambda given: plans[given][0] + held * (given < len(cores)))][1]

    def openings(self) -> Iterator[Opening]:
        outlook, table = self.outlook(), self.table
        goes_on = 1.0  # The chance that the game lasts until the algorithms are rolled.
        for offer in table.offers():
            if offer.project.ends_stage and not table.deck:
                goes_on = min(0.9, max(0.05, (offer.target - 9) / 10))
            if self.style.projects and offer.target > 0:
                base, bonus = outlook.base_and_bonus(offer)
                steps = [(offer.target, base + bonus)]
                if bonus and len(table.players) > 1:  # The more to spare, the likelier is the bonus.
                    steps = [(offer.target, base + bonus * 0.3), (offer.target + 3, bonus * 0.55)]
                steps = [(flops, gain * self.style.projects) for flops, gain in steps]
                yield Opening(offer, table.rules.project_cores, steps, offer.target)
        for algorithm, room in self.player.slots.items():
            steps = [(flops, gain * goes_on) for flops, gain in outlook.table_steps(algorithm)]
            if room and steps:
                need = {MANUFACTURE: 10, UPGRADE: 4}.get(algorithm.name, steps[-1][0])
                yield Opening(algorithm, room, steps, need)

    def steps_for(self, job: Job, rival: int = 0) -> Steps:
        if isinstance(job, Offer):
            base, bonus = self.outlook().base_and_bonus(job)
            return [(job.target, base), (max(job.target, rival + 1), bonus)]
        return self.outlook().table_steps(job)

    def card_to_use(self, roll: Roll, rival: int = 0) -> CardUse | None:
        """`rival` is the best total of the others on a project."""
        uses = [use for card in self.player.cards if card not in self.player.used for use in ways(card, roll)]
        if not uses:
            return None
        steps, outlook = self.steps_for(roll.job, rival), self.outlook()
        now = expected(steps, roll.total())
        best, best_gain = None, 0.0
        for use in uses:
            # A better moment may come, though less likely so near the end.
            waiting = outlook.of(use.card.reward) * min(0.8, outlook.rounds / 4) if use.card.once else 0.15
            if (gain := worth_after(use, roll, steps) - now - waiting) > best_gain:
                best, best_gain = use, gain
        return best

    def core_to_boost(self, roll: Roll, room: int) -> Core | None:
        price = self.table.rules.boost_price
        spare = sorted(self.player.unallocated, key=lambda core: -core.mean)[:room]
        if not spare or self.player.trust < price:
            return None
        steps, total, cost = self.steps_for(roll.job), roll.total(), price * self.outlook().trust
        for count in range(1, len(spare) + 1):
            cores = tuple(spare[:count])
            gain = expected(steps, total, cores) + sum(core.doubling for core in cores)
            if gain - count * cost > expected(steps, total):
                return spare[0]
        return None

    def row_to_buy(self, algorithm: Algorithm, flops: int) -> Row | None:
        outlook = self.outlook()
        worths = [(outlook.row(row), row) for row in algorithm.rows if row.flops <= flops]
        worth, row = max(worths, key=lambda pair: pair[0], default=(0, None))
        return row if worth > 0 else None

    def will_pay(self, reward: Reward, price: int) -> bool:
        return self.outlook().net(reward, price) > 0

    def algorithm_to_unlock(self, reward: Reward) -> Algorithm | None:
        worths = self.outlook().unlocks(reward)
        return max(worths, key=lambda algorithm: worths[algorithm], default=None)

    def cores_to_swap(self, reward: Reward) -> tuple[Core, Core] | None:
        worths = self.outlook().upgrades(reward)
        at_hand = [swap for swap in worths if swap[0] in self.player.spent + self.player.unallocated]
        return max(at_hand, key=lambda swap: worths[swap], default=None)


def ways(card: Kept, roll: Roll) -> list[CardUse]:
    """The sensible ways to use a card on a roll. One that adds lasting FLOPS has none."""
    kind = card.reward.kind
    if kind == "burst":
        return [CardUse(card)]
    if kind == "turn_core":
        return [CardUse(card, (place,), face) for place, core in enumerate(roll.cores) for face in core.faces]
    if kind in ("reroll_core", "reroll_pool"):
        poor = [n for n, face in enumerate(roll.faces) if face.flops < roll.cores[n].mean]
        if kind == "reroll_core":
            return [CardUse(card, (place,)) for place in poor]
        return [CardUse(card, tuple(poor))]
    return []


def worth_after(use: CardUse, roll: Roll, steps: Steps) -> float:
    """With the doublings that the changed cores gain or lose."""
    if use.card.reward.kind == "burst":
        return expected(steps, roll.total() + use.card.reward.flops)
    flops = roll.total() - sum(roll.faces[place].flops for place in use.places)
    lost = sum(roll.faces[place].doubles for place in use.places)
    if use.face:
        return expected(steps, flops + use.face.flops) + use.face.doubles - lost
    cores = tuple(roll.cores[place] for place in use.places)
    return expected(steps, flops, cores) + sum(core.doubling for core in cores) - lost
