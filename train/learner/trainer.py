"""Training on one board size, kept in step with the examples that arrive."""

import torch

from train.learner.device import Device
from train.learner.losses import weighted_losses
from train.learner.network import cast_for_training, encode, predict
from train.learner.optimiser import Optimiser
from train.learner.replay import Replay
from train.pool import Layout
from train.schedule import BoardShare
from train.state import LOSS_NAMES


class Trainer:
    def __init__(
        self, layout: Layout, share: BoardShare, optimiser: Optimiser, device: Device
    ) -> None:
        self._taught = share.pools == 0
        # Self-play's old examples come from a weaker network, but a teacher's never age.
        recent_share = 0.6 if self._taught else 1 / 8
        self.replay = Replay(layout, share.capacity, share.batch, device, recent_share)
        self._optimiser, self._dtype = optimiser, device.train_type
        self._loss_sums = torch.zeros(len(LOSS_NAMES), device=device.name)
        self._steps_summed = 0
        self._repeat_step = device.repeatable(self._step)

    def train(self) -> None:
        self._repeat_step()
        self._steps_summed += 1

    def take_losses(self) -> dict[str, float]:
        """The means since the last call; empty if there was no step."""
        if self._steps_summed == 0:
            return {}
        means = (self._loss_sums / self._steps_summed).tolist()
        self._loss_sums.zero_()
        self._steps_summed = 0
        return dict(zip(LOSS_NAMES, means, strict=True))

    def _step(self) -> None:
        batch = self.replay.draw()
        weights = cast_for_training(self._optimiser.weights, self._dtype)
        prediction = predict(weights, encode(batch.bits, batch.komi, self._dtype))
        losses = weighted_losses(prediction, batch, taught=self._taught)
        self._optimiser.step(losses.sum())
        self._loss_sums += losses.detach()
