"""All that differs between a GPU and a CPU, so that the rest of the learner is the same on both."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch

from train.errors import TrainingError

Work = Callable[[], None]


@dataclass(frozen=True)
class Device:
    name: str
    play_type: torch.dtype = torch.float32
    train_type: torch.dtype = torch.float32

    @property
    def is_gpu(self) -> bool:
        return self.name == "cuda"

    def host_buffer(self, *shape: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
        """Memory that C can use, and that a GPU can copy to and from without stopping the CPU."""
        return torch.zeros(shape, dtype=dtype, pin_memory=self.is_gpu)

    def repeatable(self, work: Work) -> Work:
        """`work` must use the same tensors each time, and read none of them back into Python."""
        return _Graph(work).run if self.is_gpu else work


def find_device(wanted: str | None) -> Device:
    """None takes the GPU if the machine shows one, and then insists on it."""
    if wanted == "cpu" or (wanted is None and not _machine_has_gpu()):
        is_faster = torch.cpu.get_capabilities().get("avx512_bf16", False)
        return Device("cpu", train_type=torch.bfloat16 if is_faster else torch.float32)
    if not torch.cuda.is_available():
        cause = "it finds none" if torch.version.cuda else "it was built without CUDA"
        raise TrainingError(f"PyTorch cannot use a GPU: {cause}; --device cpu goes without")
    torch.backends.cudnn.benchmark = True
    torch.backends.cuda.matmul.allow_tf32 = True
    return Device("cuda", play_type=torch.float16, train_type=torch.bfloat16)


def _machine_has_gpu() -> bool:
    return torch.cuda.is_available() or Path("/dev/nvidiactl").exists()


class Fence:
    """Lets the CPU wait for the work queued before `place`, and for none queued since."""

    def __init__(self, device: Device) -> None:
        self._event = torch.cuda.Event() if device.is_gpu else None

    def place(self) -> None:
        if self._event is not None:
            self._event.record()

    def wait(self) -> None:
        if self._event is not None:
            self._event.synchronize()


class _Graph:
    """Replays work as a CUDA graph: launching its small kernels one by one would take longer than
    running them. The first calls run plainly, on a side stream, while cuDNN picks its kernels."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._plain_calls_left = 2
        self._graph: torch.cuda.CUDAGraph | None = None

    def run(self) -> None:
        if self._plain_calls_left > 0:
            self._plain_calls_left -= 1
            torch.cuda.synchronize()
            with torch.cuda.stream(torch.cuda.Stream()):
                self._work()
            torch.cuda.synchronize()
            return
        if self._graph is None:
            self._graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(self._graph):  # records the work without doing it
                self._work()
        self._graph.replay()
