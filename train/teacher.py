"""Examples from label.c, which runs a teacher network, once for each thread."""

import os
import random
import struct
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, islice

from train.errors import TrainingError
from train.files import BUILD
from train.pool import Layout

FLOAT = struct.Struct("f")


class Teacher:
    """Unless dismissed, the programs end with this process, when their pipes close."""

    def __init__(self, path: str, sizes: Sequence[int], threads: int, seeds: random.Random) -> None:
        program = os.environ.get("NEFES_LABEL", BUILD / "train" / "label")
        self._labellers = [
            subprocess.Popen(
                [program, path, str(seeds.getrandbits(63)), *map(str, sizes)],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                process_group=0,  # Ctrl-C is for the run, which saves first
            )
            for _ in range(threads)
        ]
        self._turns = cycle(self._labellers)

    def dismiss(self) -> None:
        for labeller in self._labellers:
            with labeller:
                labeller.kill()

    def take(self, count: int) -> dict[int, bytearray]:
        """The rows of `count` examples, by board size."""
        rows: dict[int, bytearray] = defaultdict(bytearray)
        for labeller in islice(self._turns, count):
            size = int(FLOAT.unpack(_read(labeller, 1))[0])
            rows[size] += _read(labeller, Layout(size).example_length)
        return rows


def _read(labeller: subprocess.Popen[bytes], floats: int) -> bytes:
    assert labeller.stdout is not None
    contents: bytes = labeller.stdout.read(floats * FLOAT.size)
    if len(contents) < floats * FLOAT.size:
        cause = labeller.communicate()[1].decode(errors="replace").strip()
        raise TrainingError(f"the teacher stopped: {cause or f'status {labeller.returncode}'}")
    return contents
