"""The trained network in the form that quantise.mjs reads, with batch normalisation folded in."""

import torch
from torch import Tensor, nn

from network import HEADS, LOGIT_UNIT, OFFSET, SCALE, Layer, Network


def describe(layer: Layer, greatest: float) -> dict:
    fields = {'kind': layer.kind, 'input': layer.input, 'kernel': layer.kernel, 'stride': layer.stride}
    fields |= {'rectify': layer.rectify, 'greatest': greatest}
    if layer.add is not None:
        fields['add'] = layer.add
    if layer.kind == 'upsample':
        return fields
    convolution = layer.convolution
    if isinstance(layer.norm, nn.BatchNorm2d):
        convolution = nn.utils.fuse_conv_bn_eval(convolution, layer.norm)
    biases = torch.zeros(layer.filters) if convolution.bias is None else convolution.bias
    return fields | {'weights': convolution.weight.permute(0, 2, 3, 1).flatten().tolist(), 'biases': biases.tolist()}


@torch.no_grad()
def export(network: Network, samples: Tensor) -> dict:
    """The ranges of the activations are those on the sample images."""
    results = network.eval().tensors(samples.float())[1:]
    layers = [describe(layer, result.abs().max().item()) for layer, result in zip(network.layers, results)]
    return {
        'network': {'channels': 3, 'offset': OFFSET, 'scale': SCALE, 'layers': layers, 'outputs': network.outputs},
        'heads': [vars(head) for head in HEADS],
        'logitUnit': LOGIT_UNIT,
    }
