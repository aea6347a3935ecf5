"""Trains the page network: train_page.py PIECES FONTS WORK [STEPS [PRINTS]]. It writes WORK/page.json."""

import json
import sys
import tarfile
from multiprocessing import Pool
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from desks import CELL, Desks
from export import describe
from network import OFFSET, SCALE, Network
from photos import Photos
from prints import Print
from sheets import SIDE
from train import captured

SEED, STEPS, PRINTS, BATCH = 1, 27_000, 16_000, 128
RATE, WARM_UP, DECAY = 0.01, 300, 0.03
# Composing a scene costs more than learning from it, so each is used several times, from a pool.
COMPOSED, STEPS_BETWEEN, POOL = 512, 64, 32_768
ON_GPU = torch.cuda.is_available()


class PageNetwork(Network):
    """A U-shaped network whose deepest layers see the whole photo. Its two channels are logits: of area, and of edge."""

    def __init__(self) -> None:
        nn.Module.__init__(self)
        self.layers = nn.ModuleList()
        self.append('convolution', 16, kernel=3, stride=2)
        self.append('convolution', 24, kernel=3, stride=2)
        skipped = [self.residuals(2)]
        for channels, count in ((32, 3), (40, 3), (48, 7)):
            self.append('depthwise', kernel=3, stride=2, rectify=False)
            self.append('convolution', channels)
            skipped.append(self.residuals(count))
        for finer, count in zip(skipped[-2::-1], (4, 3, 2)):
            self.append('convolution', self.layers[finer - 1].filters, rectify=False)
            self.append('upsample', stride=2, add=finer, rectify=False)
            self.residuals(count)
        self.outputs = [self.append('convolution', 2, rectify=False, is_head=True)]


def losses(logits: Tensor, answers: Tensor) -> Tensor:
    """The area falls from 1 to 0 over two cells, so that its half-way line places an edge between cells."""
    inside, counts = answers.float().unbind(1)
    area, edge = (inside / (2 * CELL) + 0.5).clamp(0, 1), (1 - inside.abs() / (1.5 * CELL)).clamp(min=0)
    weights = counts * (1 + 4 * (inside.abs() < 3 * CELL))
    area_loss, edge_loss = (
        (F.binary_cross_entropy_with_logits(logits[:, channel], truth, reduction='none') * weights).mean()
        for channel, truth in enumerate((area, edge))
    )
    # This makes a small page count for as much as a large one.
    error = ((logits[:, 0].sigmoid() - area) ** 2 * counts).sum((1, 2)) / (area.sum((1, 2)) + 200)
    return torch.stack([area_loss, edge_loss, error.log1p().mean()])


def stored_print(seed: int) -> tuple[np.ndarray, float]:
    return Print(seed, jpegs, fonts).stored()


def train(photos: Photos, prints: Tensor, aspects: Tensor, steps: int) -> tuple[Network, Tensor]:
    network = PageNetwork()
    weights = list(network.parameters())
    groups = [
        {'params': [weight for weight in weights if weight.ndim > 1], 'weight_decay': DECAY},
        {'params': [weight for weight in weights if weight.ndim == 1], 'weight_decay': 0},
    ]
    optimiser = torch.optim.AdamW(groups, torch.tensor(0.0), betas=(0.9, 0.99), fused=ON_GPU, capturable=ON_GPU)
    scaler = torch.amp.GradScaler(init_scale=1024, enabled=ON_GPU)
    images = torch.zeros(POOL, 3, SIDE, SIDE, dtype=torch.uint8)
    answers = torch.zeros(POOL, 2, SIDE // CELL, SIDE // CELL, dtype=torch.float16)
    filled = torch.zeros(())

    def refill(turn: int) -> None:
        desks, start = Desks(COMPOSED, photos, prints, aspects), turn * COMPOSED % POOL
        images[start : start + COMPOSED], answers[start : start + COMPOSED] = desks.photographed(), desks.answers().nan_to_num()
        filled.add_(COMPOSED).clamp_(max=POOL)

    def learn() -> Tensor:
        chosen = (torch.rand(BATCH) * (filled - 1)).long()
        is_turned, is_mirrored = torch.rand(2, BATCH, 1, 1, 1) < 0.5
        seen, truth = (torch.where(is_turned, each[chosen].mT, each[chosen]) for each in (images, answers))
        seen, truth = (torch.where(is_mirrored, each.flip(3), each) for each in (seen, truth))
        with torch.autocast('cuda', enabled=ON_GPU, cache_enabled=False):
            [logits] = network(seen.half() if ON_GPU else seen.float())
        parts = losses(logits, truth)
        optimiser.zero_grad()
        scaler.scale(parts.sum()).backward()
        scaler.step(optimiser)
        scaler.update()
        return parts.detach()

    refill(0)
    step, total = captured(learn), torch.zeros(3)
    for done in range(1, steps + 1):
        if done % STEPS_BETWEEN == 0:
            refill(done // STEPS_BETWEEN)
        for group in optimiser.param_groups:
            group['lr'].fill_(RATE * min(done / WARM_UP, 1 - done / (steps + 1)))
        total += step()
        if done % 1000 == 0:
            print(done, 'area, edge, share:', *(f'{part / 1000:.4f}' for part in total.tolist()), flush=True)
            total.zero_()
    return network, images[:COMPOSED]


if __name__ == '__main__':
    folder, font_folder, work = map(Path, sys.argv[1:4])
    steps, print_count = [*map(int, sys.argv[4:]), *(STEPS, PRINTS)[len(sys.argv) - 4 :]]
    pieces, fonts, jpegs = sorted(folder.glob('*.tar')), sorted(font_folder.glob('*.?tf')), []
    for piece in pieces:
        with tarfile.open(piece) as archive:
            jpegs += [archive.extractfile(member).read() for member in archive]
    with Pool() as pool:
        squares, aspects = zip(*pool.map(stored_print, range(print_count), 50))
    torch.set_default_device('cuda' if ON_GPU else 'cpu')
    torch.manual_seed(SEED)
    torch.backends.cudnn.benchmark = True
    network, samples = train(Photos(pieces), torch.as_tensor(np.stack(squares)), torch.tensor(aspects), steps)
    with torch.no_grad():
        results = network.eval().tensors(samples.float())[1:]
        layers = [describe(layer, result.abs().max().item()) for layer, result in zip(network.layers, results)]
    work.mkdir(parents=True, exist_ok=True)
    (work / 'page.json').write_text(json.dumps({'channels': 3, 'offset': OFFSET, 'scale': SCALE, 'layers': layers, 'outputs': network.outputs}))
    torch.save(network.state_dict(), work / 'checkpoint.pt')
