"""Trains the two networks that verify the people model's windows, and writes them as JSON.

    python train-people.py WORK OUTPUT.json

WORK is what collect-people.mjs wrote, and write-people.mjs puts the output into the library. This needs PyTorch,
Pillow and a CUDA GPU with 16 GB. An H100 takes two minutes, and no two runs give quite the same weights.

Each network scores a box and corrects it, and the second learns from what the first lets through:
Li et al., "A Convolutional Neural Network Cascade for Face Detection", 2015.
A box is its centre's x and y and its height, in a photo's pixels.
"""

import json
import sys
from pathlib import Path

import numpy
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# A body's usual width, and the patch that a network sees, in body heights.
ASPECT = 0.4
PATCH = (0.64, 1.28)
# Each layer's kernel, stride and outputs. A box's label rises from 0 to 1 between the two overlaps.
STAGES = [
    {"size": (16, 32), "layers": [(4, 2, 12), (3, 2, 20), (3, 2, 32)], "overlaps": (0.25, 0.45), "jitter": 1.0},
    {
        "size": (32, 64),
        "layers": [(4, 2, 16), (3, 2, 24), (3, 2, 32), (3, 1, 32), (3, 2, 40)],
        "overlaps": (0.35, 0.6),
        "jitter": 0.65,
    },
]
STEPS = 5000
BATCH = 2048
RANDOM_BOXES = 1_000_000
TILE = 640
# Added to a patch's deviation, in grey levels, so that a flat patch's noise is not amplified.
NOISE_FLOOR = 2
# Corrections are in these parts of a body's height, or of the logarithm of a side.
CORRECTION_UNIT = 0.1
LARGEST_WEIGHT = 44


def uniform(low: float, high: float, *shape: int) -> Tensor:
    return low + (high - low) * torch.rand(*shape, device=DEVICE)


def normal(*shape: int) -> Tensor:
    return torch.randn(*shape, device=DEVICE)


def chance(probability: float, count: int) -> Tensor:
    return uniform(0, 1, count, 1, 1) < probability


