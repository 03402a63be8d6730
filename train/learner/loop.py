"""The heart of self-play: every pool of games takes a step, and training keeps up with them."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

import torch

from train.learner.device import Device
from train.learner.games import Games
from train.learner.optimiser import Optimiser
from train.learner.trainer import Trainer
from train.model_file import VERSION_TAUGHT
from train.pool import Layout
from train.schedule import FROM_RANDOM, FROM_TRAINED, BoardShare, board_share
from train.state import BoardTally, Reading, RunState

# Batches of fresh examples before the first step. Examples are not saved, and a trained network
# would overfit the first few games.
FILL_WHEN_RANDOM, FILL_WHEN_TRAINED = 20, 400


@dataclass
class Board:
    size: int
    share: BoardShare
    trainer: Trainer
    tally: BoardTally
    steps_due: float = 0

    def holds(self, batches: int) -> bool:
        return self.trainer.replay.count >= batches * self.share.batch

    def train_if_due(self) -> None:
        """One step at a time, so that the other pools' answers are never long delayed."""
        if self.steps_due >= 1:
            self.steps_due -= 1
            self.trainer.train()
            self.tally.steps += 1


def readings_of(state: RunState, boards: Iterable[Board]) -> list[Reading]:
    """One for each board that has trained since the last call."""
    seconds, evaluations = round(state.seconds, 1), state.evaluations
    return [
        Reading(seconds, evaluations, board.size, board.tally.games, board.tally.steps, losses)
        for board in boards
        if (losses := board.trainer.take_losses())
    ]


class Loop:
    def __init__(self, state: RunState, optimiser: Optimiser, device: Device, threads: int) -> None:
        self._state, self._optimiser = state, optimiser
        self._schedule = FROM_TRAINED if state.origin else FROM_RANDOM
        is_trained = state.origin is not None or state.steps > 0
        self._fill = state.settings.fill or (FILL_WHEN_TRAINED if is_trained else FILL_WHEN_RANDOM)
        seeds = random.Random(f"{state.settings.seed} {state.evaluations}")  # new after a resume
        torch.manual_seed(seeds.getrandbits(63))

        def games_on(board: Board) -> Games:
            layout = Layout(board.size, reads=state.model_version >= VERSION_TAUGHT)
            seed = seeds.getrandbits(64)
            return Games(layout, board.share, optimiser.player, device, threads=threads, seed=seed)

        self._boards = [self._new_board(size, device) for size in state.settings.sizes]
        self._main = self._boards[0]
        turns = zip_longest([self._main] * self._main.share.pools, self._boards[1:])
        self._rotation = [(board, games_on(board)) for pair in turns for board in pair if board]

    def go_round(self) -> None:
        progress = self._state.progress
        self._optimiser.rate.fill_(self._schedule.rate_at(progress, self._state.steps))
        for board, games in self._rotation:
            if board is self._main or progress >= self._schedule.other_boards_from:
                games.advance(board.share.simulations or self._schedule.simulations_at(progress))
                self._harvest(board, games)
                games.ask_network()
                self._state.evaluations += games.count
                board.train_if_due()

    def take_readings(self) -> list[Reading]:
        return readings_of(self._state, self._boards)

    def _new_board(self, size: int, device: Device) -> Board:
        settings = self._state.settings
        is_main = size == settings.sizes[0]
        share = board_share(size, is_main=is_main, games=settings.games, batch=settings.batch)
        trainer = Trainer(Layout(size), share, self._optimiser, device)
        return Board(size, share, trainer, self._state.boards.setdefault(size, BoardTally()))

    def _harvest(self, board: Board, games: Games) -> None:
        if (gathered := games.harvest()) is None:
            return
        harvest, examples = gathered
        board.trainer.replay.add(examples)
        board.tally.games += harvest.games
        board.tally.moves += harvest.moves
        board.tally.examples += harvest.examples
        fill = self._fill if board is self._main else min(self._fill, FILL_WHEN_RANDOM)
        if board.holds(fill) and self._main.holds(self._fill):
            board.steps_due += harvest.examples * self._state.settings.reuse / board.share.batch
