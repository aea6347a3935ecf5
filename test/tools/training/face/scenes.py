"""Composes training scenes: a view of one photo, with faces and decoys from others pasted over it."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from anchors import Anchors
from camera import photograph
from chance import draw, happens, log_uniform, shuffled, uniform
from disguise import Axes, disguise
from faces import ABSENT, CENTRE, POINTS, SIZE, STATE, UNSURE, angle_of, points_of, take, with_state
from photos import PIXEL, Photos, Views
from teacher import PHOTO

SIDE = 256
# For each paste: the side of its tile, the sizes of its face, and the share of scenes that may get it.
PASTES = [(256, (64, 176), 0.25), (128, (32, 84), 1), (128, (28, 64), 1), *[(64, (11, 40), 1)] * 3]
SWAPPED, DISGUISED = 0.2, 0.3  # Shares of all tiles.
CROWDED = 0.25  # The share of pastes that go beside the scene's own face.
MOST_ENLARGEMENT = 4
MOST_FACES = 48  # In one scene.


@dataclass
class Tiles:
    colours: Tensor
    inside: Tensor
    faces: Tensor  # Those nearest to the anchor first.
    anchor: Tensor


@dataclass
class Scenes:
    images: Tensor
    faces: Tensor
    views: Views
    may_mine: Tensor  # Where a mistake is one on the view itself, and the view was not chosen for a mistake.


def disguised(count: int) -> slice:
    """As great a share of the swapped tiles, which come first, as of the rest."""
    start = int(count * SWAPPED * (1 - DISGUISED))
    return slice(start, start + int(count * DISGUISED))


def cover_at(cover: Tensor, points: Tensor) -> Tensor:
    """The mean of `cover` over each face's points."""
    return F.grid_sample(cover.float(), points * (2 / cover.shape[-1]) - 1, align_corners=False).mean(-1)[:, 0]


def fading(faces: Tensor, shown: Tensor, unsure_under: float, absent_under: float) -> Tensor:
    most = torch.where(shown < absent_under, ABSENT, torch.where(shown < unsure_under, UNSURE, faces[..., STATE]))
    return with_state(faces, torch.minimum(faces[..., STATE], most))


