"""Trains the two networks that verify the people model's windows, and writes them as JSON.

    python train.py WORK OUTPUT.json DRAWN_SHARE

Each network scores a box and corrects it, and the second learns from what the first lets through:
Li et al., "A Convolutional Neural Network Cascade for Face Detection", 2015.
"""

import json
import math
import sys
import time
from pathlib import Path

import torch
from chance import DEVICE, chance, normal, uniform
from photos import ASPECT, Photos
from torch import Tensor, nn
from torch.nn import functional

# Each layer's kernel, stride and outputs. A box's label rises from 0 to 1 between the two overlaps.
COARSE = {
    "size": (16, 32),
    "layers": [(4, 2, 12), (3, 2, 20), (3, 2, 32)],
    "overlaps": (0.25, 0.45),
    "jitter": 1.0,
    "seconds": 40,
}
FINE = {
    "size": (32, 64),
    "layers": [(4, 2, 16), (3, 2, 24), (3, 2, 32), (3, 1, 32), (3, 2, 40)],
    "overlaps": (0.35, 0.6),
    "jitter": 0.65,
    "seconds": 75,
}
BATCH = 2048
LEARNING_RATE = 8e-3
RANDOM_BOXES = 1_200_000
# How many times a network's mistakes are sought while it learns.
SEARCHES = 6
# Added to a patch's deviation, in grey levels, so that a flat patch's noise is not amplified.
NOISE_FLOOR = 2
# Corrections are in these parts of a body's height, or of the logarithm of a side.
CORRECTION_UNIT = 0.1
LARGEST_WEIGHT = 44


