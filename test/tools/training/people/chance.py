"""Random tensors on the device that trains."""

import torch
from torch import Tensor

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def uniform(low: float, high: float, *shape: int) -> Tensor:
    return low + (high - low) * torch.rand(*shape, device=DEVICE)


def normal(*shape: int) -> Tensor:
    return torch.randn(*shape, device=DEVICE)


def chance(probability: float, count: int) -> Tensor:
    return uniform(0, 1, count, 1, 1) < probability