class Composer:
    def __init__(self, photos: Photos, anchors: Anchors) -> None:
        self.photos, self.anchors = photos, anchors
        self.heads = anchors.mixture(whole=1)
        self.grounds = anchors.mixture(whole=0.33, tight=0.12, anywhere=0.24, near=0.08, lookalike=0.06, mined=0.17)
        self.pastes = anchors.mixture(whole=0.1, tight=0.38, anywhere=0.07, near=0.11, lookalike=0.09, mined=0.25)

    def choose(self, mixture: Tensor, count: int) -> Tensor:
        """The first anchors are faces in whole photos, for `swap`."""
        swapped = int(count * SWAPPED)
        return torch.cat([draw(self.heads, swapped), draw(mixture, count - swapped)])

    def views_of(self, anchors: Tensor, at: Tensor, size: Tensor, least_scale: Tensor | float = 0) -> Views:
        count = len(anchors)
        # An enlarged view is blurred, so most are enlarged little.
        scale = torch.minimum(size / anchors[:, SIZE], log_uniform(1, MOST_ENLARGEMENT, count)).clamp(min=least_scale)
        angle = torch.where(happens(0.3, count), uniform(-0.95, 0.95, count), 0.12 * torch.randn(count))
        return Views(anchors[:, PHOTO].long(), anchors[:, CENTRE], at, scale, angle, 1 - 2.0 * happens(0.5, count))

    def swap(self, tiles: Tiles, views: Views, anchors: Tensor) -> None:
        """Tight portraits are many but have no surroundings, so they take the place of faces that have."""
        count, side = len(anchors), tiles.colours.shape[-1]
        others = self.anchors.posed_like(anchors)
        angle = views.angle + views.flip * (angle_of(anchors) - angle_of(others))
        scale = views.scale * anchors[:, SIZE] / others[:, SIZE]
        other_views = Views(others[:, PHOTO].long(), others[:, CENTRE], views.at, scale, angle, views.flip)
        colours, inside = self.photos.render(other_views, side)
        faces = other_views.faces_in_view(others[:, None, :PHOTO])[:, 0]
        axes = Axes(faces, side)
        distance = axes.distance(axes.point(0), (axes.between(0.5, 0.62), axes.between(0.6, 0.72)))
        cover = torch.minimum((1 - distance) * 5, inside * (14 / axes.size).to(PIXEL)).clamp(0, 1)
        own = tiles.colours[:count]
        # Both faces give way, so that skin of every colour is seen under the light of every photo.
        own_mean, other_mean = ((image * cover).sum((2, 3), keepdim=True, dtype=torch.float) + 1 for image in (own, colours))
        own.lerp_(colours * ((own_mean / other_mean) ** axes.between(0.1, 0.8)).to(PIXEL), cover)
        tiles.faces[:count, 0] = tiles.anchor[:count] = faces

    def tiles_of(self, anchors: Tensor, views: Views, side: int, most_faces: int) -> Tiles:
        faces = views.faces_in_view(self.anchors.faces[views.photo])
        distance = (faces[..., CENTRE] - views.at[:, None]).norm(dim=-1) + 1e6 * (faces[..., STATE] == ABSENT)
        nearest = take(faces, distance.topk(most_faces, largest=False).indices)
        tiles = Tiles(*self.photos.render(views, side), nearest, views.faces_in_view(anchors[:, None, :PHOTO])[:, 0])
        swapped = int(len(anchors) * SWAPPED)
        self.swap(tiles, views.first(swapped), anchors[:swapped])
        some = disguised(len(anchors))
        disguise(tiles.colours[some], tiles.anchor[some])
        return tiles

    def paste(self, scenes: Scenes, side: int, sizes: tuple[int, int], share: float, may_paste: Tensor) -> None:
        count = int(len(scenes.images) * share)
        anchors = self.anchors.rows[self.choose(self.pastes, count)]
        views = self.views_of(anchors, side / 2 + uniform(-1, 1, count, 2), log_uniform(*sizes, count))
        tiles = self.tiles_of(anchors, views, side, 8)
        axes = Axes(tiles.anchor, side)
        is_close = axes.sometimes(0.5) & (torch.arange(count) >= int(count * SWAPPED))[:, None, None, None]
        radius = torch.minimum(torch.where(is_close, axes.between(0.58, 0.75), axes.between(0.8, 1.8)), 0.44 * side / axes.size)
        outline = (1 - axes.distance(axes.point(0), (radius, radius * 1.12))) * (radius * axes.size).to(PIXEL)
        feather = 1 + axes.size * axes.between(0, 0.35) ** 2
        into = shuffled(len(scenes.images))[:count]
        is_used = axes.sometimes(0.6) & may_paste[into, None, None, None]
        cover = (torch.minimum(outline, tiles.inside) / feather.to(PIXEL)).clamp(0, 1) * is_used

        # The scenes have a margin, so that a tile may hang over the frame.
        anywhere, direction = uniform(0, SIDE, count, 2), uniform(0, 6.28, count)
        # In a crowd, one head hides part of the next.
        gap = (scenes.faces[into, 0, SIZE] + tiles.anchor[:, SIZE]) * uniform(0.3, 0.6, count)
        beside = scenes.views.at[into] + torch.stack([direction.cos(), direction.sin()], 1) * gap[:, None]
        is_beside = happens(CROWDED, count) & (scenes.faces[into, 0, SIZE] < 1.7 * tiles.anchor[:, SIZE])
        corner = (torch.where(is_beside[:, None], beside.clamp(0, SIDE), anywhere) + (SIDE - side) // 2).long()
        along = torch.arange(side)
        pixels = ((corner[:, 1, None] + along)[:, :, None] * 2 * SIDE + (corner[:, 0, None] + along)[:, None]).flatten(1)
        layers = scenes.images.flatten(2)
        place = (into[:, None, None], torch.arange(4)[None, :, None], pixels[:, None])
        opaque = F.pad(tiles.colours, (0, 0, 0, 0, 0, 1), value=1)
        layers[place] = layers[place].lerp(opaque.flatten(2), cover.flatten(2))

        offset = (corner - SIDE // 2)[:, None, None]
        under = scenes.faces[into]
        scenes.faces[into] = fading(under, 1 - cover_at(cover, points_of(under) - offset), 0.6, 0.1)
        pasted = fading(tiles.faces, cover_at(cover, points_of(tiles.faces)), 0.7, 0.1)
        pasted[..., POINTS] = (points_of(pasted) + offset).flatten(-2)
        added = pasted.new_zeros(len(scenes.images), *pasted.shape[1:])
        added[into] = pasted
        scenes.faces = torch.cat([scenes.faces, added], 1)

    def compose(self, count: int) -> Scenes:
        chosen = self.choose(self.grounds, count)
        anchors = self.anchors.rows[chosen]
        at = torch.where(happens(0.3, count, 1), uniform(0, SIDE, count, 2), uniform(0.25 * SIDE, 0.75 * SIDE, count, 2))
        # Faces too large to find are shown as well, lest their ears and chins pass for small ones.
        is_huge = happens(0.3, count) & (anchors[:, SIZE] > 90) & (anchors[:, STATE] > ABSENT)
        huge_scale = log_uniform(176, 520, count) / anchors[:, SIZE]
        views = self.views_of(anchors, at, log_uniform(18, 176, count), torch.where(is_huge, huge_scale, 0.5))
        ground = self.tiles_of(anchors, views, SIDE, MOST_FACES)
        # Beyond a photo is mostly the grey that the network pads with.
        beyond = torch.where(happens(0.5, count, 1, 1, 1), 0.5, uniform(-0.4, 1.2, count, 1, 1, 1).clamp(0, 1))
        colours = torch.where(ground.inside > 0, ground.colours, beyond.to(PIXEL))

        # A fourth channel says how much has been pasted over each pixel.
        margin = SIDE // 2
        scenes = Scenes(F.pad(colours, (margin,) * 4 + (0, 1)), ground.faces, views, ground.inside > 0)
        may_paste = happens(0.7, count)
        for paste in PASTES:
            self.paste(scenes, *paste, may_paste)
        framed = scenes.images[:, :, margin:-margin, margin:-margin]
        may_mine = scenes.may_mine & (framed[:, 3:] < 0.05) & ~self.anchors.is_mined(chosen)[:, None, None, None]
        may_mine[: disguised(count).stop].zero_()

        faces = scenes.faces
        within = (SIDE / 2 - (faces[..., CENTRE] - SIDE / 2).abs().amax(-1)) / faces[..., SIZE].clamp(min=1)
        faces = fading(fading(faces, within, 0, -0.4), angle_of(faces).cos(), 0.3, -2)
        faces = take(faces, (faces[..., STATE] + faces[..., SIZE] / 1e4).topk(MOST_FACES).indices)
        return Scenes(photograph(framed[:, :3].contiguous()), faces, views, may_mine)
