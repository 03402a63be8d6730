"""Turns the options of `train/run learn` into a run's state, whether it is new or resumed."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from train.errors import TrainingError
from train.model_file import VERSION_TAUGHT, Model, Shape
from train.state import RunState, Settings

# Large batches only slow a CPU's games down, and delay its first training step.
CPU_SETTINGS = Settings(games=128, batch=128)


@dataclass(frozen=True)
class Request:
    """The mappings hold only the options that were given."""

    folder: Path
    origin: Path | None
    shape: Mapping[str, int]
    settings: Mapping[str, Any]
    threads: int
    device: str | None = None  # None: the GPU if there is one
    stop_after: float = math.inf

    def new_state(self, model: Model | None, *, has_gpu: bool) -> RunState:
        shape = model.shape if model else Shape(**self.shape)
        self._check_shape(shape, self.origin)
        origin = str(self.origin.resolve()) if self.origin else None
        settings = self._applied_to(Settings() if has_gpu else CPU_SETTINGS)
        version = VERSION_TAUGHT if settings.teacher else model.version if model else 1
        return RunState(shape, origin, settings, model_version=version)

    def resumed_state(self, saved: RunState) -> RunState:
        """The command that started a run also resumes it, even if the project has moved."""
        self._check_shape(saved.shape, self.folder)
        if self.origin and self.origin.name != Path(saved.origin or "").name:
            raise TrainingError(
                f"{self.folder} holds a run that began from {saved.origin or 'random weights'}; "
                f"give a new folder to begin from {self.origin}"
            )
        if "teacher" in self.settings and not saved.settings.teacher:
            raise TrainingError(
                f"{self.folder} holds a run by self-play; give a new folder and --from its net.bin"
            )
        return replace(saved, settings=self._applied_to(saved.settings))

    def _check_shape(self, shape: Shape, holder: Path | None) -> None:
        for name, asked in self.shape.items():
            if asked != getattr(shape, name):
                raise TrainingError(
                    f"the network in {holder} has --{name} {getattr(shape, name)}, not {asked}"
                )

    def _applied_to(self, settings: Settings) -> Settings:
        if "seconds" in self.settings or "evaluations" in self.settings:
            settings = replace(settings, seconds=None, evaluations=None)
        return replace(settings, **self.settings)
