"""A checkpoint: one zip file, whose checksums catch damage, replaced whole or not at all.

It holds `version`, `state.json` (a RunState) and `tensors.pt` (the optimiser's, by torch.save).
"""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

from train.errors import TrainingError
from train.files import write_whole
from train.state import RunState

VERSION = 2  # added the teacher and the model's version


@dataclass(frozen=True)
class Checkpoint:
    state: RunState
    tensors: bytes


def write_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w") as archive:
        archive.writestr("version", str(VERSION))
        archive.writestr("state.json", checkpoint.state.to_json())
        archive.writestr("tensors.pt", checkpoint.tensors)
    write_whole(path, contents.getvalue())


def read_checkpoint(path: Path) -> Checkpoint:
    contents = io.BytesIO(path.read_bytes())
    try:
        with zipfile.ZipFile(contents) as archive:
            version = int(archive.read("version"))
            if version > VERSION:
                raise TrainingError(f"{path} has format {version} and needs a newer nefes")
            state = RunState.from_json(archive.read("state.json"))
            return Checkpoint(state, archive.read("tensors.pt"))
    except (zipfile.BadZipFile, EOFError, KeyError, RuntimeError, TypeError, ValueError) as cause:
        raise TrainingError(f"{path} is cut off or damaged ({cause})") from cause