def relight(patches: Tensor) -> Tensor:
    """Other tones, blur, a ghost and a piece of another patch, and noise."""
    count, height, width = patches.shape
    patches = (patches / 255).clamp(min=1e-3) ** (0.35 * normal(count, 1, 1)).exp()
    patches = torch.where(chance(0.2, count), 1 - patches, patches)
    folded = (patches - uniform(0.2, 0.8, count, 1, 1)).abs()
    patches = torch.where(chance(0.15, count), folded, patches)
    blurred = functional.avg_pool2d(patches[:, None], 3, 1, 1, count_include_pad=False)[:, 0]
    patches = patches.lerp(blurred, uniform(-0.4, 0.9, count, 1, 1) * chance(0.5, count))
    other = patches[torch.randint(count // 2, count, (count,), device=DEVICE)].flip(1)
    patches = patches.lerp(other, uniform(0, 0.3, count, 1, 1) * chance(0.4, count))
    u, v = (torch.linspace(0, 1, n, device=DEVICE) for n in (width, height))
    is_across = (u[None, None, :] - uniform(0, 1, count, 1, 1)).abs() < uniform(0.1, 0.3, count, 1, 1)
    is_down = (v[None, :, None] - uniform(0.2, 1, count, 1, 1)).abs() < uniform(0.05, 0.2, count, 1, 1)
    patches = torch.where(is_across & is_down & chance(0.3, count), other, patches)
    return patches * uniform(60, 280, count, 1, 1) + normal(*patches.shape) * uniform(0, 2.5, count, 1, 1)


def standardise(patches: Tensor) -> Tensor:
    deviation, mean = torch.std_mean(patches, (1, 2), correction=0, keepdim=True)
    return ((patches - mean) / (deviation + NOISE_FLOOR))[:, None]


def build(stage: dict) -> nn.Sequential:
    """The outputs are a score and corrections of x, y, height and width."""
    layers, inputs, area = [], 1, stage["size"][0] * stage["size"][1]
    for kernel, stride, outputs in stage["layers"]:
        layers += [nn.Conv2d(inputs, outputs, kernel, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
        inputs, area = outputs, area // stride**2
    return nn.Sequential(*layers, nn.Flatten(), nn.Dropout(0.1), nn.Linear(inputs * area, 5)).to(DEVICE)


@torch.no_grad()
def apply(network: nn.Module, stage: dict, photos: Photos, samples: Tensor) -> tuple[Tensor, Tensor]:
    """Probabilities, and the corrected samples."""
    was_training = network.training
    network.eval()
    outputs = torch.cat([network(standardise(photos.cut(part, stage["size"]))) for part in samples.split(8 * BATCH)])
    network.train(was_training)
    change, height = CORRECTION_UNIT * outputs[:, 1:], samples[:, 3:]
    moved = [samples[:, :1], samples[:, 1:3] + change[:, :2] * height, height * change[:, 2:3].exp()]
    return outputs[:, 0].sigmoid(), torch.cat(moved, 1)


def jitter(samples: Tensor, amount: float | Tensor) -> Tensor:
    change, height = normal(len(samples), 3) * amount, samples[:, 3:]
    x, y = samples[:, 1:2] + 0.07 * change[:, :1] * height, samples[:, 2:3] + 0.07 * change[:, 1:2] * height
    return torch.cat([samples[:, :1], x, y, height * (0.16 * change[:, 2:]).exp()], 1)


def loss_of(network: nn.Module, stage: dict, photos: Photos, samples: Tensor) -> Tensor:
    person, overlap, other_overlap = photos.label(samples)
    stretch = (0.08 * normal(len(samples))).exp() * normal(len(samples)).sign()
    outputs = network(standardise(relight(photos.cut(samples, stage["size"], stretch))))
    low, high = stage["overlaps"]
    label = ((overlap - low) / (high - low)).clamp(0, 1)
    # Someone who sits or is half hidden is neither to be found nor to be refused.
    counts = (label > 0) | (other_overlap < 0.25)
    score_loss = functional.binary_cross_entropy_with_logits(outputs[:, 0], label, counts.float())
    height, size = samples[:, 3], person[:, 2:4].clamp(min=1)
    wanted = [
        (person[:, 0] - samples[:, 1]) / height / stretch,
        (person[:, 1] - samples[:, 2]) / height,
        (size[:, 1] / height).log(),
        (size[:, 0] / size[:, 1] / ASPECT / stretch.abs()).log(),
    ]
    errors = functional.smooth_l1_loss(outputs[:, 1:], torch.stack(wanted, 1) / CORRECTION_UNIT, reduction="none", beta=0.3)
    errors = 1.5 * errors[:, 0] + errors[:, 1] + errors[:, 2] + 0.3 * errors[:, 3]
    return score_loss + 0.35 * (errors * (overlap > low)).mean()


def pick(samples: Tensor, count: int) -> Tensor:
    return samples[torch.randint(len(samples), (count,), device=DEVICE)]


def train(stage: dict, photos: Photos, pool: Tensor, drawn_share: float) -> nn.Sequential:
    """Half of a batch is near people. The rest comes from `pool`, and favours the network's mistakes."""
    network = build(stage)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    _, overlap, other_overlap = photos.label(pool)
    pool = pool[(overlap < stage["overlaps"][0]) & (other_overlap < 0.25)]
    drawn = round(drawn_share * BATCH / 2)
    start, searches, steps = time.monotonic(), 0, 0
    while (progress := (time.monotonic() - start) / stage["seconds"]) < 1:
        if progress >= searches / SEARCHES:
            # The cap keeps people whom nobody labelled from filling the batches.
            hardness = apply(network, stage, photos, pool)[0].clamp(max=0.4) + 0.004 if searches else 1 + 0 * pool[:, 0]
            chosen, searches = pool[torch.multinomial(hardness, 500 * BATCH, True)], searches + 1
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(0.04 + 10 * progress, math.cos(progress * math.pi / 2) ** 2)
        bodies = torch.cat([pick(photos.real_bodies, BATCH // 2 - drawn), pick(photos.drawn_bodies, drawn)])
        spread = torch.where(chance(0.15, len(bodies))[:, 0], 2.2, stage["jitter"])
        samples = torch.cat([jitter(bodies, spread), jitter(pick(chosen, BATCH // 2), 0.25)])
        loss = loss_of(network, stage, photos, samples)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        steps += 1
    print(f"{steps} steps: loss {loss.item():.3f}", flush=True)
    return network.eval()


def quantise(weights: Tensor, biases: Tensor) -> dict:
    """From weights as [output][row][column][input]."""
    scales = weights.flatten(1).abs().amax(1).clamp(min=1e-9) / LARGEST_WEIGHT
    whole = (weights.flatten(1) / scales[:, None]).round().int()
    return {"weights": whole.flatten().tolist(), "scales": scales.tolist(), "biases": biases.tolist()}


def export(network: nn.Sequential, stage: dict) -> dict:
    layers = []
    for i, (kernel, stride, _) in enumerate(stage["layers"]):
        fused = nn.utils.fuse_conv_bn_eval(network[3 * i], network[3 * i + 1])
        layers.append({"kernel": kernel, "stride": stride, **quantise(fused.weight.permute(0, 2, 3, 1), fused.bias)})
    last = network[-1]
    head = quantise(last.weight.view(5, stage["layers"][-1][2], -1).permute(0, 2, 1), last.bias)
    return {"size": stage["size"], "layers": layers, "head": head}


def main(work: str, output: str, drawn_share: str) -> None:
    torch.manual_seed(1)
    photos = Photos(Path(work))
    print(f"{len(photos.real_bodies)} real bodies and {len(photos.drawn_bodies)} drawn", flush=True)
    proposals = [photos.proposals, jitter(photos.proposals, 0.6), jitter(photos.decoys.repeat(20, 1), 1.0)]
    pool = torch.cat([*proposals, photos.body_parts(60), photos.random_samples(RANDOM_BOXES)])
    coarse = train(COARSE, photos, pool, float(drawn_share))
    probability, corrected = apply(coarse, COARSE, photos, pool)
    passed = corrected[probability.topk(len(pool) // 4).indices]
    fine = train(FINE, photos, passed, float(drawn_share))
    Path(output).write_text(json.dumps([export(coarse, COARSE), export(fine, FINE)]))


if __name__ == "__main__":
    main(*sys.argv[1:])
