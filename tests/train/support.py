"""What the Python tests share."""

import math
import os
import random
import tempfile
import unittest
from pathlib import Path

from train.files import BUILD
from train.model_file import Model, Shape

NEFES = Path(os.environ.get("NEFES_RELEASE", BUILD / "nefes"))
TINY = Shape(blocks=1, width=8, hidden=8)

# White's corner stone is dead in the first, and its five stones are in atari in the second.
ENDING = """(;GM[1]SZ[9]KM[5.5]
AB[ea][eb][ec][ed][ee][ef][eg][eh][ei][cb][cc][bc][ac]
AW[fa][fb][fc][fd][fe][ff][fg][fh][fi][aa])"""
ATARI = """(;GM[1]SZ[9]KM[5.5]
AB[cd][dd][ed][fd][gd][be][cf][df][ef][ff][gf]
AW[ce][de][ee][fe][ge][hd][hf][hc][hg][gb][gh][ec][eg])"""


class FolderTest(unittest.TestCase):
    """Gives each test an empty folder, whose name has a space in it."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="nefes train ")))

    def write(self, name: str, contents: bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        return path

    def write_corpus(self, endings: str = "A9\t-", problems: str = "H5\t-") -> Path:
        """The arguments are the labels of a position, a line for each copy of it."""
        self.write("corpus/scoring/end.sgf", ENDING.encode())
        self.write("corpus/tactics/atari.sgf", ATARI.encode())
        scoring = ["file\tdead\teither", *(f"end.sgf\t{line}" for line in endings.split("\n"))]
        tactics = ["file\tload_before_move\tto_move\taccepted\tforbidden"]
        tactics += [f"atari.sgf\t1\tblack\t{line}" for line in problems.split("\n")]
        self.write("corpus/scoring/expected.tsv", "\r\n".join(scoring).encode("utf-8-sig"))
        self.write("corpus/tactics/expected.tsv", "\n".join(tactics).encode())
        return self.folder / "corpus"


def random_model(seed: int, shape: Shape = TINY) -> Model:
    """Its weights are exact in half precision."""
    draw = random.Random(seed).randint
    arrays = {
        name: tuple(draw(-32, 32) / 256 for _ in range(math.prod(dimensions)))
        for name, dimensions in shape.arrays().items()
    }
    return Model(shape, arrays)
