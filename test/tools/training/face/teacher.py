"""Model-labels the photos with YuNet: a search at several scales, then closer looks at each finding, stood upright."""

from pathlib import Path

import onnx
import torch
import torch.nn.functional as F
from torch import Tensor

from chance import log_uniform, uniform
from faces import CENTRE, POINTS, SIZE, angle_of, shared_area, take
from photos import Photos, Views

# A finding is a face's points and size, and then these.
SEARCH_SCORE, LOOK_SCORE, PHOTO = 13, 14, 15

# The longer sides at which photos are searched, by the start of their names.
SEARCHES = {
    ('portraits/fairface',): (80, 144),
    ('objects', 'portraits/caltech', 'portraits/london'): (160, 320, 640),
    ('scenes', 'grounds'): (160, 320, 640, 1280),
}
LEAST_SCORE = 0.35
MOST_FINDINGS = 384  # In one photo, before those that overlap are dropped.
LOOKS, LOOK_SIDE, LOOK_SIZES = 8, 160, (44, 88)
BATCH_PIXELS = 2**26


class Teacher:
    """Runs the convolutional part of the ONNX graph in PyTorch, and so on the GPU."""

    def __init__(self, path: Path) -> None:
        graph = onnx.load(path).graph
        self.nodes = [(node, {field.name: field.ints or field.i for field in node.attribute}) for node in graph.node]
        arrays = {array.name: onnx.numpy_helper.to_array(array) for array in graph.initializer}
        self.weights = {name: torch.tensor(array) for name, array in arrays.items()}

    def maps(self, colours: Tensor) -> dict[str, Tensor]:
        values = {**self.weights, 'input': (colours.flip(1).float() * 255).contiguous(memory_format=torch.channels_last)}
        for node, fields in self.nodes:
            x, *others = [values.get(name) for name in node.input]
            match node.op_type:
                case 'Conv':
                    x = F.conv2d(x, *others, fields['strides'][0], fields['pads'][0], groups=fields['group'])
                case 'Relu':
                    x = x.relu_()
                case 'Sigmoid':
                    x = x.sigmoid()
                case 'MaxPool':
                    x = F.max_pool2d(x, 2)
                case 'Resize':
                    x = F.interpolate(x, scale_factor=2)
                case 'Add':
                    x = x + others[0]
            # The other nodes only flatten the maps.
            values[node.output[0]] = x
        return values

    def cells(self, photos: Photos, views: Views, side: int) -> Tensor:
        """What each cell of each view says: points, size and score, in the view's pixels."""
        colours, inside = photos.render(views, side)
        maps, cells = self.maps(colours * (inside > 0)), []
        for stride in (8, 16, 32):
            kind, presence, box, landmarks = (maps[f'{name}_{stride}'] for name in ('cls', 'obj', 'bbox', 'kps'))
            along = torch.arange(side // stride)
            corner = torch.stack(torch.meshgrid(along, along, indexing='xy')).repeat(6, 1, 1)
            points = (torch.cat([box[:, :2], landmarks], 1) + corner) * stride
            size = box[:, 2:].mean(1, keepdim=True).exp() * stride
            cells.append(torch.cat([points, size, (kind * presence).sqrt()], 1).flatten(2))
        return torch.cat(cells, 2).mT


def best(cells: Tensor, count: int) -> Tensor:
    return take(cells, cells[..., SEARCH_SCORE].topk(min(count, cells.shape[1])).indices)


def search(teacher: Teacher, photos: Photos, chosen: Tensor, longer_sides: tuple[int, ...]) -> Tensor:
    sizes, ones, found = photos.sizes[chosen, 0], torch.ones(len(chosen)), []
    for longer in longer_sides:
        side = (longer // 32 + 2) * 32
        for flip in (1, -1):
            views = Views(chosen, sizes / 2, torch.full(sizes.shape, side / 2), longer / sizes.amax(1), 0 * ones, flip * ones)
            found.append(views.faces_in_photo(best(teacher.cells(photos, views, side), MOST_FINDINGS)))
    found = best(torch.cat(found, 1), MOST_FINDINGS * len(longer_sides) // 2)
    centre, size = found[..., CENTRE], found[..., SIZE]
    shared = shared_area(centre[:, :, None], size[:, :, None], centre[:, None], size[:, None])
    is_repeat = (shared > 0.5 * torch.minimum(size[:, :, None], size[:, None]) ** 2).triu(1).any(1)
    photo = chosen[:, None].expand_as(size)
    return torch.cat([found, torch.stack([0 * size, photo], -1)], -1)[~is_repeat & (found[..., SEARCH_SCORE] > LEAST_SCORE)]


def look_closer(teacher: Teacher, photos: Photos, findings: Tensor) -> Tensor:
    """The mean of several views places the landmarks better than any one does, and tells faces from accidents."""
    each = findings.repeat_interleave(LOOKS, 0)
    count = len(each)
    flip = 1 - 2.0 * (torch.arange(count) % 2)
    size = torch.minimum(log_uniform(*LOOK_SIZES, count), each[:, SIZE] * uniform(2, 4, count))
    at = LOOK_SIDE / 2 + uniform(-8, 8, count, 2)
    angle = uniform(-0.12, 0.12, count) - flip * angle_of(each)
    views = Views(each[:, PHOTO].long(), each[:, CENTRE], at, size / each[:, SIZE], angle, flip)
    cells = teacher.cells(photos, views, LOOK_SIDE)
    shared = shared_area(cells[..., CENTRE], cells[..., SIZE], at[:, None], size[:, None])
    cells[..., SEARCH_SCORE] *= shared > 0.4 * torch.maximum(cells[..., SIZE], size[:, None]) ** 2
    seen = views.faces_in_photo(best(cells, 3)).view(len(findings), LOOKS, 3, -1)
    scores, shape = seen[..., SEARCH_SCORE], slice(POINTS.start, SIZE + 1)
    weights = scores[..., None] ** 4
    prior = 1e-3  # Where no look finds the face again, it stays where it was.
    mean = ((seen[..., shape] * weights).sum((1, 2)) + prior * findings[:, shape]) / (weights.sum((1, 2)) + prior)
    return torch.cat([mean, findings[:, SEARCH_SCORE, None], scores[..., :1].mean(1), findings[:, PHOTO:]], 1)


@torch.no_grad()
def label(photos: Photos, path: Path) -> Tensor:
    teacher, found = Teacher(path), []
    for prefixes, longer_sides in SEARCHES.items():
        batch = min(512, max(1, BATCH_PIXELS // (max(longer_sides) + 64) ** 2))
        for chosen in photos.named(*prefixes).nonzero()[:, 0].split(batch):
            found.append(search(teacher, photos, chosen, longer_sides))
    findings = torch.cat(found)
    for _ in range(2):
        parts = findings.split(max(1, BATCH_PIXELS // (LOOKS * LOOK_SIDE**2)))
        findings = torch.cat([look_closer(teacher, photos, part) for part in parts])
    return findings
