"""Fits a verifier's convolutional network to square patches, and prints its filters as JSON.

    python3 fit-convolution.py SIDE EPOCHS SAMPLES...

Samples are as in fit-perceptron.py, with pixels for features. An epoch sees each object once, and as many other
samples, drawn by how much they fooled the network when it last saw them.
"""

import json
import sys

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

# Each layer's kernel, stride and filters.
LAYERS = [(4, 2, 16), (3, 2, 24), (3, 2, 32), (3, 2, 16)]
HALF_BATCH = 96
# These two are as in the library.
NOISE_FLOOR = 2
CORRECTION_UNIT = 0.1
# Fewer steps make a smaller download.
LARGEST_WEIGHT = 28


def vary(patches: Tensor) -> Tensor:
    """Other tones, sharpness and noise, for objects and others alike, so that none of these tells them apart."""

    def each(low: float, high: float) -> Tensor:
        return torch.empty(len(patches), 1, 1, 1).uniform_(low, high)

    patches = patches.lerp(patches * patches / 255, each(-0.7, 0.7))
    padded = functional.pad(patches, (1, 1, 1, 1), mode="replicate")
    around = padded[..., 1:-1, 2:] + padded[..., 1:-1, :-2] + padded[..., 2:, 1:-1] + padded[..., :-2, 1:-1]
    patches = patches.lerp(around / 4, each(-0.7, 0.6))
    patches = patches * each(0.5, 1.3) + (torch.rand(patches.shape[2:]) - 0.5) * each(0, 2.5) ** 2
    patches = patches - patches.mean((2, 3), keepdim=True)
    return patches / (patches.square().mean((2, 3), keepdim=True).sqrt() + NOISE_FLOOR)


def build(side: int) -> nn.Sequential:
    layers, inputs = [], 1
    for kernel, stride, filters in LAYERS:
        layers += [nn.Conv2d(inputs, filters, kernel, stride, 1, bias=False), nn.BatchNorm2d(filters), nn.ReLU(True)]
        inputs, side = filters, (side + 2 - kernel) // stride + 1
    return nn.Sequential(*layers, nn.Conv2d(inputs, 4, side)).to(memory_format=torch.channels_last)


def train(network: nn.Sequential, patches: Tensor, targets: Tensor, epochs: int) -> None:
    labels = targets[:, 0]
    corrections = torch.stack([targets[:, 1], targets[:, 2], targets[:, 3].log1p()], 1) / CORRECTION_UNIT
    objects, others = labels.nonzero()[:, 0], (labels == 0).nonzero()[:, 0]
    batches = len(objects) // HALF_BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=epochs * batches, pct_start=0.1)
    probabilities = torch.full([len(labels)], 0.2)
    for epoch in range(epochs):
        # The cap keeps objects that have no label from filling the batches.
        drawn = torch.multinomial(probabilities[others].clamp(max=0.4) + 0.015, len(objects), True)
        halves = objects[torch.randperm(len(objects))], others[drawn]
        total = 0.0
        for rows in torch.cat([half[: batches * HALF_BATCH].view(batches, -1) for half in halves], 1):
            batch, wanted, label = patches[rows].float(), corrections[rows], labels[rows]
            batch[::2] = batch[::2].flip(3)
            wanted[::2, 0] *= -1
            outputs = network(vary(batch)).flatten(1)
            loss = functional.binary_cross_entropy_with_logits(outputs[:, 0], label.clamp(0), (label >= 0).float())
            total += loss.item()
            loss += 0.4 * functional.smooth_l1_loss(outputs[:HALF_BATCH, 1:], wanted[:HALF_BATCH], beta=0.3)
            probabilities[rows] = outputs[:, 0].detach().sigmoid()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        print(f"Epoch {epoch + 1}: loss {total / batches:.4f}", file=sys.stderr, flush=True)


def quantise(layer: nn.Conv2d) -> dict:
    weights = layer.weight.permute(0, 2, 3, 1).flatten(1)
    scales = weights.abs().amax(1).clamp(min=1e-9) / LARGEST_WEIGHT
    return {
        "scales": [float(f"{scale:.3g}") for scale in scales.tolist()],
        "biases": [round(bias, 2) for bias in layer.bias.tolist()],
        "weights": (weights / scales[:, None]).round().int().flatten().tolist(),
    }


def export(network: nn.Sequential) -> list[dict]:
    filters = [
        {"kernel": kernel, "stride": stride, **quantise(nn.utils.fuse_conv_bn_eval(network[3 * i], network[3 * i + 1]))}
        for i, (kernel, stride, _) in enumerate(LAYERS)
    ]
    # The fifth output is the width over the usual one, and a square box has no other.
    head = quantise(network[-1])
    return [*filters, {key: values + [0] * (len(values) // 4) for key, values in head.items()}]


def main(side: int, epochs: int, paths: list[str]) -> None:
    torch.manual_seed(1)
    record = numpy.dtype([("patch", numpy.uint8, (1, side, side)), ("targets", numpy.float32, 6)])
    samples = numpy.concatenate([numpy.fromfile(path, record) for path in paths])
    network = build(side)
    train(network, torch.tensor(samples["patch"].copy()), torch.tensor(samples["targets"].copy()), epochs)
    print(json.dumps({"filters": export(network.eval())}))


main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
