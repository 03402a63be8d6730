"""Runs a command of train/run. PyTorch is imported only by those that need it."""

import importlib.util
import os
import signal
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from train.blend import blend
from train.errors import TrainingError
from train.files import LARGE_BOARD_MODEL, ROOT, SHIPPED_MODEL, write_whole
from train.gate.trial import Trial, run_trial
from train.model_file import LIMITS
from train.options import parse_command_line
from train.pace import measure_pace
from train.pack import write_pack
from train.request import Request
from train.state import Settings


def _require_pytorch() -> None:
    if importlib.util.find_spec("torch") is None:
        raise TrainingError(
            f"this needs PyTorch, which {sys.executable} lacks; "
            "set PYTHON to an interpreter that has it (see docs/training.md)"
        )


def _given(options: Namespace, names: Iterable[str]) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _learn(options: Namespace) -> int:
    _require_pytorch()
    from train.learner.run import learn

    settings = _given(options, (each.name for each in fields(Settings)))
    shape = _given(options, LIMITS)
    machine = options.threads, options.device, options.stop_after
    return learn(Request(options.folder, options.origin, shape, settings, *machine))


def _blend(options: Namespace) -> int:
    write_whole(options.output, blend(options.models).to_bytes())
    return 0


def _gate(options: Namespace) -> int:
    trial = Trial(
        program=options.nefes.absolute(),
        candidate=options.candidate,
        present=options.model or (LARGE_BOARD_MODEL if options.large_boards else SHIPPED_MODEL),
        corpus=options.corpus,
        peer=options.peer,
        keeps_going=options.keep_going,
        is_dry_run=options.dry_run,
        is_for_large_boards=options.large_boards,
    )
    return run_trial(trial)


def _pack(options: Namespace) -> int:
    write_pack(options.archive, options.extras)
    return 0


def _pace(options: Namespace) -> int:
    print(measure_pace(options.size, options.games, options.threads, options.steps))
    return 0


def _reference(options: Namespace) -> int:
    _require_pytorch()
    from train.learner.reference import rewrite_reference

    rewrite_reference(options.model, options.file)
    return 0


def _check(options: Namespace) -> int:
    _require_pytorch()
    command = [sys.executable, "-m", "unittest", "discover", "-v", "-s", "tests/train/pytorch"]
    command.append("--pattern=*_test.py")
    command += [f"-k={pattern}" for pattern in options.patterns]
    one_cpu_thread = {"OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}
    return subprocess.call(command, cwd=ROOT, env={**os.environ, **one_cpu_thread})


def main() -> int:
    options = parse_command_line()
    run = {
        "learn": _learn,
        "blend": _blend,
        "gate": _gate,
        "pack": _pack,
        "pace": _pace,
        "reference": _reference,
        "check": _check,
    }
    try:
        return run[options.command](options)
    except (TrainingError, OSError) as error:
        print(f"train/run {options.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


sys.exit(main())
