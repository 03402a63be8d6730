"""How far a prediction lies from what self-play or a teacher found."""

import math

import torch
from torch.nn import functional

from train.learner.network import Prediction
from train.learner.replay import Batch


def weighted_losses(prediction: Prediction, batch: Batch, *, taught: bool = False) -> torch.Tensor:
    """One number for each of state.LOSS_NAMES. Training lowers their sum.

    A teacher's lead and ownership have none of a played-out game's noise, and so weigh more."""
    points = batch.owners.shape[1]
    lead_unit = 1.5 / math.sqrt(points) if taught else 9 / points
    return torch.stack(
        [
            _policy_loss(prediction.policy, batch.policy),
            0.15 * _policy_loss(prediction.reply, batch.reply),
            (5 if taught else 1.5) * _side_loss(prediction.ownership, batch.owners),
            1.5 * _side_loss(prediction.win, batch.win),
            0.5
            * functional.huber_loss(prediction.lead * lead_unit, batch.lead * lead_unit, delta=0.5),
        ]
    )


def _policy_loss(logits: torch.Tensor, shares: torch.Tensor) -> torch.Tensor:
    """Cross-entropy. A row of zeros, for an unknown reply, costs nothing."""
    return -(shares * logits.log_softmax(1)).sum(1).mean()


def _side_loss(logits: torch.Tensor, sides: torch.Tensor) -> torch.Tensor:
    """`sides` run from -1, the opponent's, to +1."""
    return functional.binary_cross_entropy_with_logits(logits, (sides + 1) / 2)
