"""What lies on the table during a game."""

from collections import Counter
from dataclasses import dataclass, field

from .rules import Algorithm, Core, Face, Project, Reward, Rules


@dataclass(eq=False)
class Offer:
    """A project on the board."""

    project: Project
    target: int
    trust: int = 0  # What it has gathered by waiting.


Job = Offer | Algorithm


@dataclass(frozen=True)
class Kept:
    name: str
    reward: Reward
    once: bool


@dataclass(eq=False)
class Player:
    cores: list[Core]  # All that have left the reserve.
    slots: dict[Algorithm, int]  # The open ones. A card that takes cores is an algorithm too.
    pools: dict[Job, list[Core]] = field(default_factory=dict)
    unallocated: list[Core] = field(default_factory=list)
    spent: list[Core] = field(default_factory=list)
    cards: list[Kept] = field(default_factory=list)
    used: list[Kept] = field(default_factory=list)  # This round.
    trust: int = 0
    score: int = 0  # Steps along the track.

    # For the report.
    completed: int = 0
    earned: int = 0
    boosts: int = 0
    most_cores: Counter[str] = field(default_factory=Counter)  # Owned at once, by mark.

    def in_reserve(self, core: Core) -> int:
        return core.share - self.cores.count(core)

    def lasting_flops(self, job: Job, cores: list[Core] | tuple[Core, ...]) -> int:
        total = 0
        for card in self.cards:
            reward = card.reward
            if reward.kind == "pool_flops":
                if isinstance(job, Algorithm) and job.name == reward.algorithm:
                    total += reward.flops
            elif reward.kind == "core_flops":
                total += reward.flops * sum(core.mark in reward.cores for core in cores)
            elif reward.kind == "pair_flops" and {core.mark for core in cores}.issuperset(reward.cores):
                total += reward.flops
        return total


@dataclass(eq=False)
class Roll:
    player: Player
    job: Job
    cores: list[Core]
    faces: list[Face]
    burst: int = 0  # From discarded cards.

    def total(self) -> int:
        rolled = sum(face.flops for face in self.faces)
        return rolled + self.burst + self.player.lasting_flops(self.job, self.cores)


@dataclass(frozen=True)
class CardUse:
    card: Kept
    places: tuple[int, ...] = ()  # The cores to re-roll or turn.
    face: Face | None = None  # What to turn one to.


@dataclass(eq=False)
class Table:
    rules: Rules
    players: list[Player]
    deck: list[Project]  # The top card is the first.
    spaces: list[Offer | None]
    round: int = 0
    over: bool = False
    bonuses_won: Counter[str] = field(default_factory=Counter)  # By project.
    bonuses_taken: Counter[str] = field(default_factory=Counter)

    def offers(self) -> list[Offer]:
        return [offer for offer in self.spaces if offer]

    def winners(self) -> list[Player]:
        best = max((player.score, player.trust) for player in self.players)
        return [player for player in self.players if (player.score, player.trust) == best]
