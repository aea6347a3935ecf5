"""All training photos on the device, and views of them: scaled, turned and mirrored squares."""

import tarfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable

import cv2
import numpy as np
import torch
from torch import Tensor

from faces import POINTS, SIZE, points_of

LEVELS = 5  # Each photo is kept with its halvings, so that a small view of it does not alias.
PIXEL = torch.float16  # Colours go from 0 to 1.


def decode(jpeg: bytes) -> list[np.ndarray]:
    levels = [cv2.cvtColor(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGBA)]
    for _ in range(LEVELS - 1):
        height, width, _ = levels[-1].shape
        levels.append(cv2.resize(levels[-1], (max(2, width // 2), max(2, height // 2)), interpolation=cv2.INTER_AREA))
    return levels


def turned(x: Tensor, y: Tensor, angle: Tensor) -> tuple[Tensor, Tensor]:
    cos, sin = angle.cos(), angle.sin()
    return x * cos - y * sin, x * sin + y * cos


@dataclass
class Views:
    """Each photo is mirrored, turned clockwise and scaled about its `spot`, which then lies `at` a point of the view."""

    photo: Tensor
    spot: Tensor
    at: Tensor
    scale: Tensor
    angle: Tensor
    flip: Tensor  # -1 for a mirrored view, else 1.

    def first(self, count: int) -> 'Views':
        return Views(*(field[:count] for field in vars(self).values()))

    def to_photo(self, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
        """Of coordinates with three axes, of which the first counts the views."""
        each = (slice(None), None, None)
        scale = self.scale[each]
        x, y = turned((x - self.at[:, 0][each]) / scale, (y - self.at[:, 1][each]) / scale, -self.angle[each])
        return self.spot[:, 0][each] + x * self.flip[each], self.spot[:, 1][each] + y

    def faces_in_view(self, faces: Tensor) -> Tensor:
        each = (slice(None), None, None)
        x, y = (points_of(faces) - self.spot[each]).unbind(-1)
        points = torch.stack(turned(x * self.flip[each], y, self.angle[each]), -1) * self.scale[each + (None,)]
        return self.moved(faces, points + self.at[each], self.scale)

    def faces_in_photo(self, faces: Tensor) -> Tensor:
        return self.moved(faces, torch.stack(self.to_photo(*points_of(faces).unbind(-1)), -1), 1 / self.scale)

    def moved(self, faces: Tensor, points: Tensor, scale: Tensor) -> Tensor:
        centre, eyes, nose, mouth = points.split([1, 2, 1, 2], -2)
        mirrored = torch.cat([centre, eyes.flip(-2), nose, mouth.flip(-2)], -2)
        points = torch.where(self.flip[:, None, None, None] < 0, mirrored, points)
        size = faces[..., SIZE, None] * scale[:, None, None]
        return torch.cat([points.flatten(-2), size, faces[..., POINTS.stop + 1 :]], -1)


def pixel_centres(side: int) -> tuple[Tensor, Tensor]:
    along = torch.arange(side) + 0.5
    return along[None, None, :], along[None, :, None]


class Photos:
    def __init__(self, pieces: Iterable[Path]) -> None:
        self.names: list[str] = []
        sizes, pixels = [], []
        for piece in pieces:
            with tarfile.open(piece) as archive, ThreadPoolExecutor() as pool:
                members = archive.getmembers()
                photos = pool.map(decode, [archive.extractfile(member).read() for member in members])
                levels = [level for photo in photos for level in photo]
            self.names += [member.name for member in members]
            sizes += [level.shape[1::-1] for level in levels]
            pixels.append(torch.as_tensor(np.concatenate([level.ravel() for level in levels]).view(np.int32)))
        self.pixels = torch.cat(pixels)
        self.sizes = torch.tensor(sizes).view(-1, LEVELS, 2)
        areas = self.sizes.prod(-1).flatten()
        self.starts = (areas.cumsum(0) - areas).view(-1, LEVELS)

    def named(self, *prefixes: str) -> Tensor:
        """Whether each photo's name, KIND/SOURCE/NUMBER.jpg, starts with one of these."""
        return torch.tensor([name.startswith(prefixes) for name in self.names])

    def render(self, views: Views, side: int) -> tuple[Tensor, Tensor]:
        """Bilinear colours [count, 3, side, side], and how many pixels of the view each lies inside its photo."""
        each = (slice(None), None, None)
        x, y = views.to_photo(*pixel_centres(side))
        level = (0.35 - views.scale.log2()).clamp(0, LEVELS - 1).long()
        full_width, full_height = (length[each].float() for length in self.sizes[views.photo, 0].unbind(-1))
        width, height = (length[each].int() for length in self.sizes[views.photo, level].unbind(-1))
        inside = torch.minimum(torch.minimum(x, full_width - x), torch.minimum(y, full_height - y))

        def split(along: Tensor, length: Tensor, full_length: Tensor) -> tuple[Tensor, Tensor]:
            along = torch.minimum((along * (length / full_length) - 0.5).clamp(min=0), length - 1.001)
            return along.int(), along.frac().to(PIXEL)[..., None]

        (column, right), (row, down) = split(x, width, full_width), split(y, height, full_height)
        index = self.starts[views.photo, level][each] + torch.addcmul(column, row, width)

        def between(index: Tensor) -> Tensor:
            left, beside = (pixels[index][..., None].view(torch.uint8) for pixels in (self.pixels, self.pixels[1:]))
            return left.to(PIXEL).lerp(beside.to(PIXEL), right)

        colours = between(index).lerp(between(index + width), down)[..., :3].permute(0, 3, 1, 2)
        return colours.contiguous() / 255, (inside * views.scale[each]).to(PIXEL)[:, None]
