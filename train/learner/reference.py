"""PyTorch's outputs for single positions, in the terms that the engine's tests compare with."""

import json
from collections.abc import Sequence
from pathlib import Path

import torch

from train.files import write_whole
from train.learner.network import encode, predict
from train.learner.weights import Weights, weights_from_model
from train.model_file import read_model

DECIMALS = 4


def outputs_for(weights: Weights, planes: Sequence[int], komi: float) -> dict[str, torch.Tensor]:
    """`komi` is the side to move's. The last logit is the pass."""
    bits = torch.tensor([planes]).to(torch.int16)  # the last plane wraps into the sign
    out = predict(weights, encode(bits, torch.tensor([float(komi)]), torch.float32))
    return {
        "win": out.win[0].sigmoid(),
        "lead": out.lead[0],
        "logits": out.policy[0],
        "ownership": (out.ownership[0] / 2).tanh(),
    }


def rewrite_reference(model: Path, reference: Path) -> None:
    """Keeps each line's position, and replaces its outputs with those of `model`."""
    weights = weights_from_model(read_model(model))
    lines = []
    for line in reference.read_text().splitlines():
        position = json.loads(line)
        komi = position["komi"] if len(position["moves"]) % 2 else -position["komi"]
        for name, output in outputs_for(weights, position["planes"], komi).items():
            position[name] = output.double().round(decimals=DECIMALS).tolist()
        lines.append(json.dumps(position, separators=(",", ":")) + "\n")
    write_whole(reference, "".join(lines).encode())
