"""Composes scenes of pages on desks, with clutter, stacks, thumbs and shadows."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor

from camera import blurred
from chance import happens, log_uniform, uniform
from photos import Photos, Views, pixel_centres, turned
from sheets import SIDE, Sheet, beside, extent_of, placed, posed

PAGE_SHARE = 0.86
CELL = 4  # Pixels across a cell of the network's answer.


def cover(inside: Tensor, softness: Tensor | float = 1) -> Tensor:
    return (inside / softness + 0.5).clamp(0, 1)


class Desks:
    """One batch. Colours go from 0 to 1."""

    def __init__(self, count: int, photos: Photos, prints: Tensor, aspects: Tensor) -> None:
        self.count, self.photos, self.prints, self.aspects = count, photos, prints, aspects
        self.x, self.y = ((along * 2 / SIDE - 1)[:, None] for along in pixel_centres(SIDE))
        self.has_page = self.happens(PAGE_SHARE)
        self.paper = self.between(0.68, 0.98) * self.between(-0.07, 0.03, 3).exp()
        self.image = self.ground()
        # Where another whole page shows, either answer is right.
        self.is_doubtful = torch.zeros(count, 1, SIDE, SIDE, dtype=torch.bool)
        self.compose()

    def between(self, low: float, high: float, channels: int = 1) -> Tensor:
        return uniform(low, high, self.count, channels, 1, 1)

    def happens(self, share: float) -> Tensor:
        return happens(share, self.count, 1, 1, 1)

    def smooth(self, cells: int, channels: int = 1) -> Tensor:
        return F.interpolate(torch.randn(self.count, channels, cells, cells), size=SIDE, mode='bicubic', align_corners=True)

    def colour(self) -> Tensor:
        return (self.between(0.03, 0.95) * (self.between(-1, 0.4, 3) * self.between(0, 1) ** 1.5 * 2).exp()).clamp(max=1)

    def photo(self, zoom: Tensor) -> Tensor:
        photo = torch.randint(len(self.photos.names), (self.count,))
        size = self.photos.sizes[photo, 0].float()
        scale = SIDE / size.amin(1) * zoom
        spot = size / 2 + uniform(-0.5, 0.5, self.count, 2) * (size - SIDE / scale[:, None])
        angle = torch.randint(4, (self.count,)) * math.pi / 2 * happens(0.4, self.count) + uniform(-0.4, 0.4, self.count) * (zoom > 1.5)
        flip = happens(0.5, self.count) * 2.0 - 1
        return self.photos.render(Views(photo, spot, torch.full_like(spot, SIDE / 2), scale, angle, flip), SIDE)[0].float()

    def texture(self) -> Tensor:
        """Wood, cloth, tiles or stone, about 0."""
        x, y = turned(self.x, self.y, self.between(0, math.pi))
        depth = 1 + y * self.between(-0.3, 0.3)
        x, y = x / depth, y / depth + self.smooth(4) * self.between(0, 0.2) ** 2
        stretch = torch.where(self.happens(0.55), self.between(0.02, 0.15), 1)
        grain = torch.zeros_like(x)
        for cells in (12, 48, 192):
            grid = torch.stack([x * stretch, y], -1)[:, 0] * 0.6
            grain += F.grid_sample(torch.randn(self.count, 1, cells, cells), grid, padding_mode='reflection', align_corners=False) * self.between(0, 1) ** 2
        frequency, sharpness = self.between(0, 3.6).exp(), self.between(0, 0.98) ** 0.3
        joints = [cover((along * frequency * math.pi + self.between(0, 6)).sin() - sharpness, 0.1) for along in (x, y)]
        return grain * self.between(0.08, 0.55) ** 2 + (joints[0] * self.happens(0.5) + joints[1]) * self.between(-0.7, 0.4) * self.happens(0.25)

    def surface(self) -> Tensor:
        wood = self.between(0.25, 0.95) * (torch.tensor([0, -0.3, -0.65]).view(1, 3, 1, 1) * self.between(0.2, 1.3)).exp()
        pale = self.paper * (self.between(-1, 1) ** 3 * 0.1 - 0.03 + self.between(-0.07, 0.06, 3) * self.happens(0.6)).exp()
        is_pale = self.happens(0.38)
        colour = torch.where(is_pale, pale, torch.where(self.happens(0.4), wood, self.colour()))
        return colour * (self.texture() * torch.where(is_pale, self.between(0, 0.5), 1)).exp()

    def ground(self) -> Tensor:
        is_whole = self.happens(0.55) | (~self.has_page & self.happens(0.6))
        photo = self.photo(torch.where(is_whole.flatten(), uniform(1, 1.2, self.count), log_uniform(1, 6, self.count)))
        share = torch.where(self.happens(0.38) | (~self.has_page & self.happens(0.55)), 1, self.between(0, 0.5) * self.happens(0.2))
        # The desk may end, with a room beyond it.
        x, _ = turned(self.x, self.y, self.between(0, 2 * math.pi))
        share = torch.maximum(share, cover((x - self.between(0.2, 1.1)) * SIDE / 2) * self.happens(0.3))
        return self.surface().lerp(photo, share)

    def printed(self, sheet: Sheet, chosen: Tensor) -> Tensor:
        """Small sheets read a blurred copy, so that their print does not alias."""
        square = self.prints[chosen].permute(0, 3, 1, 2) / 255
        shrinking = (square.shape[-1] / sheet.lengths.mean(1)).log2().view(-1, 1, 1, 1)
        for level in (1, 2):
            halved = F.interpolate(F.avg_pool2d(square, 2**level), size=square.shape[-1], mode='bilinear')
            square = square.lerp(halved, (shrinking - level + 0.7).clamp(0, 1))
        grid = torch.stack([sheet.u * (self.happens(0.5) * 2 - 1), sheet.v], -1)[:, 0]
        colours = F.grid_sample(square, grid, padding_mode='border', align_corners=False)
        fading = self.between(0.1, 0.4) ** 2 + self.between(0, 0.5) * self.happens(0.15)
        return (colours + (1 - colours) * fading) * self.paper

    def lay(self, colours: Tensor, inside: Tensor, is_there: Tensor) -> Tensor:
        """Lays a thing on the scene, with the shadow at its foot. Gives how much of each pixel it covers."""
        slope = sum(inside.diff(dim=axis, append=inside.narrow(axis, -1, 1)).clamp(-1, 1) * self.between(-1, 1) for axis in (2, 3))
        width = self.between(-0.5, 1.6).exp()
        darkness = self.between(0, 0.8) ** 2 * self.happens(0.7) * is_there
        self.image = self.image * (1 - darkness * cover(inside + width * (slope * 0.9 + self.smooth(5) * 0.3), 2 * width))
        share = cover(inside, 1 + self.between(0, 1.2) ** 2) * is_there
        self.image = self.image.lerp(colours, share)
        self.is_doubtful &= share < 0.5
        return share

    def spin(self) -> Tensor:
        upright = torch.randint(4, (self.count,)) * math.pi / 2 + torch.randn(self.count) * uniform(0, 0.2, self.count)
        return torch.where(happens(0.65, self.count), upright, uniform(0, 2 * math.pi, self.count))

    def page_pose(self, aspect: Tensor) -> Tensor:
        pose = posed(aspect, self.spin())
        extent, kind = extent_of(pose), torch.rand(self.count, 1)
        # How much of the frame it spans: small, usual, nearly all, and more than all.
        low, high = torch.tensor([[0.14, 0.4], [0.4, 0.92], [0.88, 1.02], [0.75, 1.3]])[torch.bucketize(kind[:, 0], torch.tensor([0.18, 0.7, 0.87]))].T
        scale = ((low + (high - low) * torch.rand(self.count)) / extent.amax(1))[:, None].expand(-1, 2)
        # Scenes are square and photos are not, so a page that fills its frame both ways is stretched.
        stretched = torch.minimum(uniform(0.85, 1.02, self.count, 2) / extent, scale * 1.55)
        scale = torch.where((kind > 0.7) & happens(0.5, self.count, 1), stretched, scale)
        slack = (1 - extent * scale).clamp(min=0) + 0.25 * (kind > 0.87)
        return placed(pose, scale, uniform(-1, 1, self.count, 2) * slack * torch.where(kind > 0.87, 1, torch.rand(self.count, 1).sqrt()))

    def thing(self, pose: Tensor, is_there: Tensor, roundest: float) -> None:
        """A phone, a folder, a keyboard or a cup: it has no print."""
        sheet = Sheet(pose, (self.x, self.y))
        colours = self.colour() * (self.texture() * self.happens(0.5)).exp()
        is_pictured = self.happens(0.35)
        colours = torch.where(is_pictured, self.photo(log_uniform(2, 6, self.count)), colours)
        rounding = uniform(0, roundest, self.count) * happens(0.7, self.count) + 0.2 * (~self.has_page & (is_pictured | self.happens(0.6))).flatten()
        self.lay(colours, sheet.rounded(rounding.clamp(max=0.5)), is_there)

    def stray_pose(self, aspect: Tensor, sizes: tuple[float, float]) -> Tensor:
        scale = log_uniform(*sizes, self.count, 1).expand(-1, 2)
        return placed(posed(aspect, self.spin()), scale, uniform(-1.25, 1.25, self.count, 2))

    def pen(self, is_there: Tensor, near: Tensor) -> None:
        """Bent, it is a cable."""
        x, y = turned(self.x - near[:, 0].view(-1, 1, 1, 1), self.y - near[:, 1].view(-1, 1, 1, 1), self.between(0, math.pi))
        y = y + x * x * self.between(-1.5, 1.5) * self.happens(0.4)
        inside = torch.minimum(self.between(0.004, 0.035) - y.abs(), self.between(0.3, 1) ** 2 - x.abs())
        self.lay((self.colour() * torch.where(self.happens(0.5), 0.2, 1)).expand_as(self.image), inside * SIDE / 2, is_there)

    def thumb(self, corners: Tensor, is_there: Tensor) -> None:
        first, each = torch.randint(4, (self.count,)), torch.arange(self.count)
        tip = corners[each, first].lerp(corners[each, (first + 1) % 4], torch.rand(self.count, 1))
        outward = tip - corners.mean(1)
        size = (corners[:, 0] - corners[:, 2]).norm(dim=1).view(-1, 1, 1, 1) * self.between(0.025, 0.075) + self.between(0, 0.035)
        angle = torch.atan2(outward[:, 1], outward[:, 0]).view(-1, 1, 1, 1) + self.between(-0.9, 0.9)
        x, y = turned(self.x - tip[:, 0].view(-1, 1, 1, 1), self.y - tip[:, 1].view(-1, 1, 1, 1), -angle)
        x = x + size * self.between(0, 2)
        inside = size + (x - 2 * size).relu().minimum(7 * size) * self.between(0, 0.4) - torch.hypot(x.clamp(max=0), y)
        skin = self.between(0.3, 0.95) * (torch.tensor([0, -0.3, -0.45]).view(1, 3, 1, 1) * self.between(0.5, 1.4)).exp()
        self.lay(skin * (0.7 + 0.3 * (inside / size).clamp(0, 1).sqrt()), inside * SIDE / 2, is_there)

    def other_sheet(self, pose: Tensor, page: Sheet, is_there: Tensor) -> None:
        sheet = Sheet(pose, (self.x, self.y))
        colours = self.printed(sheet, torch.randint(len(self.prints), (self.count,))) * self.between(0.9, 1.04)
        share = self.lay(colours, sheet.inside, is_there)
        is_covered = ((share > 0) & (page.inside > -2)).any((2, 3), keepdim=True)
        is_whole = (sheet.corners.abs().amax((1, 2)) < 1.05).view(-1, 1, 1, 1)
        self.is_doubtful |= (sheet.inside > -CELL) & is_there & is_whole & ~is_covered

    def compose(self) -> None:
        count, chosen = self.count, torch.randint(len(self.prints), (self.count,))
        pose = self.page_pose(self.aspects[chosen])
        size = extent_of(pose).amax(1).view(-1, 1, 1, 1)
        bend = size * self.between(0, 0.018) * self.happens(0.4)
        page = Sheet(pose, (self.x + self.smooth(4) * bend, self.y + self.smooth(4) * bend))
        is_cluttered = self.happens(0.5)

        mat = beside(pose, uniform(1.04, 1.6, count, 2), torch.randn(count) * 0.08, uniform(-0.12, 0.12, count, 2))
        self.thing(mat, self.has_page & self.happens(0.13), 0.08)
        for _ in range(3):
            for sizes in ((0.15, 0.7), (0.06, 0.3)):
                self.thing(self.stray_pose(log_uniform(0.4, 2.5, count), sizes), is_cluttered & self.happens(0.65), 0.6)
            stray = self.stray_pose(log_uniform(0.6, 1.6, count), (0.25, 0.9))
            self.other_sheet(stray, page, self.has_page & is_cluttered & self.happens(0.35))
            self.pen(is_cluttered & self.happens(0.5), uniform(-1, 1, count, 2))
        is_stacked = self.has_page & self.happens(0.14)
        for share in (0.5, 1):
            spread = uniform(0.1, 1, count, 1) ** 2
            under = beside(pose, 1 + uniform(-0.1, 0.1, count, 2) * spread, torch.randn(count) * 0.25 * spread[:, 0], torch.randn(count, 2) * 0.4 * spread)
            self.other_sheet(under, page, is_stacked & self.happens(share))

        creases = sum((along * self.between(0.5, 4) + self.between(-0.5, 0.5)).sin().sign() * self.happens(0.12) * self.between(-0.07, 0.07) for along in (page.u, page.v))
        shading = (creases + self.smooth(3) * self.between(0, 0.06) + self.smooth(20) * self.between(0, 0.07) * self.happens(0.15)).exp()
        rounding = uniform(0, 0.09, count) * happens(0.2, count)
        colours = self.printed(page, chosen) * shading
        gloss = (self.smooth(4) - 0.5).relu() * self.between(0, 0.4) * self.happens(0.15)
        self.lay(colours + (1 - colours) * gloss.clamp(max=0.9), page.rounded(rounding), self.has_page)
        is_littered = self.happens(0.15)
        for share in (1, 0.6, 0.4):
            self.pen(is_littered & self.happens(share), page.corners.mean(1) + uniform(-1, 1, count, 2) * size.view(-1, 1))
        self.thumb(page.corners, self.happens(0.22))
        self.thumb(page.corners, self.happens(0.04))
        self.inside = torch.where(self.has_page, page.inside, -SIDE)

    def photographed(self) -> Tensor:
        """Under uneven light, through a camera. It gives whole levels."""
        image = self.image
        for share, sizes in ((0.25, (0.8, 2.5)), (0.2, (0.3, 1.2))):
            shadow = Sheet(self.stray_pose(log_uniform(0.4, 2.5, self.count), sizes), (self.x + self.smooth(5) * self.between(0, 0.12), self.y))
            darkness = self.between(0.08, 0.6) * self.happens(share) * self.between(0.9, 1.1, 3)
            image = image * (1 - darkness * cover(shadow.inside, self.between(0.2, 4).exp()))
        light = self.smooth(3) * self.between(0, 0.4) ** 2 - (self.x**2 + self.y**2) * self.between(0, 0.45) ** 2
        image = image * (light + self.between(-0.14, 0.14, 3) * self.happens(0.5)).exp()
        metered = self.between(0.7, 1.02) / F.avg_pool2d(image, 8).amax((1, 2, 3), keepdim=True).clamp(min=0.3)
        image = image * torch.where(self.happens(0.6), metered, (self.between(-0.8, 0.2) * self.happens(0.5)).exp())
        glare = (-((self.x - self.between(-1, 1)) ** 2 + (self.y - self.between(-1, 1)) ** 2) / self.between(0.08, 0.6) ** 2).exp()
        image = (image + glare * self.between(0, 0.7) * self.happens(0.15)).clamp(0, 1) ** (self.between(-0.35, 0.4) * self.happens(0.5)).exp()
        image = image.lerp(blurred(image.half(), uniform(0.5, 1.3, self.count)).float(), self.between(-0.8, 1.4).clamp(max=1) * self.happens(0.7))
        image = image.mean(1, keepdim=True).lerp(image, self.between(0.6, 1.3) * ~self.happens(0.08))
        noise = torch.randn(self.count, 1, SIDE, SIDE) + self.smooth(64, 3) * self.between(0, 0.5) * self.happens(0.5)
        return (image * 255 + noise * self.between(0, 2) ** 2 * self.happens(0.7)).clamp(0, 255).round().byte()

    def answers(self) -> Tensor:
        """For each cell: how many pixels it lies inside the page, and whether it counts."""
        counts = F.avg_pool2d(1 - self.is_doubtful.float(), CELL)
        return torch.cat([F.avg_pool2d(self.inside.clamp(-64, 64), CELL), counts], 1).half()
