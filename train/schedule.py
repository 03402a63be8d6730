"""How the learning rate, the search and the boards change as a run goes from 0 to 1."""

from dataclasses import dataclass
from itertools import pairwise

WARM_UP_STEPS = 200


@dataclass(frozen=True)
class Schedule:
    rates: tuple[tuple[float, float], ...]  # joined by straight lines
    simulations: tuple[tuple[float, int], ...]  # on the main board; each holds until the next
    other_boards_from: float

    def rate_at(self, progress: float, steps: int) -> float:
        warmth = min(1.0, (steps + 1) / WARM_UP_STEPS)
        for (start, first), (end, last) in pairwise(self.rates):
            if progress <= end:
                return warmth * (first + (last - first) * (progress - start) / (end - start))
        return warmth * self.rates[-1][1]

    def simulations_at(self, progress: float) -> int:
        return [count for start, count in self.simulations if start <= progress][-1]


FROM_RANDOM = Schedule(
    rates=((0, 1.2e-3), (0.15, 8e-4), (0.6, 4e-4), (0.9, 1.2e-4), (1, 2e-5)),
    simulations=((0, 16), (0.04, 32), (0.5, 48), (0.75, 64)),
    other_boards_from=0.45,
)

# The latter part of FROM_RANDOM, drawn out: a first rate of 1.2e-3 would undo much of a network.
FROM_TRAINED = Schedule(
    rates=((0, 4e-4), (0.75, 1.2e-4), (1, 2e-5)),
    simulations=((0, 48), (0.4, 64)),
    other_boards_from=0,
)


@dataclass(frozen=True)
class BoardShare:
    """What one board size gets of the run's `games` and `batch`."""

    pools: int  # while the GPU evaluates one, the CPU advances another; none under a teacher
    games: int  # in each pool
    batch: int
    capacity: int  # of its replay buffer, in examples
    simulations: int | None  # None: as the schedule says


def board_share(size: int, *, is_main: bool, games: int, batch: int) -> BoardShare:
    """The other boards get fewer games and smaller batches, as each position costs more."""
    if is_main:
        return BoardShare(3, games, batch, 5000 * batch, None)
    if size <= 13:
        return BoardShare(1, _in_eights(games // 5), max(1, batch // 2), 1000 * batch, 24)
    return BoardShare(1, _in_eights(games // 7), max(1, batch // 4), 600 * batch, 16)


def taught_share(batch: int) -> BoardShare:
    return BoardShare(0, 0, batch, min(4000 * batch, 500_000), None)


def _in_eights(count: int) -> int:
    """Tensor cores like multiples of eight."""
    return count // 8 * 8 or max(1, count)
