"""The learner's parts, each against something known to be right."""

import json
import math
import subprocess
import sys
import unittest
from unittest.mock import MagicMock, patch

import torch

from tests.train.pytorch.agreement import disagreement
from tests.train.support import FolderTest, random_model
from train.files import BUILD, LARGE_BOARD_MODEL, ROOT, SHIPPED_MODEL
from train.learner.device import Device
from train.learner.loop import Loop
from train.learner.network import RECENT_MOVE_BITS, encode, predict
from train.learner.optimiser import Optimiser, orthogonalised
from train.learner.reference import rewrite_reference
from train.learner.replay import Replay
from train.learner.trainer import Trainer
from train.learner.weights import random_weights
from train.model_file import Shape
from train.pool import Layout
from train.schedule import board_share
from train.state import RunState, Settings

CPU = Device("cpu")
SMALL = Shape(blocks=4, width=8, hidden=8)  # deep enough to pool


class AgreementTest(FolderTest):
    def test_the_engine_computes_what_pytorch_does(self) -> None:
        odd = self.write("odd.bin", random_model(1, Shape(7, 12, 5)).to_bytes())
        shipped = (SHIPPED_MODEL, 9), (SHIPPED_MODEL, 19), (LARGE_BOARD_MODEL, 19)
        for model, size in (*shipped, (odd, 2), (odd, 13)):
            self.assertLess(disagreement(model, size, "scalar"), 1e-3)

    def test_the_reference_outputs_can_be_made_again(self) -> None:
        original = (ROOT / "tests" / "net" / "reference.jsonl").read_bytes()
        copy = self.write("reference.jsonl", original)
        rewrite_reference(self.write("other.bin", random_model(1).to_bytes()), copy)
        self.assertNotEqual(copy.read_bytes(), original)
        rewrite_reference(SHIPPED_MODEL, copy)
        for lines in zip(original.splitlines(), copy.read_bytes().splitlines(), strict=True):
            torch.testing.assert_close(*map(_numbers_in, lines), atol=1e-3, rtol=0)


def _numbers_in(line: bytes) -> dict[str, object]:
    return {key: value for key, value in json.loads(line).items() if key != "moves"}


class ReplayTest(unittest.TestCase):
    def test_every_part_of_an_example_turns_together(self) -> None:
        layout = Layout(3)
        points, extras = torch.arange(9.0), torch.tensor([5.5, 1, 2])
        choices = torch.arange(10.0)
        replay = Replay(layout, capacity=4, batch=512, device=CPU)
        replay.add(torch.cat([points + RECENT_MOVE_BITS, choices, choices, points, extras])[None])
        batch = replay.draw()
        for part in (batch.bits & ~RECENT_MOVE_BITS, batch.policy[:, :9], batch.reply[:, :9]):
            self.assertTrue(torch.equal(part.float(), batch.owners))
        images = {"".join(f"{each:.0f}" for each in row) for row in batch.owners.tolist()}
        turned = {"012345678", "630741852", "876543210", "258147036"}
        self.assertEqual(images, turned | {each[6:] + each[3:6] + each[:3] for each in turned})
        rest = torch.stack(
            [batch.policy[:, 9], batch.reply[:, 9], batch.komi, batch.win, batch.lead]
        )
        self.assertEqual(rest.T.unique(dim=0).tolist(), [[9, 9, 5.5, 1, 2]])
        self.assertAlmostEqual(float((batch.bits[:, 0] < 9).float().mean()), 0.08, delta=0.07)

    def test_only_the_newest_examples_are_drawn(self) -> None:
        layout = Layout(2)
        replay = Replay(layout, capacity=5, batch=256, device=CPU)
        for added, expected in (([0, 1, 2], [0, 1, 2]), ([3, 4, 5, 6], [2, 3, 4, 5, 6])):
            replay.add(torch.tensor(added).float()[:, None].repeat(1, layout.example_length))
            self.assertEqual(replay.draw().lead.unique().tolist(), expected)


class OptimiserTest(unittest.TestCase):
    def step(self, optimiser: Optimiser) -> None:
        optimiser.rate.fill_(1e-2)
        optimiser.step(
            torch.stack([(w - 1).square().sum() for w in optimiser.weights.values()]).sum()
        )

    def test_a_restored_optimiser_takes_the_same_steps(self) -> None:
        first, second = Optimiser(random_weights(SMALL), CPU), Optimiser(random_weights(SMALL), CPU)
        start = {name: each.clone() for name, each in first.player.items()}
        self.step(first)
        second.restore(first.to_bytes())
        self.step(first)
        self.step(second)
        torch.testing.assert_close(first.weights, second.weights, atol=0, rtol=0)
        torch.testing.assert_close(first.player, second.player, atol=0, rtol=0)
        for name, before in start.items():
            self.assertGreater(float((first.player[name] - before).sum()), 0, name)

    def test_muon_evens_out_the_singular_values(self) -> None:
        matrices = torch.randn(2, 8, 72) * torch.logspace(0, 1.5, 8)[:, None]
        values = torch.linalg.svdvals(orthogonalised(matrices, torch.float32))
        self.assertTrue(0.6 < values.min() < values.max() < 1.3)


class GpuPathTest(unittest.TestCase):
    """As much of it as can be tried without a GPU."""

    def test_half_precision_learns_on_several_boards(self) -> None:
        device = Device("cpu", play_type=torch.float16, train_type=torch.bfloat16)
        settings = Settings(sizes=(3, 2), games=40, batch=16, fill=1, reuse=1)
        state = RunState(SMALL, "a trained network, so that both boards start", settings)
        loop = Loop(state, Optimiser(random_weights(SMALL), device), device, threads=2)
        while min(board.steps for board in state.boards.values()) < 2:
            loop.go_round()
        readings = loop.take_readings()
        self.assertEqual([each.size for each in readings], [3, 2])
        self.assertTrue(
            all(0 < loss < math.inf for each in readings for loss in each.losses.values())
        )

    def test_a_step_stays_on_its_device_and_reads_nothing_back(self) -> None:
        # Meta tensors have no values, so what would break a CUDA graph raises here.
        device, layout = Device("meta", torch.float16, torch.bfloat16), Layout(9)
        optimiser = Optimiser(random_weights(Shape()), device)
        trainer = Trainer(layout, board_share(9, is_main=True, games=8, batch=8), optimiser, device)
        trainer.replay.add(torch.zeros(8, layout.example_length))
        with patch("train.learner.optimiser.adamw"):  # its fused kernel has no meta form
            trainer.train()
        bits = torch.zeros(8, layout.points, dtype=torch.int16, device="meta")
        out = predict(optimiser.player, encode(bits, bits[:, 0].float(), device.play_type))
        self.assertEqual((out.policy.shape, out.policy.dtype), ((8, 82), torch.float32))

    def test_a_graph_does_its_work_once_a_call(self) -> None:
        with patch("torch.cuda") as cuda:
            work = MagicMock()
            repeat = Device("cuda").repeatable(work)
            for _ in range(5):
                repeat()
        replays = cuda.CUDAGraph.return_value.replay.call_count
        self.assertEqual((work.call_count, cuda.graph.call_count, replays), (3, 1, 3))


class TypesTest(unittest.TestCase):
    def test_mypy_passes_with_the_real_types_of_pytorch(self) -> None:
        command = [sys.executable, "-m", "mypy", "--config-file=train/pyproject.toml"]
        command += ["--untyped-calls-exclude=torch", f"--cache-dir={BUILD / 'train' / 'mypy'}"]
        self.assertEqual(subprocess.call(command, cwd=ROOT), 0)
