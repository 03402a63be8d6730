"""Times self-play alone: the network's results are made up beforehand, and cost nothing."""

import random
import time
from array import array
from dataclasses import dataclass

from train.pool import Layout, Pool, PoolSettings

SIMULATIONS = 32


class MadeUpNetwork:
    """Results about as sharp as a trained network's, with games that stay undecided."""

    def __init__(self, layout: Layout, games: int) -> None:
        draw = random.Random(1).gauss
        self._length = layout.result_length
        self._games = games
        self._stock = array("f")
        for _ in range(2 * games):
            self._stock.extend(draw(0, 3) for _ in range(layout.points))
            self._stock.extend((draw(-3, 3), draw(0, 1), draw(0, 3)))
        self._random = random.Random(2)
        self.results = self._stock[: games * self._length]

    def answer(self) -> None:
        first = self._random.randrange(self._games) * self._length
        memoryview(self.results)[:] = memoryview(self._stock)[first : first + len(self.results)]


@dataclass(frozen=True)
class Pace:
    evaluations: int
    games: int
    examples: int
    seconds: float
    cpu_seconds: float

    def __str__(self) -> str:
        return (
            f"{self.evaluations:,} evaluations, {self.games:,} games, {self.examples:,} examples\n"
            f"{1e6 * self.cpu_seconds / self.evaluations:.2f} µs of CPU time an evaluation\n"
            f"{self.evaluations / self.seconds:,.0f} evaluations a second"
        )


def measure_pace(size: int, games: int, threads: int, steps: int) -> Pace:
    layout = Layout(size)
    network = MadeUpNetwork(layout, games)
    capacity = 8 * layout.longest_game
    planes, komi = array("H", [0]) * (games * layout.points), array("f", [0]) * games
    examples = array("f", [0]) * (capacity * layout.example_length)
    addresses = [planes.buffer_info()[0]]
    addresses += [each.buffer_info()[0] for each in (komi, network.results, examples)]
    pool = Pool(PoolSettings(size, games, threads, capacity, 1, *addresses))
    seconds = cpu_seconds = 0.0
    harvests = []
    for _ in range(steps):
        network.answer()
        began, cpu_began = time.perf_counter(), time.process_time()
        pool.step(SIMULATIONS)
        seconds += time.perf_counter() - began
        cpu_seconds += time.process_time() - cpu_began
        harvests.append(pool.harvest())
    finished, made = sum(each.games for each in harvests), sum(each.examples for each in harvests)
    return Pace(games * steps, finished, made, seconds, cpu_seconds)
