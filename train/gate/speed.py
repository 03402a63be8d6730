"""Measures a network's speed, in CPU time, which a busy machine disturbs least."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from train.errors import TrainingError
from train.gate.programs import Player, converse

VISITS = 400
ROUNDS = 5


@dataclass(frozen=True)
class Speed:
    visits_per_second: float
    start_seconds: float  # to a move of one visit
    megabytes: float  # after a search of 10,000 visits


def measure_speeds(players: Sequence[Player], size: int = 9) -> list[Speed]:
    """The players take turns, so that a change of load falls on all alike."""
    rounds = [
        [(_visit_rate(each, size), _start_time(each, size)) for each in players]
        for _ in range(ROUNDS)
    ]
    return [
        Speed(
            visits_per_second=median(figures[i][0] for figures in rounds),
            start_seconds=median(figures[i][1] for figures in rounds),
            megabytes=converse(
                each.gtp("--visits=10000"), [*_empty_board(size), "genmove b"]
            ).megabytes,
        )
        for i, each in enumerate(players)
    ]


def peer_visit_rate(katago: Sequence[str], player: Player, size: int = 9) -> float:
    """KataGo's visits a second on the positions of `nefes bench`, less the cost of starting it."""
    board = player.bench(f"--size={size}", "--visits=1")["boards"][0]
    set_up = [f"kata-set-param maxVisits {VISITS}", "kata-set-param numSearchThreads 1"]
    searches = []
    for position in board["positions"]:
        moves = position.split()
        searches += [*_empty_board(size), "clear_cache", f"komi {board['komi']}"]
        searches += [f"play {'bw'[i % 2]} {move}" for i, move in enumerate(moves)]
        searches.append(f"kata-search_analyze {'bw'[len(moves) % 2]} rootInfo true")
    idle = converse(katago, [*set_up, *_empty_board(size)]).cpu_seconds
    busy = converse(katago, [*set_up, *searches])
    reports = (re.findall(r"rootInfo visits (\d+)", reply) for reply in busy.replies)
    visits = sum(int(counts[-1]) for counts in reports if counts)
    if visits == 0 or busy.cpu_seconds <= idle:
        raise TrainingError(f"the peer, {katago[0]}, did not search as KataGo does")
    return visits / (busy.cpu_seconds - idle)


def _visit_rate(player: Player, size: int) -> float:
    visits = player.bench(f"--size={size}", f"--visits={VISITS}")["boards"][0]["visits"]
    return float(visits["count"] / visits["cpu_seconds"])


def _start_time(player: Player, size: int) -> float:
    return converse(player.gtp("--visits=1"), [*_empty_board(size), "genmove b"]).cpu_seconds


def _empty_board(size: int) -> list[str]:
    return [f"boardsize {size}", "clear_board"]
