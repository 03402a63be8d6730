"""The heart of a run under a teacher: it labels positions, and training keeps up with it."""

import random

import torch

from train.learner.device import Device
from train.learner.loop import Board, readings_of
from train.learner.optimiser import Optimiser
from train.learner.trainer import Trainer
from train.pool import Layout
from train.schedule import FROM_RANDOM, FROM_TRAINED, taught_share
from train.state import BoardTally, Reading, RunState
from train.teacher import Teacher

FILL = 60  # batches on a board before it trains: examples arrive game by game
BATCHES_A_LESSON = 32  # several games, so that the boards' steps mingle


class Lessons:
    def __init__(self, state: RunState, optimiser: Optimiser, device: Device, threads: int) -> None:
        settings = state.settings
        assert settings.teacher is not None
        self._state, self._optimiser = state, optimiser
        self._schedule = FROM_TRAINED if state.origin else FROM_RANDOM
        self._random = random.Random(f"{settings.seed} {state.evaluations}")  # new after a resume
        torch.manual_seed(self._random.getrandbits(63))
        self._teacher = Teacher(settings.teacher, settings.sizes, threads, self._random)
        share = taught_share(settings.batch)
        self._boards = {
            size: Board(
                size,
                share,
                Trainer(Layout(size), share, optimiser, device),
                state.boards.setdefault(size, BoardTally()),
            )
            for size in settings.sizes
        }

    def go_round(self) -> None:
        fill = self._state.settings.fill or FILL
        due = [each for each in self._boards.values() if each.steps_due >= 1 and each.holds(fill)]
        if not due:
            self._take_examples()
            return
        self._optimiser.rate.fill_(self._schedule.rate_at(self._state.progress, self._state.steps))
        self._random.choices(due, [board.steps_due for board in due])[0].train_if_due()

    def take_readings(self) -> list[Reading]:
        return readings_of(self._state, self._boards.values())

    def _take_examples(self) -> None:
        settings = self._state.settings
        for size, contents in self._teacher.take(BATCHES_A_LESSON * settings.batch).items():
            board = self._boards[size]
            rows = torch.frombuffer(contents, dtype=torch.float32)
            rows = rows.view(-1, Layout(size).example_length)
            board.trainer.replay.add(rows)
            board.tally.examples += len(rows)
            board.steps_due += len(rows) * settings.reuse / settings.batch
            self._state.evaluations += len(rows)
