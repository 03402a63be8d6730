"""Compares the engine's evaluation of a model file with PyTorch's."""

import json
import os
import subprocess
from pathlib import Path

import torch

from train.files import BUILD
from train.learner.reference import outputs_for
from train.learner.weights import weights_from_model
from train.model_file import read_model


def disagreement(model: Path, size: int, kernel: str) -> float:
    """The greatest difference between any output of the engine and PyTorch's."""
    command = [str(BUILD / "train" / "probe"), str(model), str(size)]
    lines = subprocess.check_output(command, env={**os.environ, "NEFES_KERNEL": kernel})
    weights, differences = weights_from_model(read_model(model)), []
    for engine in map(json.loads, lines.splitlines()):
        engine["logits"].append(engine["pass_logit"])
        for name, output in outputs_for(weights, engine["planes"], engine["komi"]).items():
            differences.append((output - torch.tensor(engine[name])).abs().max())
    return float(torch.stack(differences).max())
