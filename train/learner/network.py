"""The forward pass: a residual tower without normalisation, for any board size."""

import math
from dataclasses import dataclass

import torch
from torch.nn import functional

from train.learner.weights import Weights
from train.model_file import BLOCKS_PER_POOL, PLANES

KOMI_PLANE, SIZE_PLANE = 10, 11
RECENT_MOVE_BITS = 1 << 7 | 1 << 8


@dataclass(frozen=True)
class Prediction:
    """For the side to move, in single precision. All but the lead are logits."""

    policy: torch.Tensor  # [batch][point, then the pass]
    reply: torch.Tensor  # the opponent's next policy
    ownership: torch.Tensor  # [batch][point]
    win: torch.Tensor  # [batch]
    lead: torch.Tensor  # [batch], in points


def encode(bits: torch.Tensor, komi: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """From int16 plane bits [batch][point] and komi [batch], to an input with channels last."""
    points = bits.shape[1]
    size = math.isqrt(points)
    shifts = torch.arange(PLANES, device=bits.device, dtype=torch.int16)
    planes = (bits[:, :, None] >> shifts & 1).to(dtype)
    planes[:, :, KOMI_PLANE] = (komi * (8 / points))[:, None]
    planes[:, :, SIZE_PLANE].fill_(_size_signal(size))
    return planes.view(-1, size, size, PLANES).permute(0, 3, 1, 2)


def predict(weights: Weights, planes: torch.Tensor, *, fused: bool = False) -> Prediction:
    """`fused` uses cuDNN's fused kernels, which need a GPU and give no gradients."""
    size = planes.shape[2]
    trunk = _by_point(_tower(weights, planes, fused=fused))
    head = functional.linear(trunk, weights["head"], weights["head_bias"]).relu_()
    point = functional.linear(head, weights["point"], weights["point_bias"]).float()
    mean = head.mean(1, dtype=torch.float32)
    summary = torch.cat([mean, head.amax(1).float(), mean * _size_signal(size)], 1)
    hidden = _dense_in_single(weights, "hidden", summary).relu_()
    whole = _dense_in_single(weights, "whole", hidden)
    return Prediction(
        policy=torch.cat([point[:, :, 0], whole[:, 0:1]], 1),
        reply=torch.cat([point[:, :, 1], whole[:, 1:2]], 1),
        ownership=point[:, :, 2],
        win=whole[:, 2],
        lead=whole[:, 3] * (size * size / 8),
    )


def cast_for_training(weights: Weights, dtype: torch.dtype) -> Weights:
    """The last two layers stay in single precision."""
    return {
        name: tensor if name.startswith(("hidden", "whole")) else tensor.to(dtype)
        for name, tensor in weights.items()
    }


def _size_signal(size: int) -> float:
    return (size - 9) / 10


def _by_point(x: torch.Tensor) -> torch.Tensor:
    """[batch][point][channel], which is how `x` already lies in memory."""
    return x.permute(0, 2, 3, 1).flatten(1, 2)


def _dense_in_single(weights: Weights, name: str, x: torch.Tensor) -> torch.Tensor:
    return functional.linear(x, weights[name].float(), weights[f"{name}_bias"].float())


def _tower(weights: Weights, planes: torch.Tensor, *, fused: bool) -> torch.Tensor:
    convolve = _convolve_fused if fused else _convolve
    # One unbind, unlike an index for each layer, gives the gradient in one piece.
    layers = list(zip(weights["tower"].unbind(), weights["tower_bias"].unbind(), strict=True))
    pools = weights["pool"].unbind()
    x = convolve(planes, weights["stem"], weights["stem_bias"], None)
    for block in range(len(layers) // 2):
        if block > 0 and block % BLOCKS_PER_POOL == 0:
            points = _by_point(x)
            summary = torch.cat([points.mean(1), points.amax(1)], 1)
            x = (
                x
                + functional.linear(summary, pools[block // BLOCKS_PER_POOL - 1])[:, :, None, None]
            )
        inner = convolve(x, *layers[2 * block], None)
        x = convolve(inner, *layers[2 * block + 1], x)
    return x


def _convolve(
    x: torch.Tensor, filters: torch.Tensor, bias: torch.Tensor, skip: torch.Tensor | None
) -> torch.Tensor:
    y = functional.conv2d(x, filters.permute(0, 3, 1, 2), bias, padding=1)
    return (y if skip is None else y.add_(skip)).relu_()


def _convolve_fused(
    x: torch.Tensor, filters: torch.Tensor, bias: torch.Tensor, skip: torch.Tensor | None
) -> torch.Tensor:
    filters, ones = filters.permute(0, 3, 1, 2), (1, 1)  # stride, padding and dilation
    if skip is None:
        return torch.cudnn_convolution_relu(x, filters, bias, ones, ones, ones, 1)
    return torch.cudnn_convolution_add_relu(x, filters, skip, 1.0, bias, ones, ones, ones, 1)
