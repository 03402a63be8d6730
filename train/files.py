"""Where the project's files are, and writing that survives a kill."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from train.errors import TrainingError

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
SHIPPED_MODEL = ROOT / "models" / "b10c64.bin"
LARGE_BOARD_MODEL = ROOT / "models" / "b10c64-large-boards.bin"


def write_whole(path: Path, contents: bytes) -> None:
    """Replaces the file whole or not at all, even across a power cut."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Makes the folder and keeps other runs out of it. The lock dies with the process."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise TrainingError(f"{folder} is in use by another run") from None
        yield
