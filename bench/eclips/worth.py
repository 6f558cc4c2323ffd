"""What a bot thinks that things are worth, in steps of the score track. These are guesses, and no rules."""

from .odds import Steps
from .rules import MANUFACTURE, UNLOCK, UPGRADE, Algorithm, Core, Reward, Row
from .styles import Style
from .table import Offer, Player, Table

# What opening each slot gains in every later round.
SLOT_WORTH = {
    MANUFACTURE: (0.3, 0.3, 0.22, 0.18),
    UPGRADE: (0.1, 0.1, 0.05, 0.03, 0.01, 0.01),
    UNLOCK: (0.1, 0.1, 0.03, 0.005, 0.005, 0.005),
}
SPARE_FLOP = 0.2  # One more FLOP on one roll.


class Outlook:
    """A player's view at one moment. It uses only what is public, and never the order of the deck."""

    def __init__(self, style: Style, player: Player, table: Table) -> None:
        self.player, self.rules = player, table.rules
        self.rounds = len(table.deck) / 2 + 0.7  # Still to come.
        self.flop = style.growth * self.rounds * min(1, 8 / (len(player.cores) + 1)) ** 2
        self.quality = style.quality * self.rounds
        # A hoard is worth less, as the time to spend it runs out.
        self.trust = style.trust * min(1, 10 * self.rounds / (player.trust + 8))

    def of(self, reward: Reward) -> float:
        """Before its price."""
        kind, rounds = reward.kind, self.rounds
        if kind in ("double", "buy"):
            return reward.times
        if kind == "unlock":
            return max(self.unlocks(reward).values(), default=0)
        if kind == "upgrade":
            return max(self.upgrades(reward).values(), default=0)
        if kind == "new_cores":
            basic = self.rules.cores[0]
            return min(reward.times, self.player.in_reserve(basic)) * basic.mean * self.flop
        if kind == "trust":
            return reward.trust * self.trust
        if kind == "burst":
            return reward.flops * SPARE_FLOP * 1.3
        if kind in ("reroll_pool", "turn_core"):
            return 4 * SPARE_FLOP
        if kind == "reroll_core":
            return 1.5 * SPARE_FLOP * rounds
        if kind == "pool_flops":
            return reward.flops * SPARE_FLOP * rounds * (1 if reward.algorithm == MANUFACTURE else 0.4)
        if kind in ("pair_flops", "core_flops"):
            counts = [sum(core.mark == mark for core in self.player.cores) for mark in reward.cores]
            uses = sum(counts) if kind == "core_flops" else min(*counts, 2)
            return reward.flops * SPARE_FLOP * rounds * uses
        if kind in ("trust_algorithm", "double_algorithm"):
            gain = reward.times + reward.trust * self.trust
            return max(0, gain - reward.flops * SPARE_FLOP) * 0.7 * rounds
        raise ValueError(f"no worth is known for '{kind}'")

    def unlocks(self, reward: Reward) -> dict[Algorithm, float]:
        slots = self.player.slots
        return {
            algorithm: SLOT_WORTH[algorithm.name][slots[algorithm]] * self.rounds
            for algorithm in self.rules.algorithms
            if slots[algorithm] < algorithm.slots and reward.tier in (0, slots[algorithm] + 1)
        }

    def upgrades(self, reward: Reward) -> dict[tuple[Core, Core], float]:
        # A better core also makes more of its slot, and is a step towards the next level.
        return {
            (old, new): (new.mean - old.mean) * self.flop * 1.25
            + self.quality * old.level
            + new.doubling * self.rounds
            for old in self.rules.cores
            if old.mark in reward.cores and old in self.player.cores
            for new in self.rules.cores
            if new.level == old.level + 1 and self.player.in_reserve(new)
        }

    def net(self, reward: Reward | None, price: int, income: int = 0) -> float:
        """Nothing if it is too dear, since any reward may be declined."""
        if not reward or price > self.player.trust + income:
            return 0
        return max(0, self.of(reward) - price * self.trust)

    def row(self, row: Row) -> float:
        return self.net(row.reward, row.price)

    def table_steps(self, algorithm: Algorithm) -> Steps:
        steps, best = [], 0.0
        for row in algorithm.rows:
            if (worth := self.row(row)) > best:
                steps.append((row.flops, worth - best))
                best = worth
        return steps

    def base_and_bonus(self, offer: Offer) -> tuple[float, float]:
        project = offer.project
        income = project.trust + (self.rules.waiting_trust if offer.trust else 0)
        base = income * self.trust + self.net(project.base, project.base.price if project.base else 0, income)
        price = project.price + (project.bonus.price if project.bonus else 0)
        return base, project.bonus_trust * self.trust + self.net(project.bonus, price, income)
