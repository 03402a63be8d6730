"""Our model file (src/net/nefes/model.h), read and written without PyTorch."""

import math
import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from train.errors import TrainingError

MAGIC = b"NEFESNET"
VERSION = 2
VERSION_TAUGHT = 2  # the same arrays; it takes all the planes, and is calibrated
PLANES = 16
FIRST_READING_PLANE = 12
BLOCKS_PER_POOL = 3
LIMITS = {"blocks": 128, "width": 512, "hidden": 4096}
HEADER = struct.Struct("<8s5I")
LARGEST_HALF = 65504.0


@dataclass(frozen=True)
class Shape:
    blocks: int = 10
    width: int = 64
    hidden: int = 128

    def arrays(self) -> dict[str, tuple[int, ...]]:
        """The dimensions of each array, in the order of the file."""
        layers, width = 2 * self.blocks, self.width
        return {
            "stem": (width, 3, 3, PLANES),
            "stem_bias": (width,),
            "tower": (layers, width, 3, 3, width),
            "tower_bias": (layers, width),
            "pool": ((self.blocks - 1) // BLOCKS_PER_POOL, width, 2 * width),
            "head": (width, width),
            "head_bias": (width,),
            "point": (8, width),
            "point_bias": (8,),
            "hidden": (self.hidden, 3 * width),
            "hidden_bias": (self.hidden,),
            "whole": (4, self.hidden),
            "whole_bias": (4,),
        }


@dataclass(frozen=True)
class Model:
    shape: Shape
    arrays: Mapping[str, Sequence[float]]  # each flat, row by row
    version: int = 1

    def without_unread_planes(self) -> "Model":
        """Version 1 never saw the last planes, so their weights are noise: this makes them 0."""
        if self.version >= VERSION_TAUGHT:
            return self
        stem = [
            weight if i % PLANES < FIRST_READING_PLANE else 0.0
            for i, weight in enumerate(self.arrays["stem"])
        ]
        return replace(self, arrays={**self.arrays, "stem": stem})

    def to_bytes(self) -> bytes:
        shape = self.shape
        parts = [HEADER.pack(MAGIC, self.version, shape.blocks, shape.width, PLANES, shape.hidden)]
        for name, dimensions in shape.arrays().items():
            numbers = self.arrays[name]
            if not all(abs(number) <= LARGEST_HALF for number in numbers):
                raise TrainingError(f"the weights of '{name}' do not fit half precision")
            parts.append(struct.pack(f"<{math.prod(dimensions)}e", *numbers))
        contents = b"".join(parts)
        return contents + _seal(contents)


def _seal(contents: bytes) -> bytes:
    return b"ADLER32" + struct.pack("<I", zlib.adler32(contents))


def read_model(path: Path) -> Model:
    contents = path.read_bytes()
    shape = _read_shape(path, contents)
    lengths = {name: math.prod(dimensions) for name, dimensions in shape.arrays().items()}
    expected = HEADER.size + 2 * sum(lengths.values())
    found, seal = contents[expected:], _seal(contents[:expected])
    if len(contents) < expected or (found and found != seal and seal.startswith(found)):
        raise TrainingError(f"{path} is cut off after {len(contents)} bytes")
    arrays, offset = {}, HEADER.size
    for name, length in lengths.items():
        arrays[name] = struct.unpack_from(f"<{length}e", contents, offset)
        offset += 2 * length
        if not all(map(math.isfinite, arrays[name])):
            raise TrainingError(f"{path} is damaged: a weight of '{name}' is not finite")
    if found not in (b"", seal):
        raise TrainingError(f"{path} is damaged: it does not end with the checksum of its weights")
    return Model(shape, arrays, HEADER.unpack_from(contents)[1])


def _read_shape(path: Path, contents: bytes) -> Shape:
    if not contents.startswith(MAGIC):
        raise TrainingError(f"{path} is not a nefes network")
    if len(contents) < HEADER.size:
        raise TrainingError(f"{path} is cut off inside its header")
    _, version, blocks, width, planes, hidden = HEADER.unpack_from(contents)
    if version > VERSION:
        raise TrainingError(f"{path} has format {version} and needs a newer nefes")
    shape = Shape(blocks, width, hidden)
    within_limits = all(1 <= getattr(shape, name) <= most for name, most in LIMITS.items())
    if version < 1 or planes != PLANES or not within_limits:
        raise TrainingError(f"{path} is damaged: its header is impossible")
    return shape
