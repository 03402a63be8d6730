"""One pool of self-play games, with the buffers that carry its questions to the network."""

import torch

from train.learner.device import Device, Fence
from train.learner.network import encode, predict
from train.learner.weights import Weights
from train.pool import Harvest, Layout, Pool, PoolSettings
from train.schedule import BoardShare

BATCHES_A_HARVEST = 4  # each harvest makes the CPU wait for the GPU


class Games:
    def __init__(
        self,
        layout: Layout,
        share: BoardShare,
        player: Weights,
        device: Device,
        *,
        threads: int,
        seed: int,
    ) -> None:
        self.count = share.games
        self._player, self._device = player, device
        self._enough = BATCHES_A_HARVEST * share.batch
        capacity = self._enough + layout.longest_game
        self._bits = device.host_buffer(self.count, layout.points, dtype=torch.int16)
        self._komi = device.host_buffer(self.count)
        self._results = device.host_buffer(self.count, layout.result_length)
        self._examples = torch.zeros(capacity, layout.example_length)
        arrays = (self._bits, self._komi, self._results, self._examples)
        addresses = (each.data_ptr() for each in arrays)
        self._pool = Pool(
            PoolSettings(layout.size, self.count, threads, capacity, seed, *addresses, layout.reads)
        )
        self._answered = Fence(device)
        self._repeat_evaluation = device.repeatable(self._evaluate)

    def advance(self, simulations: int) -> None:
        """Takes every game to its next question, once the last has been answered."""
        self._answered.wait()
        self._pool.step(simulations)

    def harvest(self) -> tuple[Harvest, torch.Tensor] | None:
        """The finished games and their examples, if there are enough. Use them before `advance`."""
        if self._pool.examples_waiting < self._enough:
            return None
        harvest = self._pool.harvest()
        return harvest, self._examples[: harvest.examples]

    def ask_network(self) -> None:
        """On a GPU this returns at once, and the CPU is free for another pool."""
        self._repeat_evaluation()
        self._answered.place()

    def _evaluate(self) -> None:
        device = self._device
        bits = self._bits.to(device.name, non_blocking=True)
        komi = self._komi.to(device.name, non_blocking=True)
        out = predict(self._player, encode(bits, komi, device.play_type), fused=device.is_gpu)
        results = torch.cat([out.policy, out.win[:, None], out.lead[:, None]], 1)
        self._results.copy_(results, non_blocking=True)
