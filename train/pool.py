"""The self-play library (selfplay/pool.h), as Python sees it."""

import ctypes
import os
import weakref
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from train.errors import TrainingError
from train.files import BUILD


@dataclass(frozen=True)
class Layout:
    """How long the arrays are for one board size, for each game or example."""

    size: int
    reads: bool = False  # the network also takes the ladders and the areas

    @property
    def points(self) -> int:
        return self.size * self.size

    @property
    def result_length(self) -> int:
        """A logit for each point and for the pass; the win logit; the lead."""
        return self.points + 3

    @property
    def example_parts(self) -> list[int]:
        """Planes, policy, reply, owners, komi, win and lead."""
        return [self.points, self.points + 1, self.points + 1, self.points, 1, 1, 1]

    @property
    def example_length(self) -> int:
        return sum(self.example_parts)

    @property
    def longest_game(self) -> int:
        return int(_library().pool_longest_game(self.size))


class PoolSettings(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_int),
        ("games", ctypes.c_int),
        ("threads", ctypes.c_int),
        ("example_capacity", ctypes.c_int),
        ("seed", ctypes.c_uint64),
        ("planes", ctypes.c_void_p),
        ("komi", ctypes.c_void_p),
        ("results", ctypes.c_void_p),
        ("examples", ctypes.c_void_p),
        ("reads", ctypes.c_bool),
    )


class _Tally(ctypes.Structure):
    _fields_ = (("examples", ctypes.c_int64), ("games", ctypes.c_int64), ("moves", ctypes.c_int64))


@dataclass(frozen=True)
class Harvest:
    """What has been played since the last harvest. The examples lie at the start of their array."""

    examples: int
    games: int
    moves: int


class Pool:
    """Games in lock step. The arrays that `settings` points to must outlive it."""

    def __init__(self, settings: PoolSettings) -> None:
        error = ctypes.create_string_buffer(512)
        self._pool = _library().pool_new(settings, error)
        if not self._pool:
            raise TrainingError(error.value.decode())
        weakref.finalize(self, _library().pool_free, self._pool)
        self._tally = _Tally()

    def step(self, simulations: int) -> None:
        """Reads every game's result, and writes its next question."""
        _library().pool_step(self._pool, simulations, self._tally)

    @property
    def examples_waiting(self) -> int:
        return int(self._tally.examples)

    def harvest(self) -> Harvest:
        """The next step may overwrite the examples."""
        tally, self._tally = self._tally, _Tally()
        return Harvest(tally.examples, tally.games, tally.moves)


@cache
def _library() -> ctypes.CDLL:
    path = Path(os.environ.get("NEFES_SELFPLAY", BUILD / "train" / "libselfplay.so"))
    library = ctypes.CDLL(str(path))
    library.pool_longest_game.argtypes = (ctypes.c_int,)
    library.pool_new.argtypes = (ctypes.POINTER(PoolSettings), ctypes.c_char_p)
    library.pool_new.restype = ctypes.c_void_p
    library.pool_free.argtypes = (ctypes.c_void_p,)
    library.pool_free.restype = None
    library.pool_step.argtypes = (ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(_Tally))
    library.pool_step.restype = None
    return library
