"""Scores a network on positions that others have labelled. docs/training.md gives the layout."""

import csv
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from train.errors import TrainingError
from train.files import ROOT
from train.gate.programs import Player, converse

TACTICS_VISITS = 400

Case = dict[str, str]


@dataclass(frozen=True)
class Corpus:
    folder: Path
    endings: list[Case]
    problems: list[Case]

    @staticmethod
    def read(folder: Path) -> "Corpus":
        problem_columns = ["load_before_move", "to_move", "accepted", "forbidden"]
        return Corpus(
            folder,
            endings=_read_cases(folder / "scoring", ["dead", "either"]),
            problems=_read_cases(folder / "tactics", problem_columns),
        )

    def from_size(self, least: int) -> "Corpus":
        """Only the final positions on boards of at least that size."""

        def size_of(case: Case) -> int:
            stated = re.search(rb"SZ\[(\d+)", (self.folder / "scoring" / case["file"]).read_bytes())
            return int(stated[1]) if stated else 19

        endings = [case for case in self.endings if size_of(case) >= least]
        if not endings:
            raise TrainingError(f"{self.folder}/scoring has no board of {least}×{least} or more")
        return Corpus(self.folder, endings, [])

    def endings_right(self, player: Player) -> int:
        """How many final positions have exactly the labelled stones dead."""
        commands = []
        for case in self.endings:
            commands += [f"loadsgf {self.folder}/scoring/{case['file']}", "final_status_list dead"]
        replies = converse(player.gtp(), commands).replies[1::2]
        return sum(
            _points(reply) ^ _points(case["dead"]) <= _points(case["either"])
            for case, reply in zip(self.endings, replies, strict=True)
        )

    def problems_solved(self, player: Player) -> int:
        """By bench/tactics, which prints a line for each miss and then its count."""
        command = [str(ROOT / "bench" / "tactics"), str(self.folder / "tactics")]
        command += [f"--visits={TACTICS_VISITS}", f"--net={player.net}"]
        environment = {**os.environ, "NEFES": str(player.program)}
        run = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        summary = re.search(r"^(\d+) of \d+ solved", run.stdout, re.MULTILINE)
        missed = run.stdout.count(": played ")
        if run.returncode != 0 or not summary or int(summary[1]) + missed != len(self.problems):
            cause = re.search(r"^refused: .*", run.stdout, re.MULTILINE)
            raise TrainingError(f"bench/tactics failed: {cause[0] if cause else run.stderr[-500:]}")
        return int(summary[1])


def _points(listed: str) -> set[str]:
    return set(listed.upper().split()) - {"-"}


def _read_cases(folder: Path, columns: list[str]) -> list[Case]:
    table = folder / "expected.tsv"
    with table.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        cases = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    if not cases:
        raise TrainingError(f"{table} lists no position")
    for line, case in enumerate(cases, start=2):
        for column in ["file", *columns]:
            if not case.get(column):
                raise TrainingError(f"{table}, line {line}: nothing in the column '{column}'")
    return cases
