"""Puts a candidate through every check, the cheapest first, and installs it if all pass."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from train.errors import TrainingError
from train.files import write_whole
from train.gate.corpus import Corpus
from train.gate.programs import Player, play_match
from train.gate.speed import measure_speeds, peer_visit_rate
from train.gate.verdicts import (
    LARGE_BOARD_MATCH,
    MATCHES,
    SMALLEST_LARGE_BOARD,
    Verdict,
    judge_count,
    judge_match,
    judge_speed,
)
from train.model_file import read_model

EXIT_REFUSED = 3


@dataclass(frozen=True)
class Trial:
    program: Path
    candidate: Path
    present: Path  # replaced if the candidate passes
    corpus: Path
    peer: Sequence[str] | None = None
    keeps_going: bool = False
    is_dry_run: bool = False
    is_for_large_boards: bool = False


def run_trial(trial: Trial) -> int:
    """Returns the exit status."""
    corpus = Corpus.read(trial.corpus)
    # A run may overwrite its net.bin at any time: what is installed must be what was tried.
    tried = read_model(trial.candidate).to_bytes()
    beaten = read_model(trial.present).to_bytes()
    if tried == beaten:
        raise TrainingError(f"{trial.candidate} is the same network as {trial.present}")
    failed = []
    with tempfile.TemporaryDirectory() as folder:
        candidate = Player(trial.program, Path(folder, "candidate.bin"))
        candidate.net.write_bytes(tried)
        verdicts = _large_board_verdicts if trial.is_for_large_boards else _verdicts
        for verdict in verdicts(
            candidate, Player(trial.program, trial.present), corpus, trial.peer
        ):
            print(verdict, flush=True)
            if not verdict.passed:
                failed.append(verdict.subject)
                if not trial.keeps_going:
                    break
    if failed:
        print(f"Refused for {', '.join(failed)}. {trial.present} is unchanged.")
        return EXIT_REFUSED
    if trial.is_dry_run:
        print(f"Passed. This was a dry run, so {trial.present} is unchanged.")
        return 0
    if trial.present.read_bytes() != beaten:
        raise TrainingError(f"{trial.present} changed during the trial, so it was not replaced")
    write_whole(trial.present, tried)
    print(f"Passed, and {trial.present} is replaced. docs/training.md says what to renew now.")
    return 0


def _verdicts(
    candidate: Player, present: Player, corpus: Corpus, peer: Sequence[str] | None
) -> Iterator[Verdict]:
    new_speed, old_speed = measure_speeds([candidate, present])
    yield judge_speed(new_speed, old_speed, peer_visit_rate(peer, present) if peer else None)
    for subject, count, cases in (
        ("dead stones", corpus.endings_right, corpus.endings),
        ("tactics", corpus.problems_solved, corpus.problems),
    ):
        yield judge_count(subject, count(candidate), count(present), len(cases))
    for plan in MATCHES:
        yield judge_match(plan, play_match(candidate, present, plan))


def _large_board_verdicts(
    candidate: Player, present: Player, corpus: Corpus, peer: Sequence[str] | None
) -> Iterator[Verdict]:
    new_speed, old_speed = measure_speeds([candidate, present], size=19)
    yield judge_speed(new_speed, old_speed, peer_visit_rate(peer, present, 19) if peer else None)
    large = corpus.from_size(SMALLEST_LARGE_BOARD)
    right = large.endings_right(candidate), large.endings_right(present)
    yield judge_count("dead stones", *right, len(large.endings))
    yield judge_match(LARGE_BOARD_MATCH, play_match(candidate, present, LARGE_BOARD_MATCH))
