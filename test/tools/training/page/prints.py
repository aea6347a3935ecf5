"""What is printed on the sheets: letters, forms, receipts, cards, flyers and covers. Each is stored as a square."""

import colorsys
import io
import random
import string
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

DRAWN_SIDE, STORED_SIDE = 448, 256
WHITE = (255, 255, 255)

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]  # Left, top, right and bottom, as shares of the sheet.


@cache
def font_of(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


class Print:
    def __init__(self, seed: int, photos: list[bytes], fonts: list[Path]) -> None:
        self.random, self.photos, self.fonts = random.Random(seed), photos, fonts
        self.between = self.random.uniform
        kinds = [self.letter, self.form, self.notes, self.receipt, self.card, self.flyer, self.cover]
        self.random.choices(kinds, [22, 7, 9, 10, 23, 14, 15])[0]()

    def happens(self, share: float) -> bool:
        return self.random.random() < share

    def colour(self, saturation: tuple[float, float] = (0.2, 1), value: tuple[float, float] = (0.15, 1)) -> Colour:
        shares = colorsys.hsv_to_rgb(self.random.random(), self.between(*saturation), self.between(*value))
        return tuple(round(255 * share) for share in shares)

    def any_paper(self, white: float) -> Colour:
        if self.happens(white):
            return WHITE
        return self.random.choice([self.colour((0, 0.35), (0.8, 1)), self.colour(), self.colour(), self.colour((0, 0.5), (0.05, 0.25))])

    def ink_on(self, box: Box) -> Colour:
        if np.mean(self.image.crop(self.pixels(box))) < 110:
            return self.colour((0, 0.5), (0.8, 1))
        return self.colour() if self.happens(0.25) else self.colour((0, 0.4), (0, 0.45))

    def start(self, aspect: float, paper: Colour) -> None:
        self.aspect = aspect
        self.image = Image.new('RGB', (round(DRAWN_SIDE * min(aspect, 1)), round(DRAWN_SIDE / max(aspect, 1))), paper)
        self.pen = ImageDraw.Draw(self.image)

    def sheet_aspect(self) -> float:
        aspect = self.random.choice([0.707, 0.707, 0.773, self.between(0.45, 1)])
        return 1 / aspect if self.happens(0.15) else aspect

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(share * length) for share, length in zip(box, self.image.size * 2))
        return left, top, max(right, left + 2), max(bottom, top + 2)

    def somewhere(self, least: float, most: float) -> Box:
        width, height = self.between(least, most), self.between(least, most)
        left, top = self.between(0.03, 0.97 - width), self.between(0.03, 0.97 - height)
        return left, top, left + width, top + height

    def band(self) -> Box:
        """It runs to the sheet's edges, and often lies along one."""
        size = self.between(0.04, 0.5)
        start = self.random.choice([0, 0, 1 - size, 1 - size, self.between(0, 1 - size), self.between(0.02, 0.1)])
        return (0, start, 1, start + size) if self.happens(0.72) else (start, 0, start + size, 1)

    def fill(self, box: Box, colour: Colour) -> None:
        self.pen.rectangle(self.pixels(box), colour)

    def picture(self, box: Box) -> None:
        left, top, right, bottom = self.pixels(box)
        photo = Image.open(io.BytesIO(self.random.choice(self.photos)))
        photo.draft('RGB', (right - left, bottom - top))
        photo = ImageOps.fit(photo, (right - left, bottom - top), Image.BILINEAR, bleed=self.between(0, 0.25))
        if self.happens(0.35):
            photo = Image.blend(photo, Image.new('RGB', photo.size, self.any_paper(0.4)), self.between(0.2, 0.8))
        self.image.paste(photo, (left, top))

    def text(self, box: Box, size: float, fullness: float = 0.8) -> None:
        """`size` is in pixels, and `fullness` is the share of lines that reach across the box."""
        left, top, right, bottom = self.pixels(box)
        font, ink = font_of(self.random.choice(self.fonts), round(size)), self.ink_on(box)
        letters = self.random.choice([string.ascii_lowercase] * 3 + [string.ascii_uppercase, string.digits]) + '    '
        leading, alignment = size * self.between(1.05, 1.9), self.random.choice([0, 0, 0, 0.5, 1])
        for y in np.arange(top, max(bottom - size, top + 1), leading):
            if y > top and self.happens(0.1):
                continue
            room = (right - left) * (1 if self.happens(fullness) else self.between(0.3, 1))
            line = ''.join(self.random.choices(letters, k=max(2, int(room / size * 2.4))))
            line = line[: max(1, int(len(line) * min(1, room / max(1, font.getlength(line)))))]
            self.pen.text((left + alignment * (right - left - font.getlength(line)), y), line, ink, font)

    def handwriting(self, box: Box) -> None:
        left, top, right, bottom = self.pixels(box)
        size, ink, width = self.between(4, 16), self.colour((0, 0.8), (0.1, 0.6)), self.random.randint(1, 2)
        for y in np.arange(top + size, bottom, size * self.between(2.5, 5)):
            for start in np.arange(left, self.between(left + (right - left) / 2, right) - 3 * size, 7 * size):
                along = np.arange(start, min(right, start + size * self.between(2, 6)), size / 3)
                self.pen.line([(x + self.between(-0.4, 0.4) * size, y + self.random.gauss(0, 0.4) * size) for x in along], ink, width)

    def headline(self, largest: float) -> None:
        left, top = self.between(0.03, 0.3), self.random.choice([self.between(0.02, 0.15), self.between(0.05, 0.85)])
        self.text((left, top, self.between(0.65, 0.97), top + self.between(0.05, 0.2)), self.between(14, largest), 0.6)

    def logo(self) -> None:
        box, colour = self.pixels(self.somewhere(0.06, 0.35)), self.colour()
        shape = self.random.choice([self.pen.ellipse, self.pen.rectangle])
        shape(box, colour if self.happens(0.6) else None, colour, self.random.randint(1, 6))

    def table(self, box: Box) -> None:
        left, top, right, bottom = self.pixels(box)
        ink, width = self.ink_on(box), self.random.choice([1, 1, 2])
        for y in np.linspace(top, bottom, 2 + int((bottom - top) / self.between(9, 50))):
            self.pen.line((left, y, right, y), ink, width)
        for x in [left, right] + [self.between(left, right) for _ in range(self.random.randint(0, 5))]:
            self.pen.line((x, top, x, bottom), ink, width)

    def border(self) -> None:
        inset = self.between(0.012, 0.08)
        box = (inset, inset * self.aspect, 1 - inset, 1 - inset * self.aspect)
        if box[1] < 0.3:
            self.pen.rectangle(self.pixels(box), None, self.ink_on(box), self.random.randint(1, 5))

    def body(self, sizes: tuple[float, float], tables: float, pictures: float) -> None:
        margin, size = self.between(0.03, 0.15), self.between(*sizes)
        top, end = self.between(0.03, 0.14), self.between(0.85, 0.96) if self.happens(0.7) else self.between(0.25, 0.85)
        while top < end - 0.03:
            bottom = min(end, top + self.between(0.05, 0.45))
            edges = np.linspace(margin, 1.02 - margin, self.random.choice([2, 2, 2, 3, 3, 4]))
            for left, right in zip(edges, edges[1:]):
                box = (left, top, right - 0.02, bottom)
                if self.happens(pictures):
                    self.picture(box)
                    continue
                if self.happens(0.08):
                    self.fill(box, self.any_paper(0))
                self.text(box, size * (2 if self.happens(0.08) else 1), self.between(0, 1))
                if self.happens(tables):
                    self.table(box)
            top = bottom + self.between(0.01, 0.06)

    def letter(self) -> None:
        self.start(self.sheet_aspect(), self.any_paper(0.88))
        if self.happens(0.15):
            self.fill(self.band(), self.colour())
        self.body((5, 12), 0.08, 0.12)
        if self.happens(0.15):
            self.fill(self.somewhere(0.25, 0.8), self.colour())
        if self.happens(0.3):
            self.logo()

    def form(self) -> None:
        self.start(self.sheet_aspect(), self.any_paper(0.8))
        self.body((5, 11), 0.6, 0.03)
        if self.happens(0.5):
            self.border()

    def notes(self) -> None:
        """Ruled or plain, and sometimes blank."""
        self.start(self.sheet_aspect(), WHITE if self.happens(0.55) else self.colour((0, 0.9), (0.8, 1)))
        if self.happens(0.5):
            ink = self.colour((0, 0.4), (0.6, 0.9))
            for y in np.arange(self.between(10, 50), self.image.height, self.between(9, 20)):
                self.pen.line((0, y, self.image.width, y), ink)
        for _ in range(self.random.randint(0, 2)):
            if self.happens(0.6):
                self.handwriting(self.somewhere(0.4, 0.9))
            else:
                self.text(self.somewhere(0.2, 0.85), self.between(8, 24), 0.4)

    def receipt(self) -> None:
        self.start(self.between(0.18, 0.65), WHITE if self.happens(0.85) else self.colour((0, 0.3), (0.85, 1)))
        self.body((6, 15), 0.04, 0.01)

    def card(self) -> None:
        aspect = self.between(1.35, 2.1)
        self.start(1 / aspect if self.happens(0.12) else aspect, self.any_paper(0.45))
        if self.happens(0.12):
            self.picture((0, 0, 1, 1))
        for _ in range(self.random.choice([0, 0, 1, 1, 2])):
            if self.happens(0.8):
                self.fill(self.band(), self.any_paper(0.1))
            else:
                self.pen.ellipse([self.between(*span) for span in ((-400, 200), (-400, 150), (220, 800), (160, 700))], self.any_paper(0.2))
        if self.happens(0.25):
            self.picture(self.somewhere(0.2, 0.55))
        for _ in range(self.random.randint(0, 2)):
            self.logo()
        self.headline(48)
        for _ in range(self.random.randint(1, 3)):
            self.text(self.somewhere(0.25, 0.8), self.between(10, 22), 0.4)
        if self.happens(0.12):
            self.border()

    def flyer(self) -> None:
        self.start(self.sheet_aspect(), self.any_paper(0.5))
        self.body((6, 16), 0.05, 0.25)
        for _ in range(self.random.randint(1, 3)):
            band = self.band()
            if self.happens(0.5):
                self.picture(band)
            else:
                self.fill(band, self.any_paper(0))
                self.text((band[0] + 0.03, band[1] + 0.02, band[2] - 0.03, band[3]), self.between(8, 36), 0.5)
        self.headline(56)

    def cover(self) -> None:
        self.start(self.sheet_aspect(), self.any_paper(0.2))
        self.picture((0, 0, 1, 1) if self.happens(0.75) else self.somewhere(0.5, 0.92))
        if self.happens(0.3):
            self.fill(self.band(), self.any_paper(0.2))
        for _ in range(self.random.randint(1, 3)):
            self.headline(80)
        if self.happens(0.25):
            self.pen.rectangle(self.pixels((0, 0, 1, 1)), None, self.any_paper(0.3), self.random.randint(4, 24))
        for _ in range(self.random.randint(0, 3)):
            self.text(self.somewhere(0.15, 0.5), self.between(8, 22), 0.4)

    def stored(self) -> tuple[np.ndarray, float]:
        """The square, and the sheet's width over its height."""
        return np.asarray(self.image.resize((STORED_SIDE, STORED_SIDE), Image.BILINEAR)), self.aspect
