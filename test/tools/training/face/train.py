"""Trains the face network: train.py PIECES TEACHER.onnx WORK [STEPS]. It writes WORK/face.json."""

import json
import sys
from pathlib import Path
from typing import Callable

import torch
from torch import Tensor

from anchors import Anchors
from export import export
from loss import Cells, losses, match
from network import Network
from photos import Photos
from scenes import MOST_FACES, SIDE, Composer, Scenes
from teacher import PHOTO, label

SEED, STEPS, BATCH = 1, 62_000, 128
RATE, WARM_UP, DECAY = 0.008, 400, 0.03
# Composing a scene costs more than learning from it, so each is used several times, from a pool.
COMPOSED, STEPS_BETWEEN, POOL = 1024, 40, 8192
MISTAKES = 48  # Mined from each COMPOSED scenes.
ON_GPU = torch.cuda.is_available()


def mine(scenes: Scenes, cells: Cells, anchors: Anchors) -> None:
    """The places where the network most wrongly saw a face become decoys for later scenes."""
    x, y = cells.centre.long().unbind(-1)
    each = torch.arange(len(x))
    is_mistake = cells.is_negative & scenes.may_mine[each[:, None], 0, y, x]
    logit, cell = torch.where(is_mistake, cells.logit, -100).max(1)
    views = scenes.views
    centre = torch.stack(views.to_photo(*cells.points[each, cell, :1, None].unbind(-1)), -1)[:, 0, 0]
    decoys = anchors.decoys(views.photo, centre, cells.size[each, cell].clamp(min=10) / views.scale)
    anchors.remember(decoys[logit.topk(MISTAKES).indices].nan_to_num(10))


def captured(step: Callable[[], Tensor]) -> Callable[[], Tensor]:
    """A step is thousands of small kernels, which a CUDA graph starts at once."""
    if not ON_GPU:
        return step
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    torch.cuda.synchronize()
    with torch.cuda.graph(graph):
        result = step()

    def replay() -> Tensor:
        graph.replay()
        return result

    return replay


class Trainer:
    def __init__(self, photos: Photos, findings: Tensor) -> None:
        torch.manual_seed(SEED)
        self.anchors = Anchors(findings, photos)
        self.composer = Composer(photos, self.anchors)
        self.network = Network()
        weights = list(self.network.parameters())
        groups = [
            {'params': [weight for weight in weights if weight.ndim > 1], 'weight_decay': DECAY},
            {'params': [weight for weight in weights if weight.ndim == 1], 'weight_decay': 0},
        ]
        self.optimiser = torch.optim.AdamW(groups, torch.tensor(0.0), betas=(0.9, 0.99), fused=ON_GPU, capturable=ON_GPU)
        self.scaler = torch.amp.GradScaler(init_scale=1024, enabled=ON_GPU)
        self.images = torch.zeros(POOL, 3, SIDE, SIDE, dtype=torch.uint8)
        self.faces = torch.zeros(POOL, MOST_FACES, PHOTO)
        self.places = torch.arange(COMPOSED)

    def outputs(self, images: Tensor) -> list[Tensor]:
        with torch.autocast('cuda', enabled=ON_GPU, cache_enabled=False):
            return self.network(images.half() if ON_GPU else images.float())

    @torch.no_grad()
    def refill(self) -> Tensor:
        scenes = self.composer.compose(COMPOSED)
        self.images.index_copy_(0, self.places, scenes.images.byte())
        self.faces.index_copy_(0, self.places, scenes.faces)
        outputs = zip(*(self.outputs(part) for part in scenes.images.view(BATCH, -1, 3, SIDE, SIDE).unbind(1)))
        mine(scenes, match([torch.stack(parts, 1).flatten(0, 1) for parts in outputs], scenes.faces), self.anchors)
        return self.places.add_(COMPOSED).remainder_(POOL)

    def step(self) -> Tensor:
        chosen = torch.randint(POOL, (BATCH,))
        parts = losses(match(self.outputs(self.images[chosen]), self.faces[chosen]))
        self.optimiser.zero_grad()
        self.scaler.scale(parts.sum()).backward()
        self.scaler.step(self.optimiser)
        self.scaler.update()
        return parts.detach()

    def train(self, steps: int, work: Path) -> None:
        refill = captured(self.refill)
        for _ in range(POOL // COMPOSED):
            refill()
        step, total = captured(self.step), torch.zeros(3)
        for done in range(1, steps + 1):
            if done % STEPS_BETWEEN == 0:
                refill()
            for group in self.optimiser.param_groups:
                group['lr'].fill_(RATE * min(done / WARM_UP, 1 - done / (steps + 1)))
            total += step()
            if done % 1000 == 0:
                print(done, 'score, box, landmarks:', *(f'{part / 1000:.4f}' for part in total.tolist()), flush=True)
                total.zero_()
                torch.save(self.network.state_dict(), work / 'checkpoint.pt')
        torch.save(self.network.state_dict(), work / 'checkpoint.pt')
        (work / 'face.json').write_text(json.dumps(export(self.network, self.images[: 4 * BATCH])))


def findings_in(photos: Photos, teacher: Path, work: Path) -> Tensor:
    """They are kept, so that a second run need not label again."""
    kept = work / 'findings.pt'
    if not kept.exists():
        torch.manual_seed(SEED)
        torch.save(label(photos, teacher).cpu(), kept)
    return torch.load(kept).to(torch.get_default_device())


if __name__ == '__main__':
    pieces, teacher, work = map(Path, sys.argv[1:4])
    work.mkdir(parents=True, exist_ok=True)
    torch.set_default_device('cuda' if ON_GPU else 'cpu')
    photos = Photos(sorted(pieces.glob('*.tar')))
    findings = findings_in(photos, teacher, work)
    torch.backends.cudnn.benchmark = True
    Trainer(photos, findings).train(int(sys.argv[4]) if len(sys.argv) > 4 else STEPS, work)
