"""Draws people who walk or stand, as shaded capsules, since few photos of them are freely licensed.

A point is x to the walker's left, y up from the ground and z ahead, in body heights, for each drawing of a batch.
"""

import math
from collections.abc import Callable

import torch
from chance import DEVICE, chance, normal, uniform
from torch import Tensor
from torch.nn import functional

CANVAS = (144, 176)
# The height in pixels of the body in the middle.
BODY = 96


class Figure:
    """One figure in each drawing, seen from a random side."""

    def __init__(self, texture: Tensor, left: Tensor | float, ground: Tensor | float, scale: Tensor | float):
        self.count = len(texture)
        self.texture = (texture - texture.mean((1, 2), keepdim=True)) / (texture.std((1, 2), keepdim=True) + 0.03)
        u, v = ((torch.arange(n, device=DEVICE) + 0.5 - n / 2) / BODY for n in CANVAS)
        folds = functional.interpolate(0.005 * normal(self.count, 2, 30, 24), CANVAS[::-1], mode="bilinear")
        self.u, self.v = (u[None, :] - left) / scale + folds[:, 0], (ground - v[:, None]) / scale + folds[:, 1]
        self.yaw, self.pitch = self.between(0, 2 * math.pi), 0.6 * self.between(0, 1) ** 2
        self.light = self.near(0, 0.2), self.near(0.1, 0.12), self.between(0, 0.35)
        self.depth = torch.full_like(texture, -9)
        self.cover, self.levels = torch.zeros_like(texture), torch.zeros_like(texture)

    def between(self, low: float, high: float) -> Tensor:
        return uniform(low, high, self.count, 1, 1)

    def near(self, mean: float, deviation: float) -> Tensor:
        return mean + deviation * normal(self.count, 1, 1)

    def either(self, probability: float, first: Tensor | float, second: Tensor | float) -> Tensor:
        return torch.where(chance(probability, self.count), first, second)

    def point(self, *coordinates: Tensor | float) -> Tensor:
        return torch.stack([each + 0 * self.yaw for each in coordinates])

    def limb(self, length: Tensor | float, ahead: Tensor, aside: Tensor) -> Tensor:
        return length * torch.stack([aside.sin(), -ahead.cos() * aside.cos(), ahead.sin() * aside.cos()])

    def cloth(self, darkness: float) -> Tensor:
        tone = 0.03 + 0.92 * self.between(0, 1) ** darkness
        return tone + self.texture * (0.06 + 0.14 * tone) * self.between(0, 1) ** 2

    def capsule(self, start: Tensor, end: Tensor, radii: tuple, levels: Tensor, probability: float = 1) -> None:
        def project(point: Tensor) -> tuple[Tensor, Tensor, Tensor]:
            depth = point[2] * self.yaw.cos() - point[0] * self.yaw.sin()
            return point[0] * self.yaw.cos() + point[2] * self.yaw.sin(), point[1] - depth * self.pitch, depth

        (x0, y0, z0), (x1, y1, z1) = project(start), project(end)
        dx, dy = x1 - x0, y1 - y0
        along = (((self.u - x0) * dx + (self.v - y0) * dy) / (dx * dx + dy * dy + 1e-6)).clamp(0, 1)
        radius = radii[0] + along * (radii[1] - radii[0])
        x, y = (self.u - x0 - along * dx) / radius, (self.v - y0 - along * dy) / radius
        distance = torch.hypot(x, y)
        cover = ((1 - distance) * radius * BODY + 0.5).clamp(0, 1) * chance(probability, self.count)
        bulge = (1 - distance**2).clamp(min=0).sqrt()
        depth = z0 + along * (z1 - z0) + radius * bulge
        is_seen = (cover > 0) & ((depth > self.depth) | (cover > self.cover + 0.5))
        shaded = levels * (1 + self.light[0] * x + self.light[1] * y + self.light[2] * (bulge - 0.8))
        self.levels = torch.where(is_seen, self.levels.lerp(shaded, cover / cover.maximum(self.cover)), self.levels)
        self.depth, self.cover = torch.where(is_seen, depth, self.depth), self.cover.maximum(cover)

    def box(self) -> Tensor:
        """Centre x and y, width and height."""
        spans = []
        for axis, n in zip((1, 2), CANVAS):
            is_covered = (self.cover.amax(axis) > 0.5).int()
            first, end = is_covered.argmax(1), n - is_covered.flip(1).argmax(1)
            spans.append(((first + end) / 2, end - first))
        return torch.stack([spans[0][0], spans[1][0], spans[0][1], spans[1][1]], 1)


