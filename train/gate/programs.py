"""Runs nefes and its peer: GTP conversations, matches and the benchmark."""

import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from train.errors import TrainingError


@dataclass(frozen=True)
class Conversation:
    replies: list[str]  # one for each command, without its "="
    cpu_seconds: float
    megabytes: float  # resident, at the most


def converse(program: Sequence[str], commands: Sequence[str]) -> Conversation:
    """Starts a GTP engine, and ends it after `commands`. Every one must succeed."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        pipe = subprocess.PIPE
        with subprocess.Popen(program, bufsize=0, stdin=pipe, stdout=pipe, stderr=log) as engine:
            try:
                replies = [_ask(engine, command) for command in commands]
                megabytes = _most_megabytes(engine.pid)
                _ask(engine, "quit")
            except (EOFError, BrokenPipeError):
                status = engine.wait()
                log.seek(0)
                cause = log.read()[-500:].strip() or f"status {status}"
                raise TrainingError(f"{shlex.join(program)} ended early: {cause}") from None
            assert engine.stdin
            engine.stdin.close()
            *_, usage = os.wait4(engine.pid, 0)
    return Conversation(replies, usage.ru_utime + usage.ru_stime, megabytes)


def _ask(engine: "subprocess.Popen[bytes]", command: str) -> str:
    assert engine.stdin and engine.stdout
    engine.stdin.write(os.fsencode(command) + b"\n")
    received = b""
    while not received.endswith(b"\n\n"):
        if not (more := engine.stdout.read(4096)):
            raise EOFError
        received += more
    reply = received.decode(errors="replace").strip()
    if not reply.startswith("="):
        raise TrainingError(f"'{command}' was answered with: {reply}")
    return reply[1:].strip()


def _most_megabytes(process: int) -> float:
    """Not from wait4, whose figure is never below the parent's."""
    _, _, rest = Path(f"/proc/{process}/status").read_text().partition("VmHWM:")
    return int(rest.split()[0]) / 1024


@dataclass(frozen=True)
class Player:
    """The program with one network."""

    program: Path
    net: Path

    def gtp(self, *options: str) -> list[str]:
        return [str(self.program), "gtp", "--net", str(self.net), *options]

    def bench(self, *options: str) -> dict[str, Any]:
        return _report_of([str(self.program), "bench", "--json", "--net", str(self.net), *options])


@dataclass(frozen=True)
class MatchPlan:
    size: int
    komi: float
    elo: tuple[int, int]  # the SPRT's two hypotheses; the candidate must show the second
    most_games: int
    effort: tuple[str, str] = ("--seconds", "0.05")


@dataclass(frozen=True)
class MatchResult:
    wins: int
    losses: int
    decision: str  # "elo0", "elo1" or "undecided"
    faults: int  # games that either side lost by a crash, a hang or an illegal move


def play_match(candidate: Player, present: Player, plan: MatchPlan) -> MatchResult:
    engines = [
        shlex.join(each.gtp(*plan.effort)) + " --seed {seed}" for each in (candidate, present)
    ]
    options = [f"--size={plan.size}", f"--komi={plan.komi}", f"--games={plan.most_games}"]
    options.append(f"--sprt={plan.elo[0]},{plan.elo[1]}")
    report = _report_of([str(candidate.program), "match", "--json", *options, *engines])
    faults = sum(sum(report[side]["faults"].values()) for side in "ab")
    total = report["total"]
    return MatchResult(total["wins"], total["losses"], report["sprt"]["decision"], faults)


def _report_of(command: Sequence[str]) -> dict[str, Any]:
    """The command's standard error, with a match's games, goes to ours."""
    finished = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if finished.returncode != 0:
        raise TrainingError(f"{shlex.join(command[:2])} failed with status {finished.returncode}")
    report: dict[str, Any] = json.loads(finished.stdout)
    return report
