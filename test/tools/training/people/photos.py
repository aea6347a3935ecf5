"""The pictures that the networks learn from, and the patches that are cut from them.

A box is its centre's x and y and its height, in a picture's pixels. A sample is a picture's number and a box.
"""

import json
from pathlib import Path

import numpy
import torch
from chance import DEVICE, chance, normal, uniform
from PIL import Image
from torch import Tensor
from torch.nn import functional
from walkers import BODY, CANVAS, draw_clutter, draw_walkers

# A body's usual width, and the patch that a network sees, in body heights.
ASPECT = 0.4
PATCH = (0.64, 1.28)
TILE = 640
# Drawings are made a row of the atlas at a time. One row in four shows nobody.
DRAWN_ROWS = 120


class Photos:
    """All pictures as tiles of one atlas: the photos, the same on their sides, and drawings."""

    def __init__(self, folder: Path):
        index = json.loads((folder / "index.json").read_text())
        across = int(len(index) ** 0.5) + 1
        self.atlas = torch.zeros(across * TILE + DRAWN_ROWS * CANVAS[1], across * TILE, device=DEVICE)
        people = torch.zeros(len(index), max(len(photo["people"]) for photo in index), 5)
        tiles, proposals = [], []
        for i, photo in enumerate(index):
            pixels = torch.from_numpy(numpy.array(Image.open(folder / f"{i}.jpg").convert("L")))
            (height, width), left, top = pixels.shape, i % across * TILE, i // across * TILE
            self.atlas[top : top + height, left : left + width] = pixels.to(DEVICE)
            people[i, : len(photo["people"])] = torch.tensor(photo["people"]).reshape(-1, 5)
            tiles.append([left, top, width, height, 0])
            proposals += [[i, *box] for box in photo["proposals"]]
        # On its side, a photo has nobody upright, and its horizons and rails become poles.
        tiles += [[left, top, height, width, 1] for left, top, width, height, _ in tiles]
        self.tiles = torch.tensor(tiles, device=DEVICE).float()
        self.people = torch.cat([people, 0 * people]).to(DEVICE)
        self.proposals = torch.tensor(proposals, device=DEVICE).float()
        self.areas = self.tiles[:, 2:4].prod(1)
        self.is_empty = self.people.flatten(1).amax(1) == 0

        drawings = [self.draw_row(across * TILE + row * CANVAS[1], row % 4 < 3) for row in range(DRAWN_ROWS)]
        self.decoys = torch.cat(drawings[3::4])
        photo, person = self.people[..., 4].nonzero().T
        bodies = torch.cat([photo[:, None], self.people[photo, person][:, [0, 1, 3]]], 1)
        self.real_bodies, self.drawn_bodies = bodies[photo < len(index)], bodies[photo >= len(index)]

    def draw_row(self, top: int, has_people: bool) -> Tensor:
        """Adds drawings over pieces of the photos, and gives the sample in the middle of each."""
        (width, height), count = CANVAS, self.atlas.shape[1] // CANVAS[0]
        canvas = self.scenery(count, self.areas if has_people else self.areas * self.is_empty)
        canvas = draw_clutter(canvas, self.scenery(count, self.areas), 0.12 if has_people else 0.55)
        people = torch.zeros(count, *self.people.shape[1:], device=DEVICE)
        if has_people:
            canvas, people[:, :3] = draw_walkers(canvas, lambda: self.scenery(count, self.areas))
        self.atlas[top : top + height, : count * width] = 255 * canvas.clamp(0, 1).transpose(0, 1).flatten(1)
        tiles = torch.tensor([[i * width, top, width, height, 0] for i in range(count)], device=DEVICE)
        samples = [[len(self.tiles) + i, width / 2, height / 2, BODY] for i in range(count)]
        self.tiles, self.people = torch.cat([self.tiles, tiles]), torch.cat([self.people, people])
        return torch.tensor(samples, device=DEVICE)

    def scenery(self, count: int, weights: Tensor) -> Tensor:
        """Random pieces of photos, of a drawing's size, from 0 to 1."""
        photo = torch.multinomial(weights, count, True)
        size = self.tiles[photo, 2:4, None, None]
        step = torch.minimum(uniform(0.6, 2, count, 1, 1), size.amin(1) / CANVAS[1])
        x, y = (
            uniform(0, 1, count, 1, 1) * (size[:, axis] - step * n) + step * torch.arange(n, device=DEVICE).view(shape)
            for axis, (n, shape) in enumerate(zip(CANVAS, [(1, -1), (-1, 1)]))
        )
        return self.read(photo, x, y) / 255

    def read(self, photo: Tensor, x: Tensor, y: Tensor) -> Tensor:
        """The levels at these points of each picture, with its edges repeated."""
        left, top, width, height, is_turned = self.tiles[photo, :, None, None].unbind(1)
        x, y = torch.minimum(x.clamp(min=0.5), width - 0.5), torch.minimum(y.clamp(min=0.5), height - 0.5)
        x, y = left + torch.where(is_turned > 0, y, x), top + torch.where(is_turned > 0, x, y)
        grid = torch.stack([x * (2 / self.atlas.shape[1]) - 1, y * (2 / self.atlas.shape[0]) - 1], 3)
        levels = functional.grid_sample(self.atlas[None, None], grid.flatten(0, 1)[None], align_corners=False)
        return levels.view(x.shape)

    def random_samples(self, count: int) -> Tensor:
        photo = torch.multinomial(self.areas, count, True)
        size = self.tiles[photo, 2:4]
        height = 60 * (size[:, 1:] / 60) ** (uniform(0, 1, count, 1) ** 1.5)
        return torch.cat([photo[:, None], size * uniform(0.03, 0.97, count, 2), height], 1)

    def body_parts(self, each: int) -> Tensor:
        """A leg, or a head and shoulders, can look like a whole person."""
        photo, x, y, height = self.real_bodies[self.real_bodies[:, 3] > 120].repeat(each, 1).T
        x, y = x + height * uniform(-0.12, 0.12, len(x)), y + height * uniform(-0.4, 0.4, len(y))
        return torch.stack([photo, x, y, height * uniform(0.25, 0.5, len(x))], 1)

    def label(self, samples: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each sample's nearest whole person, its overlap with them, and its overlap with anyone else."""
        people = self.people[samples[:, 0].long()]
        is_whole = people[..., 4] > 0
        sizes = torch.stack([torch.where(is_whole, ASPECT * people[..., 3], people[..., 2]), people[..., 3]], 2)
        centre, size = samples[:, None, 1:3], torch.stack([ASPECT * samples[:, 3], samples[:, 3]], 1)[:, None]
        ends = torch.minimum(centre + size / 2, people[..., :2] + sizes / 2)
        starts = torch.maximum(centre - size / 2, people[..., :2] - sizes / 2)
        shared = (ends - starts).clamp(min=0).prod(2)
        overlaps = shared / (size.prod(2) + sizes.prod(2) - shared)
        overlap, nearest = (overlaps * is_whole).max(1)
        return people[torch.arange(len(people), device=DEVICE), nearest], overlap, (overlaps * ~is_whole).amax(1)

    def cut(self, samples: Tensor, size: tuple[int, int], stretch: Tensor | None = None) -> Tensor:
        """Patches, with edges repeated. With `stretch`, a signed factor of x, they are also distorted."""
        count, fine = len(samples), (2 * size[0], 2 * size[1])
        x, y, height = (samples[:, i, None, None] for i in (1, 2, 3))
        u, v = (((torch.arange(n, device=DEVICE) + 0.5) / n - 0.5) * side for n, side in zip(fine, PATCH))
        u, v = u[None, None, :], v[None, :, None]
        if stretch is not None:
            bends = functional.interpolate(0.008 * normal(count, 2, 6, 3), fine[::-1], mode="bilinear")
            lean = 0.045 * normal(count, 1, 1)
            u, v = u * stretch[:, None, None] + lean * v + bends[:, 0], v - lean * u + bends[:, 1]
            # A camera that is near and high makes the head large and the legs short.
            tilt = 0.08 * normal(count, 1, 1) + uniform(0, 0.55, count, 1, 1) * chance(0.3, count)
            u, v = u * (1 + tilt * (v - 0.2)), v + tilt * (v * v - 0.25)
            # Repeated edges must not give a drawing away, and people may stand at a photo's edge.
            u, v = self.crop(u, 0.08, 0.6, 0.3), self.crop(v, 0.42, 0.9, 0.4)
        patches = self.read(samples[:, 0].long(), x + u * height, y + v * height)
        return functional.avg_pool2d(patches[:, None], 2)[:, 0]

    @staticmethod
    def crop(offsets: Tensor, nearest: float, farthest: float, probability: float) -> Tensor:
        count = len(offsets)
        low, high = (uniform(nearest, farthest, count, 1, 1) + 9 * ~chance(probability, count) for _ in range(2))
        return offsets.clamp(-low, high)
