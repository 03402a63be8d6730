"""The newest examples of one board size, kept on the device and drawn under random symmetries."""

from dataclasses import dataclass

import torch

from train.learner.device import Device
from train.learner.network import RECENT_MOVE_BITS
from train.pool import Layout

SYMMETRIES = 8
FORGETFUL_SHARE = 0.08  # a position that was set up, not played, has no recent moves


@dataclass(frozen=True)
class Batch:
    """The columns of selfplay/journal.h's examples."""

    bits: torch.Tensor
    policy: torch.Tensor
    reply: torch.Tensor
    owners: torch.Tensor
    komi: torch.Tensor
    win: torch.Tensor
    lead: torch.Tensor


class Replay:
    """A ring. Draws come from a window of the newest examples, which widens as they add up."""

    def __init__(
        self, layout: Layout, capacity: int, batch: int, device: Device, recent_share: float = 1 / 8
    ) -> None:
        self.count = 0
        self._recent_share = recent_share
        self._layout, self._batch, self._device = layout, batch, device.name
        self._rows = torch.empty(capacity, layout.example_length, device=device.name)
        self._symmetries = _symmetric_columns(layout).to(device.name)
        # Tensors, so that a CUDA graph sees them change.
        self._newest = torch.zeros((), dtype=torch.long, device=device.name)
        self._window = torch.ones((), dtype=torch.long, device=device.name)

    def add(self, rows: torch.Tensor) -> None:
        capacity = len(self._rows)
        places = torch.arange(self.count, self.count + len(rows), device=self._device) % capacity
        self._rows[places] = rows.to(self._device)
        self.count += len(rows)
        self._newest.fill_(self.count - 1)
        window = 100 * self._batch + int(self.count * self._recent_share)
        self._window.fill_(min(self.count, capacity, window))

    def draw(self) -> Batch:
        count, device = self._batch, self._device
        ages = (torch.rand(count, device=device) * self._window).long().minimum(self._window - 1)
        rows = self._rows[(self._newest - ages) % len(self._rows)]
        rows = rows.gather(1, self._symmetries[torch.randint(SYMMETRIES, (count,), device=device)])
        bits, policy, reply, owners, *extras = torch.split(rows, self._layout.example_parts, 1)
        komi, win, lead = (extra[:, 0] for extra in extras)
        forgotten = (
            torch.rand(count, 1, device=device) < FORGETFUL_SHARE
        ).short() * RECENT_MOVE_BITS
        return Batch(bits.int().short() & ~forgotten, policy, reply, owners, komi, win, lead)


def _symmetric_columns(layout: Layout) -> torch.Tensor:
    """For each symmetry, the column of an example that each column is taken from."""
    grid = torch.arange(layout.points).view(layout.size, layout.size)
    images = [torch.rot90(side, turns).flatten() for side in (grid, grid.T) for turns in range(4)]
    columns = torch.arange(layout.example_length).repeat(SYMMETRIES, 1)
    start = 0
    for length in layout.example_parts:
        if length >= layout.points:  # begins with a number for each point
            columns[:, start : start + layout.points] = start + torch.stack(images)
        start += length
    return columns
