"""A face is a row of numbers. Its box is a square, whose side is the geometric mean of the teacher's two."""

import torch
from torch import Tensor

CENTRE = slice(0, 2)
LANDMARKS = slice(2, 12)  # The eye on the picture's left, the other eye, the nose, and the corners of the mouth.
POINTS = slice(0, 12)
SIZE = 12
STATE = 13
DETAIL = 14  # From 0 to 1: how far its landmarks are trusted.

# The states. An unsure face is neither sought nor held against the network.
ABSENT, UNSURE, SURE = 0.0, 1.0, 2.0

# The landmarks of a usual frontal face, in sizes from its centre.
USUAL_LANDMARKS = [-0.2, -0.12, 0.2, -0.12, 0.0, 0.1, -0.16, 0.28, 0.16, 0.28]


def points_of(faces: Tensor) -> Tensor:
    """The centre and the five landmarks, as [..., 6, 2]."""
    return faces[..., POINTS].unflatten(-1, (6, 2))


def angle_of(faces: Tensor) -> Tensor:
    """Radians clockwise. The line from eyes to mouth counts too, since a profile's eyes nearly coincide."""
    _, eye, other_eye, _, corner, other_corner = points_of(faces).unbind(-2)
    across = other_eye - eye + other_corner - corner
    down = corner + other_corner - eye - other_eye
    return torch.atan2(across[..., 1] - down[..., 0], across[..., 0] + down[..., 1])


def yaw_of(faces: Tensor) -> Tensor:
    """How far the nose is to the right of the box's centre, in sizes: about 0.3 for a profile."""
    centre, _, _, nose, _, _ = points_of(faces).unbind(-2)
    angle, offset = angle_of(faces), nose - centre
    return (offset[..., 0] * angle.cos() + offset[..., 1] * angle.sin()) / faces[..., SIZE]


def with_state(faces: Tensor, state: Tensor) -> Tensor:
    return torch.cat([faces[..., :STATE], state[..., None], faces[..., STATE + 1 :]], -1)


def take(faces: Tensor, chosen: Tensor) -> Tensor:
    """From [count, any, columns], the rows that `chosen` [count, kept] names."""
    return faces.gather(1, chosen[..., None].expand(-1, -1, faces.shape[-1]))


def shared_area(centre: Tensor, size: Tensor, other_centre: Tensor, other_size: Tensor) -> Tensor:
    """Of two squares."""
    reach = (size + other_size)[..., None] / 2 - (centre - other_centre).abs()
    sides = torch.minimum(reach, torch.minimum(size, other_size)[..., None]).clamp(min=0)
    return sides[..., 0] * sides[..., 1]
