"""A bundle that trains on a machine with Python and PyTorch, but no compiler or network."""

import io
import tarfile
from collections.abc import Sequence
from pathlib import Path

from train.files import ROOT, write_whole

CONTENTS = ("train/run", "train/**/*.py", "models/*.bin")
BUILT = ("build/train/libselfplay.so", "build/train/label")


def write_pack(archive: Path, extras: Sequence[Path]) -> None:
    """It unpacks into the folder nefes-training, with the `extras` at its top."""
    own = [path for pattern in CONTENTS for path in sorted(ROOT.glob(pattern))]
    own += [ROOT / name for name in BUILT]
    contents = io.BytesIO()
    with tarfile.open(fileobj=contents, mode="w:gz", dereference=True, compresslevel=1) as pack:
        for path in own:
            pack.add(path, f"nefes-training/{path.relative_to(ROOT)}")
        for path in extras:
            pack.add(path, f"nefes-training/{path.name}")
    write_whole(archive, contents.getvalue())
