"""Model files and checkpoints: what is written comes back, and what is wrong is named."""

import io
import math
import random
import subprocess
import sys
import zipfile
from contextlib import suppress
from dataclasses import replace

from tests.train.support import NEFES, TINY, FolderTest, random_model
from train.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
from train.errors import TrainingError
from train.files import SHIPPED_MODEL, sole_use
from train.gate.programs import Player, converse
from train.model_file import HEADER, Shape, read_model
from train.state import BoardTally, Reading, RunState, Settings


class ModelFileTest(FolderTest):
    def test_the_shipped_model_is_written_back_byte_for_byte(self) -> None:
        self.assertEqual(read_model(SHIPPED_MODEL).to_bytes(), SHIPPED_MODEL.read_bytes())

    def test_the_engine_loads_every_shape(self) -> None:
        for shape in (TINY, Shape(3, 5, 1), Shape(4, 16, 24), Shape(7, 1, 3)):
            model = random_model(1, shape)
            path = self.write("net.bin", model.to_bytes())
            self.assertEqual(read_model(path), model)
            reply = converse(Player(NEFES, path).gtp("--visits=1"), ["genmove b"]).replies[0]
            self.assertRegex(reply, r"^([A-T]\d+|pass)$")

    def test_both_readers_refuse_a_bad_file_by_name(self) -> None:
        good = random_model(1).to_bytes()
        for cause, contents in (
            ("not a nefes network", b"PK" + good),
            ("cut off", good[: HEADER.size - 1]),
            ("cut off", good[:-1]),
            ("damaged", good + b"\0\0"),
            ("damaged", good[:12] + b"\xff" * 4 + good[16:]),
            ("damaged", good[:100] + b"\0\x7c" + good[102:]),
            ("damaged", good[:100] + bytes([good[100] ^ 1]) + good[101:]),
            ("needs a newer nefes", good[:8] + b"\3" + good[9:]),
        ):
            path = self.write("bad.bin", contents)
            with self.assertRaisesRegex(TrainingError, f"bad.bin.*{cause}"):
                read_model(path)
            with self.assertRaisesRegex(TrainingError, f"bad.bin.*{cause}"):
                converse(Player(NEFES, path).gtp(), ["name"])

    def test_weights_that_have_blown_up_are_not_exported(self) -> None:
        model = random_model(1)
        for wrong in (math.nan, math.inf, -1e5):
            with self.assertRaisesRegex(TrainingError, "whole_bias"):
                replace(model, arrays={**model.arrays, "whole_bias": [0, 0, wrong, 0]}).to_bytes()


STATE = RunState(
    shape=TINY,
    origin=None,
    settings=Settings(sizes=(7, 9), seconds=None, evaluations=1000),
    seconds=2.5,
    evaluations=250,
    boards={7: BoardTally(1, 2, 3, 4)},
    readings=[Reading(2.5, 250, 7, 1, 4, {"policy": 1.5})],
)

# As the first release wrote it. Every later one must read it.
STATE_IN_FORMAT_1 = """{"shape": {"blocks": 1, "width": 8, "hidden": 8}, "origin": null,
"settings": {"sizes": [7, 9], "seconds": null, "evaluations": 1000, "games": 2048, "batch": 1024,
"reuse": 3.5, "fill": null, "save_every": 30, "seed": 0}, "seconds": 2.5, "evaluations": 250,
"boards": {"7": {"games": 1, "moves": 2, "examples": 3, "steps": 4}}, "readings": [{"seconds": 2.5,
"evaluations": 250, "size": 7, "games": 1, "steps": 4, "losses": {"policy": 1.5}}]}"""

# The system kills it once it has written half a file.
WRITER_THAT_DIES = """
import pathlib, resource, signal, sys
from train.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
path = pathlib.Path(sys.argv[1])
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
write_checkpoint(path, Checkpoint(read_checkpoint(path).state, bytes(10000)))
"""


def zipped(version: str) -> bytes:
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w") as archive:
        archive.writestr("version", version)
        archive.writestr("state.json", STATE_IN_FORMAT_1)
        archive.writestr("tensors.pt", b"tensors")
    return contents.getvalue()


class CheckpointTest(FolderTest):
    def test_the_first_format_opens_and_a_newer_one_is_named(self) -> None:
        self.assertEqual(
            read_checkpoint(self.write("a", zipped("1"))), Checkpoint(STATE, b"tensors")
        )
        with self.assertRaisesRegex(TrainingError, "format 3 and needs a newer nefes"):
            read_checkpoint(self.write("b", zipped("3")))

    def test_damage_never_passes_for_another_checkpoint(self) -> None:
        good, draw = zipped("1"), random.Random(1).randrange
        for at in range(0, len(good), 3):
            with self.assertRaisesRegex(TrainingError, "cut off or damaged"):
                read_checkpoint(self.write("cut", good[:at]))
            flipped = good[:at] + bytes([good[at] ^ 1 << draw(8)]) + good[at + 1 :]
            with suppress(TrainingError):  # a changed date, say, does no harm
                read = read_checkpoint(self.write("flipped", flipped))
                self.assertEqual(read, Checkpoint(STATE, b"tensors"))

    def test_a_kill_in_mid_write_leaves_the_last_checkpoint(self) -> None:
        path, first = self.folder / "checkpoint.zip", Checkpoint(STATE, b"first")
        write_checkpoint(path, first)
        self.assertLess(subprocess.call([sys.executable, "-Bc", WRITER_THAT_DIES, path]), 0)
        self.assertIn(5000, [each.stat().st_size for each in self.folder.iterdir()])
        self.assertEqual(read_checkpoint(path), first)

        write_checkpoint(path, Checkpoint(STATE, b"next"))
        self.assertEqual(read_checkpoint(path).tensors, b"next")
        self.assertEqual(list(self.folder.iterdir()), [path])

    def test_two_runs_cannot_share_a_folder(self) -> None:
        with sole_use(self.folder), self.assertRaisesRegex(TrainingError, "in use"):
            self.enterContext(sole_use(self.folder))
        self.enterContext(sole_use(self.folder))
