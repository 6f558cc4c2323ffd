"""The game's numbers, read through `pnp.load`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pnp

UNLOCK, UPGRADE, MANUFACTURE = "Unlock", "Upgrade", "Manufacture"
LEVELS = ("I", "II", "III", "IV")

# Each kind of reward, and the `keep` that its card must have.
KINDS = {
    "double": "",
    "buy": "",
    "unlock": "",
    "upgrade": "",
    "burst": "once",
    "reroll_pool": "once",
    "turn_core": "once",
    "reroll_core": "always",
    "pool_flops": "always",
    "pair_flops": "always",
    "core_flops": "always",
    "trust_algorithm": "algorithm",
    "double_algorithm": "algorithm",
}


@dataclass(frozen=True)
class Face:
    flops: int
    doubles: bool


@dataclass(frozen=True, eq=False)
class Core:
    mark: str
    level: int  # From 0.
    faces: tuple[Face, ...]
    share: int  # How many a player may own.
    mean: float
    doubling: float  # The chance of an x2 face.


@dataclass(frozen=True)
class Reward:
    kind: str  # One of KINDS. An algorithm's row may also be `new_cores` or `trust`.
    times: int = 0
    price: int = 0
    flops: int = 0
    trust: int = 0
    cores: tuple[str, ...] = ()  # Their marks.
    algorithm: str = ""
    tier: int = 0  # The slot that an unlock opens; 0 for any.


@dataclass(frozen=True)
class Row:
    flops: int
    price: int
    reward: Reward


@dataclass(frozen=True, eq=False)
class Algorithm:
    name: str
    slots: int
    locked: int
    rows: tuple[Row, ...]


@dataclass(frozen=True, eq=False)
class Project:
    name: str
    stage: int
    ends_stage: bool
    flops: int
    trust: int
    base: Reward | None
    bonus_trust: int
    bonus: Reward | None
    keep: str
    price: int
    slots: int


@dataclass(frozen=True, eq=False)
class Rules:
    cores: tuple[Core, ...]
    algorithms: tuple[Algorithm, ...]
    projects: tuple[Project, ...]
    starting_cores: int
    spaces: int
    project_cores: int
    project_die: int
    boost_price: int
    waiting_trust: int
    stall_relief: int
    top_score: int


def read_rules(game: pnp.Game) -> Rules:
    items = {component.id: component.items for component in game.components}
    values = game.values
    cores = tuple(read_core(item.fields) for item in items["cores"])
    return Rules(
        cores=cores,
        algorithms=tuple(read_algorithm(entry, cores) for entry in values["algorithms"]),
        projects=tuple(read_project(item.fields) for item in items["projects"] for _ in range(item.count)),
        starting_cores=values["starting_cores"],
        spaces=len(values["project_spaces"]),
        project_cores=values["project_cores"],
        project_die=values["project_die"],
        boost_price=values["extra_core_trust"],
        waiting_trust=values["waiting_trust"],
        stall_relief=values["stall_relief"],
        top_score=len(values["rates"]) * len(values["magnitudes"]) - 1,
    )


def read_core(fields: Mapping[str, Any]) -> Core:
    faces = tuple(Face(face if isinstance(face, int) else 0, face == "x2") for face in fields["faces"])
    return Core(
        mark=fields["mark"],
        level=LEVELS.index(fields["level"]),
        faces=faces,
        share=fields["per_player"],
        mean=sum(face.flops for face in faces) / len(faces),
        doubling=sum(face.doubles for face in faces) / len(faces),
    )


def read_algorithm(entry: Mapping[str, Any], cores: tuple[Core, ...]) -> Algorithm:
    """Unlock has a row for each slot, and Upgrade one for each level."""
    rows = []
    for index, row in enumerate(entry["rows"]):
        if entry["name"] == UNLOCK:
            reward = Reward("unlock", tier=index + 1)
        elif entry["name"] == UPGRADE:
            reward = Reward("upgrade", cores=tuple(core.mark for core in cores if core.level == index))
        elif ":double:" in row["result"]:
            reward = Reward("double", times=row["result"].count(":double:"))
        else:
            reward = Reward("new_cores", times=int(row["result"].split()[1]))  # "Gain 2 :core-I:"
        rows.append(Row(row["flops"], row["trust"], reward))
    return Algorithm(entry["name"], entry["slots"], entry["locked"], tuple(rows))


def read_project(fields: Mapping[str, Any]) -> Project:
    keep = fields.get("keep", "")
    return Project(
        name=fields["name"],
        stage=fields["stage"],
        ends_stage=fields.get("end_of_stage", "no") not in ("no", False, ""),
        flops=fields["flops"],
        trust=fields["trust"],
        base=read_reward(fields["name"], fields.get("base_reward"), ""),
        bonus_trust=fields.get("bonus_trust", 0),
        bonus=read_reward(fields["name"], fields.get("bonus_reward"), keep),
        keep=keep,
        price=fields.get("price", 0),
        slots=fields.get("slots", 0),
    )


def read_reward(project: str, fields: Mapping[str, Any] | None, keep: str) -> Reward | None:
    if not fields:
        return None
    if KINDS.get(fields["kind"]) != keep:
        raise ValueError(f"{project}: the bots know no reward '{fields['kind']}' with keep '{keep}'")
    return Reward(**{**fields, "cores": tuple(fields.get("cores", ()))})
