"""The command line of train/run."""

import argparse
import math
import os
import shlex
from collections.abc import Callable
from pathlib import Path

from train.files import BUILD, ROOT, SHIPPED_MODEL
from train.model_file import LIMITS, Shape


def parse_command_line() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="train/run", description="See docs/training.md.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    _learn_options(command("learn", "start or resume training, by self-play or from a teacher"))
    blend = command("blend", "average the weights of networks that grew from one start")
    blend.add_argument("models", type=Path, nargs="+", metavar="MODEL", help="twice counts double")
    blend.add_argument("--output", type=Path, required=True, metavar="FILE", help="to write")
    _gate_options(command("gate", "replace the shipped network, if a new one proves better"))
    pack = command("pack", "bundle what learn needs, for a machine with only Python and PyTorch")
    pack.add_argument("archive", type=Path, help="the .tar.gz to write")
    pack.add_argument("extras", type=Path, nargs="*", metavar="FILE", help="a teacher, or a run")
    _pace_options(command("pace", "time the C half of self-play, without a network"))
    _reference_options(command("reference", "renew the outputs that the engine's tests expect"))
    check = command("check", "prove the whole loop on one CPU thread")
    check.add_argument("patterns", nargs="*", metavar="WORD", help="only tests so named")
    return parser.parse_args()


def _number(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= float(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least:g} to {most:g}")
        return float(text)

    return number


def _whole(least: float, most: float) -> Callable[[str], int]:
    """Takes 2e9 as well."""

    def number(text: str) -> int:
        value = _number(least, most)(text)
        if not value.is_integer():
            raise argparse.ArgumentTypeError(f"{text} is not a whole number")
        return int(value)

    return number


def _board_sizes(text: str) -> tuple[int, ...]:
    try:
        return tuple(dict.fromkeys(map(_whole(2, 19), text.split(","))))
    except ValueError:
        raise argparse.ArgumentTypeError(f"'{text}' is not a list such as 9,13,19") from None


def _absolute(path: str) -> str:
    return str(Path(path).absolute())


def _threads_option(parser: argparse.ArgumentParser) -> None:
    cores = min(len(os.sched_getaffinity(0)), 16)
    parser.add_argument("--threads", type=_whole(1, 256), default=cores, help=f"({cores})")


def _learn_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="holds the run; resumed if it has a checkpoint")
    _threads_option(parser)
    add = parser.add_argument
    add(
        "--device", choices=("cuda", "cpu"), help="fail without it (cuda, if the machine has a GPU)"
    )
    add("--stop-after", type=_number(0.1, 1e9), default=math.inf, metavar="S", help="save and stop")

    add = parser.add_argument_group("the network of a new run").add_argument
    add("--from", dest="origin", type=Path, metavar="MODEL", help="instead of random weights")
    for name, most in LIMITS.items():
        add(f"--{name}", type=_whole(1, most), metavar="N", help=f"({getattr(Shape(), name)})")

    settings = parser.add_argument_group("settings, which a resumed run keeps unless given again")
    add = settings.add_mutually_exclusive_group().add_argument
    add("--seconds", type=_number(1, 1e9), metavar="S", help="the whole schedule's length (1440)")
    add("--evaluations", type=_whole(1, 1e15), metavar="N", help="the same, but repeatable")
    add = settings.add_argument
    add("--teacher", type=_absolute, metavar="MODEL", help="learn its answers; no self-play")
    add("--sizes", type=_board_sizes, metavar="LIST", help="boards, the main one first (9,13,19)")
    add("--games", type=_whole(1, 65536), metavar="N", help="in each pool (GPU 2048, CPU 128)")
    add("--batch", type=_whole(8, 65536), metavar="N", help="examples a step (GPU 1024, CPU 128)")
    add("--reuse", type=_number(0.1, 100), metavar="X", help="times each is trained on (3.5)")
    add("--fill", type=_whole(1, 5000), metavar="N", help="batches to collect first (20 or 400)")
    add("--save-every", type=_number(0.01, 1e6), metavar="S", help="seconds between saves (30)")
    add("--seed", type=_whole(0, 1e15), metavar="N", help="(0)")


def _gate_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("candidate", type=Path, help="a model file")
    add("--corpus", type=Path, required=True, metavar="FOLDER", help="with scoring/ and tactics/")
    add("--peer", type=shlex.split, metavar="COMMAND", help="KataGo b6c96, speaking GTP")
    add("--large-boards", action="store_true", help="try it as the network for 15×15 and up")
    add("--model", type=Path, help="to beat and replace (the shipped one)")
    add("--nefes", type=Path, default=BUILD / "nefes", help="the program (build/nefes)")
    add("--keep-going", action="store_true", help="run every check, even after one fails")
    add("--dry-run", action="store_true", help="replace nothing")


def _pace_options(parser: argparse.ArgumentParser) -> None:
    _threads_option(parser)
    parser.add_argument("--size", type=_whole(2, 19), default=9, help="(9)")
    parser.add_argument("--games", type=_whole(1, 65536), default=2048, help="(2048)")
    parser.add_argument("--steps", type=_whole(1, 1e9), default=4000, help="(4000)")


def _reference_options(parser: argparse.ArgumentParser) -> None:
    reference = ROOT / "tests" / "net" / "reference.jsonl"
    parser.add_argument("--model", type=Path, default=SHIPPED_MODEL, help="(the shipped one)")
    parser.add_argument("--file", type=Path, default=reference, help="(tests/net/reference.jsonl)")
