"""The network's weights as tensors, named and laid out as in the model file."""

import math

import torch

from train.model_file import Model, Shape

Weights = dict[str, torch.Tensor]

# Against He's initialisation. With no normalisation, training stays stable only if each block and
# each output starts by doing little.
GAINS = {"pool": 0.05, "head": 0.7, "point": 0.05, "hidden": 0.5, "whole": 0.05}
SECOND_LAYER_GAIN = 0.1
STEM_FAN_IN = 40  # most inputs are 0


def random_weights(shape: Shape) -> Weights:
    fans = {"stem": STEM_FAN_IN, "tower": 9 * shape.width}
    weights = {}
    for name, dimensions in shape.arrays().items():
        spread = GAINS.get(name, 1) * math.sqrt(2 / fans.get(name, dimensions[-1]))
        is_bias = name.endswith("_bias")
        weights[name] = torch.zeros(dimensions) if is_bias else torch.randn(dimensions) * spread
    weights["tower"][1::2] *= SECOND_LAYER_GAIN
    return weights


def weights_from_model(model: Model) -> Weights:
    arrays = model.without_unread_planes().arrays
    return {
        name: torch.tensor(arrays[name], dtype=torch.float32).view(dimensions)
        for name, dimensions in model.shape.arrays().items()
    }


def model_from_weights(shape: Shape, weights: Weights, version: int = 1) -> Model:
    arrays = {name: tensor.flatten().tolist() for name, tensor in weights.items()}
    return Model(shape, arrays, version)
