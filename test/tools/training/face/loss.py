"""What each cell should say, and the loss: quality focal loss (Li and others, 2020) on scores, and L1 on the rest."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from faces import ABSENT, CENTRE, DETAIL, SIZE, STATE, SURE, points_of, shared_area, take
from network import HEADS, LOGIT_UNIT, Head

# A cell is positive within this many strides or sizes of a face's centre, whichever is more.
CORE_STRIDES, CORE_SIZES = 0.7, 0.17
# Up to this many times as far, and for sizes this many times beyond a head's, the score is free and the box is taught.
RING, SIZE_SLACK = 1.8, 1.3
BOX_WEIGHT, LANDMARK_WEIGHT = 0.6, 4.0
EYES_SHARE = 0.65  # Of the landmarks' loss. The angle comes from the eyes.


@dataclass
class Cells:
    """The cells of all heads, along the second axis."""

    logit: Tensor
    size: Tensor
    points: Tensor
    centre: Tensor
    face: Tensor
    is_positive: Tensor
    is_negative: Tensor
    is_placed: Tensor


def cells_of(output: Tensor, head: Head, faces: Tensor) -> Cells:
    along = (torch.arange(output.shape[-1]) + 0.5) * head.stride
    centre = torch.stack(torch.meshgrid(along, along, indexing='xy'), -1).flatten(0, 1)
    said = output.flatten(2).mT

    size, state, (least, most) = faces[..., SIZE], faces[..., STATE], head.sizes
    core = (size * CORE_SIZES).clamp(min=head.stride * CORE_STRIDES)
    # The finest head is never blamed for a face that is too small for it.
    is_in_reach = (state > ABSENT) & (size < most * SIZE_SLACK) & (size > least / SIZE_SLACK * (head is not HEADS[0]))
    offsets = centre[None, :, None] - faces[:, None, :, CENTRE]
    distance, nearest = (offsets.norm(dim=-1) / core[:, None] + 1e3 * ~is_in_reach[:, None]).min(-1)
    face = take(faces, nearest)
    is_sure, size = face[..., STATE] == SURE, face[..., SIZE]
    return Cells(
        logit=said[..., 0] * LOGIT_UNIT,
        size=said[..., 1] * head.unit,
        points=said[..., 2:].unflatten(-1, (6, 2)) * head.unit + centre[:, None],
        centre=centre.expand(len(faces), -1, -1),
        face=face,
        is_positive=is_sure & (distance < 1.02) & (size >= least) & (size <= most),
        is_negative=distance > RING * torch.where(is_sure, 1, 1.3),
        is_placed=is_sure & (distance <= RING) & (size >= least / SIZE_SLACK),
    )


def match(outputs: list[Tensor], faces: Tensor) -> Cells:
    parts = [vars(cells_of(output, head, faces)).values() for output, head in zip(outputs, HEADS)]
    return Cells(*(torch.cat(fields, 1) for fields in zip(*parts)))


def losses(cells: Cells) -> Tensor:
    """Those of the score, the box and the landmarks."""
    face, size = cells.face, cells.face[..., SIZE].clamp(min=1)
    said_size = cells.size.clamp(min=1)
    shared = shared_area(cells.points[..., 0, :], said_size, face[..., CENTRE], size)
    overlap = shared / (said_size**2 + size**2 - shared)
    # A face that is hard to place is still a face, so the target falls only part of the way with the overlap.
    target = (0.5 + 0.5 * overlap.detach()) * cells.is_positive
    focal = F.binary_cross_entropy_with_logits(cells.logit, target, reduction='none') * (cells.logit.sigmoid() - target) ** 2
    # Each face counts about alike, however many cells it has, and the smallest count less.
    weight = (64 / size).clamp(max=1) * (size / 24).clamp(max=1)
    positives = (weight * cells.is_positive).sum().clamp(min=1)
    score = (focal * (weight * cells.is_positive + cells.is_negative)).sum() / positives

    errors = (cells.points - points_of(face)).abs().mean(-1) / size[..., None]
    placed = weight * cells.is_placed * torch.where(cells.is_positive, 1, 0.2)
    box = ((errors[..., 0] + (cells.size / size - 1).abs() / 2 + (1 - overlap) / 4) * placed).sum() / positives
    eyes, others = errors[..., 1:3].mean(-1), errors[..., 3:].mean(-1)
    landmarks = (torch.lerp(others, eyes, EYES_SHARE) * placed * face[..., DETAIL]).sum() / positives
    return torch.stack([score, BOX_WEIGHT * box, LANDMARK_WEIGHT * landmarks])
