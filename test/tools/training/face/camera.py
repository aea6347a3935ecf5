"""What light and cameras do to a scene: blur, shadows, exposure, casts, grey, noise and print."""

import torch
import torch.nn.functional as F
from torch import Tensor

from chance import happens, log_uniform, shuffled, uniform
from photos import PIXEL, turned


def blurred(images: Tensor, sigma: Tensor) -> Tensor:
    """By a Gaussian of its own for each image, which is often drawn out, as by a shaking hand."""
    count, channels, side, _ = images.shape
    along = torch.arange(-2.0, 3.0)
    x, y = turned(along[None, None, :], along[None, :, None], uniform(0, 3.14, count, 1, 1))
    kernel = (-((x / log_uniform(1, 2, count, 1, 1)) ** 2 + y**2) / (2 * sigma.view(-1, 1, 1) ** 2)).exp()
    kernel = (kernel / kernel.sum((1, 2), keepdim=True))[:, None, None].expand(-1, channels, -1, -1, -1).flatten(0, 1)
    planes = F.pad(images, (2, 2, 2, 2), mode='replicate').view(1, count * channels, side + 4, side + 4)
    return F.conv2d(planes, kernel.to(PIXEL), groups=count * channels).view_as(images)


def drawn(images: Tensor) -> Tensor:
    """Dark lines on white, with more or less of the shading."""
    count = len(images)
    grey = images.mean(1, keepdim=True)
    ratio = (blurred(grey, uniform(0.4, 0.8, count)) + 0.04) / (F.avg_pool2d(grey, 9, 1, 4, count_include_pad=False) + 0.04)
    lines = ((ratio - uniform(0.88, 0.97, count, 1, 1, 1)) * uniform(4, 16, count, 1, 1, 1) + 0.7).clamp(0, 1)
    return (lines * (1 - uniform(0, 1, count, 1, 1, 1) ** 2 * (1 - (images * 5).round() / 5))).to(PIXEL)


def photograph(images: Tensor) -> Tensor:
    """Gives whole levels from 0 to 255."""
    count, _, side, _ = images.shape
    is_changed = happens(0.75, count, 1, 1, 1)

    def either(share: float, changed: Tensor, usual: float) -> Tensor:
        return torch.where(is_changed & happens(share, count, 1, 1, 1), changed, usual).to(PIXEL)

    def between(low: float, high: float, channels: int = 1) -> Tensor:
        return uniform(low, high, count, channels, 1, 1)

    drawings = count // 48
    if drawings:
        some = shuffled(count)[:drawings]
        images[some] = drawn(images[some])
    # A weight under 0 sharpens, which makes up for the softness of a resampled photo.
    images = images.lerp(blurred(images, uniform(0.5, 1.2, count)), either(0.6, between(-1, 1.6).clamp(max=1), 0))
    light = either(0.4, log_uniform(0.45, 1.5, count, 1, 5, 5), 1)
    images = (images * F.interpolate(light, size=side, mode='bilinear')).clamp(min=0)
    images = images ** either(0.6, between(-0.55, 0.6).exp(), 1)
    images = images * either(0.6, between(-0.2, 0.2, 3).exp() * between(0.7, 1.35), 1) * either(0.08, between(0.35, 1.2, 3), 1)
    grey = (0.3 * images[:, 0] + 0.59 * images[:, 1] + 0.11 * images[:, 2])[:, None]
    has_colour = ~happens(0.2, count, 1, 1, 1)
    images = grey.lerp(images, either(0.5, between(0.4, 1.4), 1) * has_colour)
    images = images.lerp(between(0.3, 0.7).to(PIXEL), either(0.3, between(-0.5, 0.55), 0)).clamp(0, 1)
    noise = torch.randn_like(images)
    noise = noise[:, :1].lerp(noise, (between(0, 1) * has_colour).to(PIXEL))
    images = images.addcmul(noise, either(0.45, between(0, 0.22) ** 2, 0))
    return (images * either(0.12, between(-2.3, -0.4).exp() * 255, 255)).clamp(0, 255).round()
