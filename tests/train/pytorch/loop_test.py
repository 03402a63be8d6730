"""The whole loop through the command line: learn, be killed, resume, export, win, meet the gate."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from tests.train.pytorch.agreement import disagreement
from tests.train.support import NEFES, FolderTest
from train.checkpoint import read_checkpoint
from train.files import SHIPPED_MODEL
from train.gate.programs import MatchPlan, Player, play_match
from train.gate.trial import EXIT_REFUSED
from train.model_file import read_model
from train.state import RunState

TRAIN = [sys.executable, "-m", "train"]
TINY_RUN = ["--blocks=2", "--width=16", "--hidden=32", "--sizes=5", "--games=64", "--batch=64"]

# A group in each top corner has one eye. A network that misreads them spares the gate its matches.
TWO_DEAD_GROUPS = b"""(;GM[1]SZ[9]KM[5.5]
AB[ea][eb][ec][ed][ee][ef][eg][eh][ei][ae][be][ce][de][cg][bg][ha][hb][hc][ic]
AW[fa][fb][fc][fd][fe][ff][fg][fh][fi][gf][hf][if][hh][ab][bb][cb][ca])"""


class LoopTest(FolderTest):
    def learn(self, *options: str) -> list[str]:
        return [*TRAIN, "learn", str(self.folder / "run"), "--threads=1", *options]

    def saved_state(self) -> RunState:
        return read_checkpoint(self.folder / "run" / "checkpoint.zip").state

    def stop_after_a_step(self, command: list[str], stop: signal.Signals) -> int:
        """Sends the signal once the run reports a training step. Returns its exit status."""
        # A shell's background job ignores SIGINT, and the run would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
            assert run.stdout
            self.assertTrue(any("policy" in line for line in run.stdout))
            run.send_signal(stop)
            run.stdout.read()
        return run.returncode

    def test_a_tiny_network_comes_to_beat_its_starting_point(self) -> None:
        command = self.learn(*TINY_RUN, "--evaluations=1.5e6", "--fill=20")
        self.assertEqual(self.stop_after_a_step([*command, "--save-every=0.2"], signal.SIGKILL), -9)
        killed = self.saved_state()
        self.assertTrue(killed.steps > 0 and killed.progress < 0.5)
        subprocess.run([*command, "--save-every=10"], check=True)
        self.assertEqual(self.saved_state().readings[: len(killed.readings)], killed.readings)

        run = self.folder / "run"
        first, *_, last = map(json.loads, (run / "losses.jsonl").read_text().splitlines())
        self.assertLess(sum(last["losses"].values()), 0.8 * sum(first["losses"].values()))

        exact, fast = (disagreement(run / "net.bin", 5, kernel) for kernel in ("scalar", ""))
        print(f"The engine differs from PyTorch by {exact:.6f}; its fastest kernel by {fast:.3f}")
        self.assertTrue(exact < 1e-3 and fast < 0.1)

        plan = MatchPlan(size=5, komi=5.5, elo=(0, 100), most_games=200, effort=("--visits", "8"))
        result = play_match(Player(NEFES, run / "net.bin"), Player(NEFES, run / "start.bin"), plan)
        print(result)
        self.assertEqual((result.decision, result.faults), ("elo1", 0))
        self.assert_the_gate_refuses(run / "net.bin")

    def assert_the_gate_refuses(self, candidate: Path) -> None:
        model = self.write("model.bin", SHIPPED_MODEL.read_bytes())
        corpus = self.write_corpus(endings="A8 B8 C8 C9 H7 H8 H9 J7\t-")
        self.write("corpus/scoring/end.sgf", TWO_DEAD_GROUPS)
        options = [f"--model={model}", f"--corpus={corpus}"]
        self.assertEqual(subprocess.call([*TRAIN, "gate", candidate, *options]), EXIT_REFUSED)
        self.assertEqual(model.read_bytes(), SHIPPED_MODEL.read_bytes())

    def test_a_pack_learns_from_its_teacher_elsewhere_and_stops_in_time(self) -> None:
        pack = self.folder / "pack.tar.gz"
        subprocess.run([*TRAIN, "pack", pack, SHIPPED_MODEL], check=True)
        subprocess.run(["tar", "-xf", pack, "-C", self.folder], check=True)
        small = [*TINY_RUN, "--fill=2", "--save-every=0.5", "--threads=1", "--stop-after=6"]
        command = ["train/run", "learn", "../run", f"--teacher={SHIPPED_MODEL.name}", *small]
        steps = [0]
        for _ in range(2):
            subprocess.run(command, cwd=self.folder / "nefes-training", check=True)
            self.assertGreater(self.saved_state().steps, steps[-1])
            steps.append(self.saved_state().steps)
        first, *_, last = (each.losses for each in self.saved_state().readings)
        self.assertLess(last["policy"], first["policy"])
        self.assertLess(self.saved_state().progress, 0.1)
        self.assertLess(disagreement(self.folder / "run" / "net.bin", 5, "scalar"), 1e-3)

    def test_a_missing_gpu_is_a_failure(self) -> None:
        hidden = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}
        command = self.learn(*TINY_RUN, "--device=cuda")
        run = subprocess.run(command, env=hidden, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 1)
        self.assertIn("cannot use a GPU", run.stderr)

    def test_the_shipped_network_trains_on_and_an_interrupt_saves(self) -> None:
        small = ["--sizes=3", "--games=4", "--batch=8", "--fill=1", "--save-every=0.5"]
        command = self.learn(f"--from={SHIPPED_MODEL}", *small)
        self.assertEqual(self.stop_after_a_step(command, signal.SIGINT), 128 + signal.SIGINT)
        self.assertGreater(self.saved_state().steps, 0)
        run = self.folder / "run"
        self.assertEqual((run / "start.bin").read_bytes(), SHIPPED_MODEL.read_bytes())
        before, after = (
            read_model(run / name).arrays["tower"] for name in ("start.bin", "net.bin")
        )
        self.assertLess(max(abs(a - b) for a, b in zip(before, after, strict=True)), 0.01)