def dress(f: Figure) -> None:
    """Makes the figure a person, at some point of a stride."""
    build, phase = f.between(0.9, 1.38), f.between(0, 2 * math.pi)
    stride, lean = f.either(0.3, 0, f.between(0.15, 0.48)), f.near(0.01, 0.02)
    skin, top = f.between(0.2, 0.8) + 0.03 * f.texture, f.cloth(1.6)
    trousers, shoes = f.either(0.15, top, f.cloth(2.3)), f.cloth(2.5)
    shins, forearms = f.either(0.22, skin, trousers), f.either(0.4, skin, top)
    waist, spread, slack = f.near(0.52, 0.02), f.near(0, 0.035), f.between(0.9, 1.35)
    hem = f.either(0.25, f.between(0.33, 0.5), waist + f.between(0, 0.07))
    for side in (-1, 1):
        turn = phase + (side + 1) * math.pi / 2
        swing = stride * turn.sin() + f.near(0.05, 0.06)
        bend = stride * (0.3 + 2 * (turn + 0.7).cos().relu() ** 2) + f.near(0, 0.1).abs()
        aside = side * (spread + 0.03 - 0.16 * stride) + f.near(0, 0.025)
        hip = f.point(side * 0.045 * build, waist, 0)
        knee = hip + f.limb(0.47 * waist, swing, aside)
        ankle = knee + f.limb(0.46 * waist, swing - bend, aside)
        toe = ankle + f.limb(0.085, 1.3 + 0.7 * (swing - bend), side * f.near(0.2, 0.15))
        f.capsule(hip, knee, (0.054 * build, 0.038 * slack), trousers)
        f.capsule(knee, ankle, (0.037 * slack, 0.026 * slack), shins)
        f.capsule(ankle, toe, (0.027, 0.019), shoes)

        chest = f.point(side * 0.04 * build, 0.765, lean)
        f.capsule(chest, f.point(side * 0.036 * build, hem + 0.03, 0), (0.066 * build, (0.13 - 0.12 * hem) * build), top)
        shoulder = f.point(side * 0.093 * build, 0.795, lean)
        reach = f.near(0, 0.13) - 0.7 * swing
        elbow = shoulder + f.limb(0.17, reach, side * (0.06 + f.near(0, 0.12).abs()))
        flex = f.either(0.35, f.between(0.7, 2.4), f.between(0.1, 0.5))
        wrist = elbow + f.limb(0.15, reach + flex, -side * flex * f.between(-0.1, 0.5))
        f.capsule(shoulder, elbow, (0.031 * slack, 0.027 * slack), top)
        f.capsule(elbow, wrist, (0.026 * slack, 0.019), forearms)
        f.capsule(wrist, wrist + 0.25 * (wrist - elbow), (0.018, 0.018), skin)
        bag = f.point(side * 0.14 * build, f.between(0.3, 0.6), f.near(0, 0.04))
        f.capsule(bag, bag + f.point(0, -0.06, f.near(0, 0.06)), (0.045, f.between(0.04, 0.07)), f.cloth(1.5), 0.13)

    head, size = f.point(f.near(0, 0.01), 0.93, 1.5 * lean + 0.012), f.between(0.046, 0.06)
    hair = f.cloth(3.5)
    f.capsule(f.point(0, 0.82, lean), head, (0.028, 0.026), skin)
    f.capsule(head - f.point(0, 0.03, -0.008), head + f.point(0, 0.012, 0), (0.8 * size, size), skin)
    nape = head - f.point(0, f.either(0.3, f.between(0.03, 0.14), 0), 0.028)
    f.capsule(head + f.point(0, 0.021, -0.009), nape, (1.03 * size, 0.9 * size), hair)
    front = 0.055 * build
    f.capsule(f.point(0, 0.78, lean + front), f.point(0, 0.58, front), (0.03, f.between(0.01, 0.04)), f.cloth(1), 0.35)
    f.capsule(f.point(0, 0.73, -0.07), f.point(0, 0.62, -0.09), (0.065, f.between(0.06, 0.085)), f.cloth(1.8), 0.2)


def draw_walkers(canvas: Tensor, texture: Callable[[], Tensor]) -> tuple[Tensor, Tensor]:
    """One walker in the middle, and perhaps others behind. Gives their boxes, and 1 for the one in the middle."""
    count, people = len(canvas), []
    for is_main in (False, False, True):
        left = uniform(0.14, 0.55, count, 1, 1) * normal(count, 1, 1).sign()
        scale = uniform(0.7, 1.08, count, 1, 1)
        place = (0, 0.5, 1) if is_main else (left, 0.5 * scale - uniform(0, 0.14, count, 1, 1), scale)
        f = Figure(texture(), *place)
        dress(f)
        is_there = chance(1 if is_main else 0.2, count)
        shadow = (-(((f.u - f.near(0, 0.12)) / f.between(0.1, 0.4)) ** 4) - (f.v / 0.035) ** 2).exp()
        canvas = (canvas * (1 - is_there * f.between(0, 0.6) * shadow)).lerp(f.levels, f.cover * is_there)
        people.append(functional.pad(f.box(), (0, 1), value=float(is_main)) * is_there[:, 0])
    return canvas, torch.stack(people, 1)


def draw_clutter(canvas: Tensor, texture: Tensor, probability: float) -> Tensor:
    """Poles, trunks and bollards in the same manner, so that the manner alone tells nothing."""
    f = Figure(texture, 0, 0.5, 1)
    common = f.cloth(1.6)
    for _ in range(7):
        x, radius = f.near(0, 0.16), 0.012 + 0.13 * f.between(0, 1) ** 2
        start = f.point(x, f.either(0.5, f.near(0, 0.1), f.between(-0.5, 1.3)), f.near(0, 0.1))
        sway = f.either(0.6, 0, 1) * f.point(f.near(0, 0.3), f.near(0, 0.4), 0)
        end = start + f.point(0, f.between(0, 1.6), 0) + sway
        f.capsule(start, end, (radius, radius * f.between(0.6, 1.2)), f.either(0.5, common, f.cloth(1.4)), probability)
    return canvas.lerp(f.levels, f.cover)