class Photos:
    """All photos as tiles of one atlas, with their labels."""

    def __init__(self, folder: Path):
        index = json.loads((folder / "index.json").read_text())
        across = int(len(index) ** 0.5) + 1
        self.atlas = torch.zeros(across * TILE, across * TILE, device=DEVICE)
        self.people = torch.zeros(len(index), max(len(photo["people"]) for photo in index), 5, device=DEVICE)
        tiles, proposals = [], []
        for i, photo in enumerate(index):
            pixels = torch.from_numpy(numpy.array(Image.open(folder / f"{i}.jpg").convert("L")))[:TILE, :TILE]
            (height, width), left, top = pixels.shape, i % across * TILE, i // across * TILE
            self.atlas[top : top + height, left : left + width] = pixels.to(DEVICE)
            self.people[i, : len(photo["people"])] = torch.tensor(photo["people"]).reshape(-1, 5)
            tiles.append([left, top, width, height, photo["kind"] == "scene"])
            proposals += [[i, *box] for box in photo["proposals"]]
        self.tiles = torch.tensor(tiles, device=DEVICE).float()
        # Here and below, a row of samples is a photo's number and a box.
        self.proposals = torch.tensor(proposals, device=DEVICE).float()
        photo, person = self.people[..., 4].nonzero().T
        self.bodies = torch.cat([photo[:, None], self.people[photo, person][:, [0, 1, 3]]], 1)

    def random_samples(self, count: int) -> Tensor:
        photo = torch.multinomial(self.tiles[:, 4], count, True)
        size = self.tiles[photo, 2:4]
        height = 60 * (size[:, 1:] / 60) ** (uniform(0, 1, count, 1) ** 1.5)
        return torch.cat([photo[:, None], size * uniform(0.03, 0.97, count, 2), height], 1)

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
        count, tile = len(samples), self.tiles[samples[:, 0].long(), :, None, None]
        x, y, height = (samples[:, i, None, None] for i in (1, 2, 3))
        fine = (64, 128)
        u, v = (((torch.arange(n, device=DEVICE) + 0.5) / n - 0.5) * side for n, side in zip(fine, PATCH))
        u, v = u[None, None, :], v[None, :, None]
        if stretch is not None:
            bends = functional.interpolate(0.008 * normal(count, 2, 6, 3), fine[::-1], mode="bilinear")
            lean = 0.045 * normal(count, 1, 1)
            u, v = u * stretch[:, None, None] + lean * v + bends[:, 0], v - lean * u + bends[:, 1]
            # Repeated edges must not give a cutout away, and people may stand at a photo's edge.
            u, v = self.crop(u, 0.08, 0.6, 0.3), self.crop(v, 0.42, 0.9, 0.4)
        points = [
            tile[:, axis] + torch.minimum((centre + offset * height).clamp(min=0.5), tile[:, 2 + axis] - 0.5)
            for axis, (centre, offset) in enumerate([(x, u), (y, v)])
        ]
        grid = torch.stack(torch.broadcast_tensors(*points), 3) * (2 / len(self.atlas)) - 1
        patches = functional.grid_sample(self.atlas[None, None], grid.view(1, -1, fine[0], 2), align_corners=False)
        return functional.avg_pool2d(patches.view(count, 1, *fine[::-1]), fine[0] // size[0])[:, 0]

    @staticmethod
    def crop(offsets: Tensor, nearest: float, farthest: float, probability: float) -> Tensor:
        count = len(offsets)
        low, high = (uniform(nearest, farthest, count, 1, 1) + 9 * ~chance(probability, count) for _ in range(2))
        return offsets.clamp(-low, high)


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
    network.eval()
    outputs = torch.cat([network(standardise(photos.cut(part, stage["size"]))) for part in samples.split(8 * BATCH)])
    network.train()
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
    errors = 1.5 * errors[:, 0] + errors[:, 1] + errors[:, 2] + 0.3 * errors[:, 3] * (person[:, 2] > 0)
    return score_loss + 0.35 * (errors * (overlap > low)).mean()


def train(stage: dict, photos: Photos, pool: Tensor) -> nn.Sequential:
    """Half of a batch is near people. The rest comes from `pool`, and favours the network's mistakes."""
    network = build(stage)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=STEPS, pct_start=0.1)
    _, overlap, other_overlap = photos.label(pool)
    pool = pool[(overlap < stage["overlaps"][0]) & (other_overlap < 0.25)]
    for step in range(STEPS):
        if step % 1000 == 0:
            # The cap keeps people whom nobody labelled from filling the batches.
            hardness = apply(network, stage, photos, pool)[0].clamp(max=0.4) + 0.004
            chosen = torch.multinomial(hardness, 1000 * BATCH // 2, True).view(1000, -1)
        bodies = photos.bodies[torch.randint(len(photos.bodies), (BATCH // 2,), device=DEVICE)]
        spread = torch.where(chance(0.15, len(bodies))[:, 0], 2.2, stage["jitter"])
        samples = torch.cat([jitter(bodies, spread), jitter(pool[chosen[step % 1000]], 0.25)])
        loss = loss_of(network, stage, photos, samples)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 2000 == 1999:
            print(f"step {step + 1}: loss {loss.item():.3f}", flush=True)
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


def main(work: str, output: str) -> None:
    torch.manual_seed(1)
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.benchmark = True
    photos = Photos(Path(work))
    pool = torch.cat([photos.proposals, jitter(photos.proposals, 0.6), photos.random_samples(RANDOM_BOXES)])
    networks = []
    for stage in STAGES:
        network = train(stage, photos, pool)
        networks.append(export(network, stage))
        probability, corrected = apply(network, stage, photos, pool)
        pool = corrected[probability.topk(len(pool) // 3).indices]
    Path(output).write_text(json.dumps(networks))


main(*sys.argv[1:])
