"""Changes the weights: Muon for the tower, AdamW for the rest. Self-play and the export use their
moving average, which is stronger than any one step's weights."""

import io

import torch
from torch.optim.adamw import adamw

from train.learner.device import Device
from train.learner.weights import Weights

LARGEST_GRADIENT = 3.0
MUON_MOMENTUM, MUON_DECAY = 0.95, 0.08
MUON_SIZE = 0.2  # the root mean square of an update, as a share of the rate: about AdamW's
ADAM_BETAS, ADAM_DECAY = (0.9, 0.99), 0.02
AVERAGE_SHARE = 0.01


class Optimiser:
    """Every tensor is updated in place, so that a CUDA graph can replay a step."""

    def __init__(self, weights: Weights, device: Device) -> None:
        self._device = device
        self.average = {name: each.to(device.name, copy=True) for name, each in weights.items()}
        self.weights = {name: each.clone().requires_grad_() for name, each in self.average.items()}
        self.player = {
            name: each.to(device.play_type, copy=True) for name, each in self.average.items()
        }
        self.rate = torch.zeros((), device=device.name)
        # A network of under four blocks has an empty `pool`.
        self._trained = [name for name, each in weights.items() if each.numel() > 0]
        self._by_adam = [name for name in self._trained if name != "tower"]
        self._momentum = {name: torch.zeros_like(self.average[name]) for name in self._trained}
        self._squares = {name: torch.zeros_like(self.average[name]) for name in self._by_adam}
        self._steps = {name: torch.zeros_like(self.rate) for name in self._by_adam}

    def step(self, loss: torch.Tensor) -> None:
        trained = [self.weights[name] for name in self._trained]
        gradients = {}
        for name, gradient in zip(self._trained, torch.autograd.grad(loss, trained), strict=True):
            gradients[name] = self.weights[name].grad = gradient.contiguous()
        with torch.no_grad():
            torch.nn.utils.clip_grad_norm_(trained, LARGEST_GRADIENT)
            self._step_muon(gradients["tower"])
            self._step_adam(gradients)
            average = [self.average[name] for name in self._trained]
            torch._foreach_lerp_(average, trained, AVERAGE_SHARE)
            self._refresh_player()

    def to_bytes(self) -> bytes:
        contents = io.BytesIO()
        on_cpu = {key: tensor.detach().cpu() for key, tensor in self._memory().items()}
        torch.save(on_cpu, contents)
        return contents.getvalue()

    def restore(self, contents: bytes) -> None:
        saved = torch.load(io.BytesIO(contents), weights_only=True)
        with torch.no_grad():
            for key, tensor in self._memory().items():
                tensor.copy_(saved[key])
            self._refresh_player()

    def _memory(self) -> Weights:
        """These keys are part of the checkpoint's format."""
        groups = {
            "weights": self.weights,
            "average": self.average,
            "momentum": self._momentum,
            "squares": self._squares,
            "steps": self._steps,
        }
        return {f"{key}.{name}": each for key in groups for name, each in groups[key].items()}

    def _refresh_player(self) -> None:
        player = [self.player[name] for name in self._trained]
        torch._foreach_copy_(player, [self.average[name] for name in self._trained])

    def _step_muon(self, gradient: torch.Tensor) -> None:
        tower, momentum = self.weights["tower"], self._momentum["tower"]
        momentum.lerp_(gradient, 1 - MUON_MOMENTUM)
        ahead = gradient.lerp(momentum, MUON_MOMENTUM).flatten(2)  # Nesterov's; a matrix a layer
        direction = orthogonalised(ahead, self._device.train_type).view_as(tower).float()
        tower -= self.rate * (direction * (MUON_SIZE * ahead.shape[2] ** 0.5) + MUON_DECAY * tower)

    def _step_adam(self, gradients: Weights) -> None:
        def listed(tensors: Weights) -> list[torch.Tensor]:
            return [tensors[name] for name in self._by_adam]

        adamw(
            params=listed(self.weights),
            grads=listed(gradients),
            exp_avgs=listed(self._momentum),
            exp_avg_sqs=listed(self._squares),
            max_exp_avg_sqs=[],
            state_steps=listed(self._steps),
            fused=True,
            capturable=self._device.is_gpu,
            amsgrad=False,
            beta1=ADAM_BETAS[0],
            beta2=ADAM_BETAS[1],
            lr=self.rate,
            weight_decay=ADAM_DECAY,
            eps=1e-8,
            maximize=False,
        )


def orthogonalised(matrices: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """Brings each matrix's singular values near 1, by five Newton-Schulz steps."""
    x: torch.Tensor = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    x = x.to(dtype)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x
