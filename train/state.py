"""All that a run remembers, apart from its tensors: what it was asked, and how far it has come."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from train.model_file import Shape

LOSS_NAMES = ("policy", "reply", "ownership", "win", "lead")


@dataclass(frozen=True)
class Settings:
    """A resumed run keeps these, unless it is given others. The defaults suit one large GPU."""

    sizes: tuple[int, ...] = (9, 13, 19)  # the first is the main board
    seconds: float | None = 1440  # the schedule's length: this,
    evaluations: int | None = None  # or this
    games: int = 2048
    batch: int = 1024
    reuse: float = 3.5
    fill: int | None = None
    save_every: float = 30
    seed: int = 0
    teacher: str | None = None  # a network that labels the examples, in place of self-play


@dataclass
class BoardTally:
    games: int = 0
    moves: int = 0
    examples: int = 0
    steps: int = 0


@dataclass(frozen=True)
class Reading:
    """One board's losses at one moment: a point on the curves."""

    seconds: float
    evaluations: int
    size: int
    games: int
    steps: int
    losses: dict[str, float]


@dataclass
class RunState:
    shape: Shape
    origin: str | None  # the model file that it began from; None for random weights
    settings: Settings
    seconds: float = 0
    evaluations: int = 0
    boards: dict[int, BoardTally] = field(default_factory=dict)
    readings: list[Reading] = field(default_factory=list)
    model_version: int = 1

    @property
    def progress(self) -> float:
        """From 0 to 1, or a little more."""
        if self.settings.seconds is not None:
            return self.seconds / self.settings.seconds
        assert self.settings.evaluations is not None
        return self.evaluations / self.settings.evaluations

    @property
    def steps(self) -> int:
        return sum(board.steps for board in self.boards.values())

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @staticmethod
    def from_json(text: bytes) -> "RunState":
        saved: dict[str, Any] = json.loads(text)
        sizes = tuple(saved["settings"].pop("sizes"))
        return RunState(
            shape=Shape(**saved["shape"]),
            origin=saved["origin"],
            settings=Settings(sizes=sizes, **saved["settings"]),
            seconds=saved["seconds"],
            evaluations=saved["evaluations"],
            boards={int(size): BoardTally(**tally) for size, tally in saved["boards"].items()},
            readings=[Reading(**reading) for reading in saved["readings"]],
            model_version=saved.get("model_version", 1),
        )
