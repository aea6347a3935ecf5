"""From the teacher's findings to labels, and to the places that views are centred on: faces and decoys."""

import torch
from torch import Tensor

from chance import draw, log_uniform, uniform
from faces import ABSENT, CENTRE, SIZE, STATE, SURE, UNSURE, USUAL_LANDMARKS, yaw_of
from photos import Photos
from teacher import LOOK_SCORE, PHOTO, SEARCH_SCORE

# The scores from which a finding is unsure, and sure. Most findings on objects and animals are wrong.
SCORES = {
    ('scenes', 'grounds', 'portraits'): (0.54, 0.72),
    ('objects', 'grounds/oi-animals', 'grounds/oi-fish', 'grounds/oi-fruit'): (0.7, 0.86),
}
TINY, TINY_DOUBT = 16, 0.12  # Under this size in pixels, the teacher scores true faces this much lower.
TIGHT_SCORE = 0.45  # A tight portrait is known to have a face in its middle.
MOST_FACES = 96  # In one photo.
FULL_DETAIL = 48  # The size in pixels from which landmarks are trusted in full.
DECOYS = 2**17  # Of each kind that is drawn at the start.
MINED = 2**14  # The latest mistakes that are kept.


def labels_of(findings: Tensor, photos: Photos, is_tight: Tensor) -> Tensor:
    """Faces that are followed by the number of their photo. Those that are ABSENT nearly fooled the teacher."""
    photo, size = findings[:, PHOTO].long(), findings[:, SIZE]
    score = (findings[:, SEARCH_SCORE] + findings[:, LOOK_SCORE]) / 2
    state = torch.zeros_like(score)
    for prefixes, (unsure, sure) in SCORES.items():
        graded = torch.where(score > sure, SURE, torch.where(score + TINY_DOUBT * (size < TINY) > unsure, UNSURE, ABSENT))
        state = torch.where(photos.named(*prefixes)[photo], graded, state)
    side = photos.sizes[photo, 0, 0]
    is_central = ((findings[:, CENTRE] / side[:, None] - 0.5).abs().amax(1) < 0.25) & (size > side / 2)
    state[is_tight[photo] & is_central & (score > TIGHT_SCORE)] = SURE
    detail = (size / FULL_DETAIL).clamp(max=1) ** 2 * ((findings[:, LOOK_SCORE] - 0.5) / 0.35).clamp(0.05, 1)
    return torch.cat([findings[:, : SIZE + 1], torch.stack([state, detail, photo], 1)], 1)


def by_photo(labels: Tensor, photo_count: int) -> Tensor:
    labels = labels[labels[:, PHOTO].argsort(stable=True)]
    photo = labels[:, PHOTO].long()
    place = torch.arange(len(labels)) - torch.searchsorted(photo, photo)
    table, fits = torch.zeros(photo_count, MOST_FACES, PHOTO), place < MOST_FACES
    table[photo[fits], place[fits]] = labels[fits, :PHOTO]
    return table


class Anchors:
    """`rows` has one section for each kind of anchor. A decoy is shaped like a face, with the state ABSENT."""

    def __init__(self, findings: Tensor, photos: Photos) -> None:
        is_tight = photos.named('portraits/fairface')
        labels = labels_of(findings, photos, is_tight)
        self.faces = by_photo(labels[labels[:, STATE] > ABSENT], len(photos.names))
        self.usual = torch.tensor([0, 0, *USUAL_LANDMARKS]).view(6, 2)

        sure = labels[labels[:, STATE] == SURE]
        in_tight = is_tight[sure[:, PHOTO].long()]
        whole, tight = sure[~in_tight], sure[in_tight & (sure[:, SIZE] > 80)]
        self.tight = tight[yaw_of(tight).argsort()]
        self.tight_yaws = yaw_of(self.tight)
        # Posed portraits are much alike, and a small face says little when it is enlarged.
        is_posed = photos.named('portraits')[whole[:, PHOTO].long()]
        whole_weights = whole[:, SIZE].clamp(max=56) * torch.where(is_posed, 0.4, 1.0)

        def favouring_profiles(faces: Tensor) -> Tensor:
            return 1 + 2.5 * (yaw_of(faces).abs() / 0.3).clamp(max=1) ** 2

        photo_weights = torch.where(photos.named('objects'), 0.3, 1.0) * ~is_tight
        anywhere = self.anywhere(photos, draw(photo_weights.double().cumsum(0), DECOYS))
        near = self.near(photos, whole[draw(whole_weights.double().cumsum(0), DECOYS)])
        lookalikes = labels[(labels[:, STATE] == ABSENT) & (labels[:, SIZE] > TINY) & ~is_tight[labels[:, PHOTO].long()]]
        self.sections = {
            'whole': (whole, whole_weights * favouring_profiles(whole)),
            'tight': (self.tight, favouring_profiles(self.tight)),
            'anywhere': (anywhere, torch.ones(DECOYS)),
            'near': (near, torch.ones(DECOYS)),
            'lookalike': (lookalikes, torch.ones(len(lookalikes))),
            'mined': (anywhere[:MINED], torch.ones(MINED)),
        }
        self.rows = torch.cat([rows for rows, _ in self.sections.values()])
        self.mined_count = torch.zeros((), dtype=torch.long)

    def decoys(self, photo: Tensor, centre: Tensor, size: Tensor) -> Tensor:
        points = centre[:, None] + self.usual * size[:, None, None]
        return torch.cat([points.flatten(1), torch.stack([size, 0 * size, 0 * size, photo.float()], 1)], 1)

    def anywhere(self, photos: Photos, photo: Tensor) -> Tensor:
        sizes = photos.sizes[photo, 0]
        return self.decoys(photo, sizes * uniform(0.15, 0.85, len(photo), 2), sizes.amin(1) * log_uniform(0.06, 0.6, len(photo)))

    def near(self, photos: Photos, faces: Tensor) -> Tensor:
        """Beside and below a face are ears, hair, necks, hands and the prints on clothes."""
        count, photo = len(faces), faces[:, PHOTO].long()
        offset = torch.stack([uniform(-1.8, 1.8, count), uniform(-0.3, 3.5, count)], 1) * faces[:, SIZE, None]
        centre = torch.minimum((faces[:, CENTRE] + offset).clamp(min=0), photos.sizes[photo, 0])
        return self.decoys(photo, centre, faces[:, SIZE] * log_uniform(0.4, 1.3, count))

    def mixture(self, **shares: float) -> Tensor:
        """Cumulative weights over `rows`, which give each section its share."""
        parts = [weights.double() / weights.sum() * shares.get(name, 0) for name, (_, weights) in self.sections.items()]
        return torch.cat(parts).cumsum(0)

    def is_mined(self, index: Tensor) -> Tensor:
        return index >= len(self.rows) - MINED

    def remember(self, mistakes: Tensor) -> None:
        self.rows[len(self.rows) - MINED + (self.mined_count + torch.arange(len(mistakes))) % MINED] = mistakes
        self.mined_count += len(mistakes)

    def posed_like(self, faces: Tensor) -> Tensor:
        """Tight portraits whose heads are turned about as far as these."""
        yaw = yaw_of(faces) + uniform(-0.08, 0.08, len(faces))
        spread = len(self.tight) // 50
        place = torch.searchsorted(self.tight_yaws, yaw).clamp(spread, len(self.tight) - 1 - spread)
        return self.tight[place + torch.randint(-spread, spread + 1, (len(faces),))]
