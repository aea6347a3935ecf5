"""The network, as a list of the engine's layers. It finds faces of about 10 to 176 pixels: a pyramid brings the rest."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

OFFSET, SCALE = 128, 1 / 64  # The input is (level - OFFSET) * SCALE.
CHANNELS = 14  # Of a head: the score's logit, the size, and the offsets of the centre and of five landmarks.
LOGIT_UNIT = 4  # A head gives the logit in this unit, so that all its channels have a like range.


@dataclass
class Head:
    stride: int
    unit: int  # Sizes and offsets are in this many pixels. An offset is from the cell's centre.
    sizes: tuple[int, int]  # Of the faces that it is taught.


HEADS = [Head(8, 24, (10, 46)), Head(16, 80, (34, 176))]


class Layer(nn.Module):
    """`input` and `add` number tensors: 0 is the image, and n the result of the nth layer."""

    def __init__(self, kind: str, input: int, channels: int, filters: int, kernel: int, stride: int, add: int | None, rectify: bool, is_head: bool) -> None:
        super().__init__()
        self.kind, self.input, self.filters, self.add, self.rectify = kind, input, filters, add, rectify
        self.kernel, self.stride, self.is_head = kernel, stride, is_head
        if kind != 'upsample':
            groups = channels if kind == 'depthwise' else 1
            self.convolution = nn.Conv2d(channels, filters, kernel, stride, kernel // 2, groups=groups, bias=is_head)
            # The layer that follows a depthwise one normalises for both.
            self.norm = nn.BatchNorm2d(filters, momentum=0.02) if kind == 'convolution' and not is_head else nn.Identity()

    def forward(self, tensors: list[Tensor]) -> Tensor:
        x = tensors[self.input]
        if self.kind == 'upsample':
            height, width = tensors[self.add].shape[2:]
            with torch.autocast(x.device.type, enabled=False):
                x = F.interpolate(x, scale_factor=self.stride)[:, :, :height, :width]
        else:
            x = self.norm(self.convolution(x))
        if self.add is not None:
            x = x + tensors[self.add]
        return x.relu() if self.rectify else x


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList()
        self.append('convolution', 16, kernel=3, stride=2)
        self.append('convolution', 16, kernel=3, stride=2)
        self.residuals(1)
        self.append('convolution', 48, kernel=3, stride=2)
        fine = self.residuals(3)
        self.append('depthwise', kernel=3, stride=2, rectify=False)
        self.append('convolution', 72)
        coarse = self.residuals(7)
        coarse_head = self.head()
        self.append('convolution', 48, input=coarse, rectify=False)
        self.append('upsample', stride=2, add=fine, rectify=False)
        self.residuals(2)
        self.outputs = [self.head(), coarse_head]

    def append(self, kind: str, filters: int = 0, *, input: int = 0, kernel: int = 1, stride: int = 1, add: int | None = None, rectify: bool = True, is_head: bool = False) -> int:
        input = input or len(self.layers)
        channels = self.layers[input - 1].filters if input else 3
        self.layers.append(Layer(kind, input, channels, filters or channels, kernel, stride, add, rectify, is_head))
        return len(self.layers)

    def residuals(self, count: int) -> int:
        for _ in range(count):
            skipped = len(self.layers)
            self.append('depthwise', kernel=3)
            self.append('convolution', add=skipped)
            self.layers[-2].norm = nn.BatchNorm2d(self.layers[-2].filters, momentum=0.02)
            nn.init.constant_(self.layers[-1].norm.weight, 0.4)
        return len(self.layers)

    def head(self) -> int:
        tensor = self.append('convolution', CHANNELS, rectify=False, is_head=True)
        convolution = self.layers[-1].convolution
        nn.init.normal_(convolution.weight, std=0.003)
        with torch.no_grad():
            convolution.bias.copy_(torch.tensor([-4.5 / LOGIT_UNIT, 1] + [0] * (CHANNELS - 2)))
        return tensor

    def tensors(self, images: Tensor) -> list[Tensor]:
        tensors = [((images - OFFSET) * SCALE).contiguous(memory_format=torch.channels_last)]
        for layer in self.layers:
            tensors.append(layer(tensors))
        return tensors

    def forward(self, images: Tensor) -> list[Tensor]:
        tensors = self.tensors(images)
        return [tensors[output].float() for output in self.outputs]
