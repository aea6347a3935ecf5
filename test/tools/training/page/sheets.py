"""Rectangles in perspective, one for each scene of a batch."""

import math

import torch
from torch import Tensor

from chance import happens, uniform
from photos import turned

SIDE = 256  # Of a scene, in pixels.
CORNERS = torch.tensor([[-1.0, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]], device='cpu')

Places = tuple[Tensor, Tensor]  # x and y of each pixel, in half sides from the scene's middle.


def posed(aspect: Tensor, spin: Tensor) -> Tensor:
    """Homographies from the square of CORNERS to a tilted sheet of no particular size."""
    count = len(aspect)
    tilt = uniform(0, 1, count) ** 1.5 * math.radians(52)
    axis = torch.where(happens(0.5, count), uniform(-0.2, 0.2, count), uniform(0, math.pi, count)) + math.pi / 2 * happens(0.5, count)
    nearness, zero = uniform(0.1, 0.5, count) * (happens(0.5, count) * 2 - 1), torch.zeros(count)
    columns = []
    for x, y in ((aspect.clamp(max=1), zero), (zero, 1 / aspect.clamp(min=1))):
        along, across = turned(x, y, spin - axis)
        columns.append(torch.stack([*turned(along, across * tilt.cos(), axis), across * tilt.sin() * nearness], 1))
    return torch.stack([*columns, torch.stack([zero, zero, zero + 1], 1)], 2)


def corners_of(pose: Tensor) -> Tensor:
    points = CORNERS.to(pose.device) @ pose.mT
    return points[..., :2] / points[..., 2:]


def extent_of(pose: Tensor) -> Tensor:
    """Half the width and height of the bounding box."""
    corners = corners_of(pose)
    return (corners.amax(1) - corners.amin(1)) / 2


def placed(pose: Tensor, scale: Tensor, centre: Tensor) -> Tensor:
    """Scales each axis, and moves the middle of the bounding box to `centre`."""
    corners = corners_of(pose)
    shift = centre - scale * (corners.amax(1) + corners.amin(1)) / 2
    return torch.cat([pose[:, :2] * scale[..., None] + pose[:, 2:] * shift[..., None], pose[:, 2:]], 1)


def beside(pose: Tensor, scale: Tensor, angle: Tensor, shift: Tensor) -> Tensor:
    """Another rectangle on the same desk."""
    zero = torch.zeros_like(angle)
    first, second = turned(scale[:, 0], zero, angle), turned(zero, scale[:, 1], angle)
    columns = [(*first, zero), (*second, zero), (*shift.unbind(1), zero + 1)]
    return pose @ torch.stack([torch.stack(column, 1) for column in columns], 2)


class Sheet:
    def __init__(self, pose: Tensor, places: Places) -> None:
        x, y = places
        inverse = torch.linalg.inv(pose)

        def at(row: Tensor) -> Tensor:
            return torch.addcmul(torch.addcmul(row[:, 2, None, None, None], x, row[:, 0, None, None, None]), y, row[:, 1, None, None, None])

        def distance_to(line: Tensor) -> Tensor:
            return at(line * (SIDE / 2) / line[:, :2].norm(dim=1, keepdim=True))

        across, down, depth = inverse.unbind(1)
        weight = at(depth).clamp(min=1e-3)
        self.u, self.v = at(across) / weight, at(down) / weight
        self.from_sides = torch.minimum(distance_to(depth + across), distance_to(depth - across))
        self.from_ends = torch.minimum(distance_to(depth + down), distance_to(depth - down))
        # In pixels. It is negative outside.
        self.inside = torch.minimum(self.from_sides, self.from_ends)
        self.corners = corners_of(pose)
        self.lengths = (self.corners[:, 1:3] - self.corners[:, :2]).norm(dim=2) * SIDE / 2

    def rounded(self, share: Tensor) -> Tensor:
        """As `inside`, with corners whose radius is this share of the shorter side."""
        radius = (share * self.lengths.amin(1)).view(-1, 1, 1, 1)
        corner = radius - torch.hypot((radius - self.from_sides).relu(), (radius - self.from_ends).relu())
        return torch.where(self.inside < radius, corner, self.inside)
