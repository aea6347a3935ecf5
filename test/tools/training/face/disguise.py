"""Draws masks, glasses, hats and things in the way. Decoys get them too, so that none is a sign of a face."""

import torch
import torch.nn.functional as F
from torch import Tensor

from chance import happens, shuffled, uniform
from faces import CENTRE, SIZE, angle_of, points_of
from photos import PIXEL, pixel_centres, turned

LEAST_SIZE = 20  # In pixels. A smaller face that is also hidden is a mere blob.


class Axes:
    """The pixels of square tiles in the upright frame of one face each, in sizes from its centre."""

    def __init__(self, faces: Tensor, side: int) -> None:
        self.count = len(faces)
        centre_x, centre_y = faces[:, CENTRE, None, None].unbind(1)
        size, angle = faces[:, SIZE, None, None], -angle_of(faces)[:, None, None]

        def upright(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
            return turned((x - centre_x) / size, (y - centre_y) / size, angle)

        self.x, self.y = (along.to(PIXEL)[:, None] for along in upright(*pixel_centres(side)))
        self.points_x, self.points_y = upright(*points_of(faces)[:, None].unbind(-1))
        self.size = size[:, None]

    def point(self, *numbers: int) -> tuple[Tensor, Tensor]:
        """The mean of some of the face's points, where 0 is the centre."""
        return tuple(sum(along[:, :, n, None, None] for n in numbers) / len(numbers) for along in (self.points_x, self.points_y))

    def between(self, low: float, high: float) -> Tensor:
        return uniform(low, high, self.count, 1, 1, 1)

    def sometimes(self, share: float) -> Tensor:
        return happens(share, self.count, 1, 1, 1)

    def distance(self, centre: tuple[Tensor, Tensor], radii: tuple[Tensor, Tensor]) -> Tensor:
        """1 on the outline of a shape between an ellipse and a rectangle, and 0 at its centre."""
        across, down = (((along - middle.to(PIXEL)) / radius.to(PIXEL)).abs() for along, middle, radius in zip((self.x, self.y), centre, radii))
        return torch.hypot(across, down).lerp(torch.maximum(across, down), (self.between(0, 0.9) ** 2).to(PIXEL))

    def shape(self, centre: tuple[Tensor, Tensor], radii: tuple[Tensor, Tensor]) -> Tensor:
        """How much of each pixel such a shape covers."""
        steepness = radii[1] * self.size * self.between(0.3, 1)
        return ((1 - self.distance(centre, radii)) * steepness.to(PIXEL) + 0.5).clamp(0, 1)


def cloth(axes: Axes, side: int, colour: Tensor) -> Tensor:
    folds = F.interpolate(uniform(0.7, 1.15, axes.count, 1, 14, 9).to(PIXEL), size=side, mode='bilinear')
    pleats = (axes.y * axes.between(30, 70).to(PIXEL)).sin() * axes.between(0, 0.07).to(PIXEL)
    return colour.to(PIXEL) * (folds + pleats)


def disguise(colours: Tensor, faces: Tensor) -> Tensor:
    count, _, side, _ = colours.shape
    axes = Axes(faces, side)
    between, sometimes = axes.between, axes.sometimes
    (eyes_x, eyes_y), (_, nose_y), (mouth_x, _) = axes.point(1, 2), axes.point(3), axes.point(4, 5)
    print_ = colours[shuffled(count)].flip(2).roll(side // 3, 3)

    def paint(share: float, cover: Tensor, paint_colours: Tensor, opacity: Tensor | float = 1.0) -> None:
        colours.lerp_(paint_colours.to(PIXEL), cover * (sometimes(share) * (axes.size > LEAST_SIZE) * opacity).to(PIXEL))

    # Masks are mostly white, pale blue or black.
    blue = 1 - between(0, 0.45) * sometimes(0.5) * torch.linspace(1, 0, 3)[:, None, None] ** 1.5
    usual = torch.where(sometimes(0.75), between(0.6, 1) * blue, between(0.03, 0.25))
    plain = cloth(axes, side, torch.where(sometimes(0.75), usual, uniform(0, 1, count, 3, 1, 1)))
    top, bottom = torch.lerp(eyes_y, nose_y, between(0.2, 1.1)), between(0.52, 0.68)
    mask = axes.shape((mouth_x / 2, (top + bottom) / 2), (between(0.36, 0.5), (bottom - top).clamp(min=0.1) / 2))
    paint(0.33, mask, torch.where(sometimes(0.8), plain, print_))

    radii = (between(0.13, 0.21), between(0.08, 0.14))
    lenses = torch.maximum(axes.shape(axes.point(1), radii), axes.shape(axes.point(2), radii))
    paint(0.2, lenses, print_ * between(0, 0.3).to(PIXEL), between(0.65, 1))

    height = between(0.25, 0.45)
    hat = axes.shape((eyes_x / 2, eyes_y - height - between(-0.02, 0.2)), (between(0.48, 0.75), height))
    paint(0.28, hat, torch.where(sometimes(0.5), plain.flip(0), print_))

    # A hand has the colour of the face, and anything else that of some other photo.
    direction, radii = between(-0.5, 3.64), (between(0.12, 0.5), between(0.15, 0.6))
    gap = between(-0.05, 0.3)
    thing = axes.shape((direction.cos() * (radii[0] + gap), direction.sin() * (radii[1] + gap)), radii)
    middle = (axes.x.abs() + axes.y.abs() < 0.25).float()
    skin = (colours * middle).sum((2, 3), keepdim=True) / (middle.sum((2, 3), keepdim=True) + 1)
    paint(0.35, thing, torch.where(sometimes(0.25), cloth(axes, side, skin), print_))
    return colours
