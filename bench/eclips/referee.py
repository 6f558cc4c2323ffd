"""Plays one game by the rulebook. It asks the bots for each choice, and refuses one that breaks a rule."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from .bot import Bot
from .rules import Algorithm, Core, Project, Reward, Row, Rules
from .styles import Style
from .table import CardUse, Job, Kept, Offer, Player, Roll, Table


class BrokenRule(Exception):
    pass


def require(holds: bool, rule: str) -> None:
    if not holds:
        raise BrokenRule(rule)


class Referee:
    def __init__(self, rules: Rules, styles: Sequence[Style], seed: int) -> None:
        self.rules = rules
        self.random = Random(seed)
        players = [Player([], {a: a.slots - a.locked for a in rules.algorithms}) for _ in styles]
        deck = list(rules.projects)
        self.random.shuffle(deck)
        deck.sort(key=lambda project: (project.stage, project.ends_stage))
        self.table = Table(rules, players, deck, [None] * rules.spaces)
        self.bots = {p: Bot(style, p, self.table) for p, style in zip(players, styles, strict=True)}
        for player in players:
            for _ in range(rules.starting_cores):
                self.gain_core(player, rules.cores[0])
        self.reveal()

    def play(self) -> Table:
        while not self.table.over:
            self.play_round()
        return self.table

    def play_round(self) -> None:
        self.table.round += 1
        for player in self.table.players:
            self.allocate(player, self.bots[player].allocate())
        for offer in self.table.offers():
            self.settle(offer)
            if self.table.over:
                return
        for player in self.table.players:
            for algorithm in player.slots:
                if algorithm in player.pools:
                    self.run(player, algorithm)
        self.age()
        self.reveal()

    # The five phases.

    def allocate(self, player: Player, pools: dict[Job, list[Core]]) -> None:
        player.pools, player.unallocated, player.spent, player.used = pools, list(player.cores), [], []
        for job, cores in pools.items():
            room = player.slots[job] if isinstance(job, Algorithm) else self.rules.project_cores
            require(0 < len(cores) <= room, "one core to an open slot")
            for core in cores:
                require(core in player.unallocated, "only your own cores")
                player.unallocated.remove(core)

    def settle(self, offer: Offer) -> None:
        rolls = [self.roll(p, offer, p.pools.pop(offer)) for p in self.table.players if offer in p.pools]
        self.use_cards_in_turn(offer, rolls)
        for roll in rolls:
            self.spend(roll)
        reached = [roll for roll in rolls if roll.total() >= offer.target]
        players = self.table.players if offer.target <= 0 else [roll.player for roll in reached]
        if not players:
            return
        project = offer.project
        highest = None if project.ends_stage else self.highest(reached)
        for player in players:
            player.completed += 1
            self.earn(player, project.trust + (self.rules.waiting_trust if offer.trust else 0))
            if project.base:
                self.give(player, project.base)
        if highest:
            self.give_bonus(highest, project)
        self.table.spaces[self.table.spaces.index(offer)] = None
        self.table.over = project.ends_stage and not self.table.deck

    def run(self, player: Player, algorithm: Algorithm) -> None:
        bot, roll = self.bots[player], self.roll(player, algorithm, player.pools.pop(algorithm))
        while True:
            if use := bot.card_to_use(roll):
                self.use_card(roll, use)
            elif core := bot.core_to_boost(roll, player.slots[algorithm] - len(roll.cores)):
                require(len(roll.cores) < player.slots[algorithm], "a boost needs a free slot")
                self.pay(player, self.rules.boost_price)
                player.unallocated.remove(core)
                player.boosts += 1
                roll.cores.append(core)
                roll.faces.append(self.random.choice(core.faces))
            else:
                break
        self.spend(roll)
        if row := bot.row_to_buy(algorithm, roll.total()):
            require(row.flops <= roll.total(), "a row must be reached")
            self.pay(player, row.price)
            self.give(player, row.reward)

    def age(self) -> None:
        for space, offer in enumerate(self.table.spaces):
            if offer and offer.trust and not offer.project.ends_stage:
                self.table.spaces[space] = None
            elif offer:
                offer.trust += self.rules.waiting_trust
                if offer.project.ends_stage:
                    offer.target -= self.rules.stall_relief * self.rules.waiting_trust

    def reveal(self) -> None:
        for space, offer in enumerate(self.table.spaces):
            if any(shown.project.ends_stage for shown in self.table.offers()):
                return
            if not offer:
                project = self.table.deck.pop(0)
                target = project.flops + self.random.randint(1, self.rules.project_die)
                self.table.spaces[space] = Offer(project, target)

    # Rolls.

    def roll(self, player: Player, job: Job, cores: list[Core]) -> Roll:
        return Roll(player, job, cores, [self.random.choice(core.faces) for core in cores])

    def spend(self, roll: Roll) -> None:
        self.double(roll.player, sum(face.doubles for face in roll.faces))
        roll.player.spent += roll.cores

    def highest(self, rolls: list[Roll]) -> Player:
        while True:
            best = max(roll.total() for roll in rolls)
            tied = [roll for roll in rolls if roll.total() == best]
            if len(tied) == 1:
                return tied[0].player
            rolls = [self.roll(roll.player, roll.job, roll.cores) for roll in tied]

    def use_cards_in_turn(self, offer: Offer, rolls: list[Roll]) -> None:
        """The lowest total starts, and the turn goes round until all pass."""
        if not any(roll.player.cards for roll in rolls):
            return
        turn = rolls.index(min(rolls, key=lambda roll: (roll.total(), self.random.random())))
        passes = 0
        while passes < len(rolls):
            roll = rolls[turn % len(rolls)]
            rival = max((other.total() for other in rolls if other is not roll), default=0)
            if use := self.bots[roll.player].card_to_use(roll, rival):
                self.use_card(roll, use)
            passes = 0 if use else passes + 1
            turn += 1

    def use_card(self, roll: Roll, use: CardUse) -> None:
        player, reward = roll.player, use.card.reward
        require(use.card in player.cards and use.card not in player.used, "a kept card, once a round")
        player.used.append(use.card)
        if use.card.once:
            player.cards.remove(use.card)
        if reward.kind == "burst":
            roll.burst += reward.flops
        for place in use.places:
            roll.faces[place] = use.face or self.random.choice(roll.cores[place].faces)

    # Rewards.

    def give(self, player: Player, reward: Reward) -> bool:
        """Whether the player took it."""
        bot = self.bots[player]
        if reward.kind == "double":
            self.double(player, reward.times)
        elif reward.kind == "trust":
            self.earn(player, reward.trust)
        elif reward.kind == "new_cores":
            for _ in range(min(reward.times, player.in_reserve(self.rules.cores[0]))):
                self.gain_core(player, self.rules.cores[0])
        elif reward.kind == "buy" and bot.will_pay(reward, reward.price):
            self.pay(player, reward.price)
            self.double(player, reward.times)
        elif reward.kind == "unlock" and (algorithm := bot.algorithm_to_unlock(reward)):
            require(player.slots[algorithm] < algorithm.slots, "there must be a lock")
            require(reward.tier in (0, player.slots[algorithm] + 1), "the leftmost lock")
            player.slots[algorithm] += 1
        elif reward.kind == "upgrade" and (swap := bot.cores_to_swap(reward)):
            old, new = swap
            require(old.mark in reward.cores and new.level == old.level + 1, "a level at a time")
            (player.spent if old in player.spent else player.unallocated).remove(old)
            player.cores.remove(old)
            self.gain_core(player, new)
        else:
            return False
        return True

    def give_bonus(self, player: Player, project: Project) -> None:
        self.earn(player, project.bonus_trust)
        if not project.bonus:
            taken = True
        elif not project.keep:
            taken = self.give(player, project.bonus)
        elif taken := self.bots[player].will_pay(project.bonus, project.price):
            self.keep(player, project, project.bonus)
        self.table.bonuses_won[project.name] += 1
        self.table.bonuses_taken[project.name] += taken

    def keep(self, player: Player, project: Project, reward: Reward) -> None:
        self.pay(player, project.price)
        if project.keep == "algorithm":
            pays = Reward("trust" if reward.trust else "double", times=reward.times, trust=reward.trust)
            algorithm = Algorithm(project.name, project.slots, 0, (Row(reward.flops, 0, pays),))
            player.slots[algorithm] = project.slots
        else:
            player.cards.append(Kept(project.name, reward, project.keep == "once"))

    def gain_core(self, player: Player, core: Core) -> None:
        require(player.in_reserve(core) > 0, "the reserve is a limit")
        player.cores.append(core)
        player.spent.append(core)
        player.most_cores |= Counter({core.mark: player.cores.count(core)})

    def double(self, player: Player, times: int) -> None:
        player.score = min(player.score + times, self.rules.top_score)

    def earn(self, player: Player, trust: int) -> None:
        player.trust += trust
        player.earned += trust

    def pay(self, player: Player, trust: int) -> None:
        require(player.trust >= trust, "a price is paid in full")
        player.trust -= trust
