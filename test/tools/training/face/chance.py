"""Random numbers on the default device. None of these waits for the GPU, so all may be part of a CUDA graph."""

import math

import torch
from torch import Tensor


def uniform(low: float, high: float, *shape: int) -> Tensor:
    return low + (high - low) * torch.rand(shape)


def log_uniform(low: float, high: float, *shape: int) -> Tensor:
    return uniform(math.log(low), math.log(high), *shape).exp()


def happens(share: float, *shape: int) -> Tensor:
    return torch.rand(shape) < share


def draw(cumulative: Tensor, count: int) -> Tensor:
    """Indices, each as likely as its step in the cumulative weights."""
    points = torch.rand(count, dtype=cumulative.dtype) * cumulative[-1]
    return torch.searchsorted(cumulative, points).clamp(max=len(cumulative) - 1)


def shuffled(count: int) -> Tensor:
    return torch.rand(count).argsort()
