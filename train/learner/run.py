"""A run from start or checkpoint to its end, and the files that it keeps in its folder."""

import math
import signal
import time
from pathlib import Path

import torch

from train.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
from train.curves import loss_curves, progress_lines, readings_table
from train.errors import TrainingError
from train.files import sole_use, write_whole
from train.learner.device import Device, find_device
from train.learner.lessons import Lessons
from train.learner.loop import Loop
from train.learner.optimiser import Optimiser
from train.learner.weights import model_from_weights, random_weights, weights_from_model
from train.model_file import read_model
from train.request import Request
from train.state import RunState

CHECKPOINT = "checkpoint.zip"


def learn(request: Request) -> int:
    """Returns the exit status."""
    stop_at = time.monotonic() + request.stop_after
    device = find_device(request.device)
    torch.set_num_threads(1 if device.is_gpu else request.threads)
    folder = request.folder
    with sole_use(folder):
        is_resumed = (folder / CHECKPOINT).exists()
        state, optimiser = (_resume if is_resumed else _begin)(request, device)
        kind: type[Loop] | type[Lessons] = Lessons if state.settings.teacher else Loop
        loop = kind(state, optimiser, device, request.threads)
        stops = _catch_stops()
        _save(folder, state, optimiser)
        print(
            f"{'Resuming' if is_resumed else 'Starting'} {folder} at {min(state.progress, 1):.0%}: "
            f"{state.shape.blocks} blocks of {state.shape.width} channels, on {device.name}",
            flush=True,
        )
        while state.progress < 1 and not stops and time.monotonic() < stop_at:
            report = _work_a_spell(state, loop, stops, stop_at)
            _save(folder, state, optimiser)
            print(report, flush=True)
    if stops or state.progress < 1:
        print("Stopped and saved. The same command resumes.")
        return 128 + stops[0] if stops else 0
    print(f"The schedule is complete, and the network is {folder / 'net.bin'}.")
    if state.steps == 0:
        print("It is unchanged: too few examples came for a training step. Give it longer.")
    return 0


def _begin(request: Request, device: Device) -> tuple[RunState, Optimiser]:
    model = read_model(request.origin) if request.origin else None
    if (request.folder / "net.bin").exists():
        raise TrainingError(
            f"{request.folder} has a net.bin but no {CHECKPOINT}; to go on from that network, "
            "give a new folder and --from"
        )
    state = request.new_state(model, has_gpu=device.is_gpu)
    torch.manual_seed(state.settings.seed)
    weights = weights_from_model(model) if model else random_weights(state.shape)
    start = model or model_from_weights(state.shape, weights, state.model_version)
    write_whole(request.folder / "start.bin", start.to_bytes())
    return state, Optimiser(weights, device)


def _resume(request: Request, device: Device) -> tuple[RunState, Optimiser]:
    checkpoint = read_checkpoint(request.folder / CHECKPOINT)
    state = request.resumed_state(checkpoint.state)
    optimiser = Optimiser(random_weights(state.shape), device)
    optimiser.restore(checkpoint.tensors)
    return state, optimiser


def _catch_stops() -> list[int]:
    """The list gets each signal that asks the run to stop."""
    stops: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda caught, _: stops.append(caught))
    return stops


def _work_a_spell(state: RunState, loop: Loop | Lessons, stops: list[int], stop_at: float) -> str:
    """Plays and trains until it is time to save, and says how that went."""
    began, seconds_before, evaluations_before = time.monotonic(), state.seconds, state.evaluations
    while True:
        loop.go_round()
        spent = time.monotonic() - began
        state.seconds = seconds_before + spent
        if stops or state.progress >= 1 or spent >= min(state.settings.save_every, stop_at - began):
            break
    readings = loop.take_readings()
    if not all(math.isfinite(loss) for each in readings for loss in each.losses.values()):
        raise TrainingError("the losses are no longer finite; the last good checkpoint is kept")
    state.readings += readings
    return progress_lines(state, (state.evaluations - evaluations_before) / spent, readings)


def _save(folder: Path, state: RunState, optimiser: Optimiser) -> None:
    """The checkpoint goes first, as the rest can be made from it; but not if the export fails."""
    export = model_from_weights(state.shape, optimiser.average, state.model_version).to_bytes()
    write_checkpoint(folder / CHECKPOINT, Checkpoint(state, optimiser.to_bytes()))
    write_whole(folder / "net.bin", export)
    write_whole(folder / "losses.jsonl", readings_table(state.readings).encode())
    write_whole(folder / "losses.svg", loss_curves(state.readings).encode())
