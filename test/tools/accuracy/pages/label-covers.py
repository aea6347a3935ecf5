"""Labels the corners of the odd-numbered Stanford DVD covers: label-covers.py FOLDER. It writes FOLDER/corners.json.

SIFT and MAGSAC++ carry each reference's outline, without its white bars, into two of its four photos.
"""

import json
import sys
from pathlib import Path

import cv2
import numpy as np

LEAST_INLIERS = 30
sift = cv2.SIFT_create(1500)


def features(file: Path, side: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    image = cv2.imread(str(file), cv2.IMREAD_GRAYSCALE)
    scale = min(1, side / max(image.shape))
    points, descriptors = sift.detectAndCompute(cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), None)
    return image, np.float32([point.pt for point in points]) / scale, descriptors


folder, labels = Path(sys.argv[1]), {}
for number in range(1, 101, 2):
    reference, places, descriptors = features(folder / f'Reference/{number:03}.jpg', 500)
    (left, *_, right), (top, *_, bottom) = (np.flatnonzero((reference < 240).mean(axis) > 0.05) for axis in (0, 1))
    outline = np.float32([[[left, top], [right, top], [right, bottom], [left, bottom]]])
    for camera in ('Canon', 'Palm') if number % 4 == 1 else ('Droid', 'E63'):
        name = f'{camera}/{number:03}.jpg'
        _, seen_places, seen = features(folder / name, 640)
        pairs = [best for best, second in cv2.BFMatcher().knnMatch(descriptors, seen, 2) if best.distance < 0.75 * second.distance]
        if len(pairs) < LEAST_INLIERS:
            continue
        matrix, inliers = cv2.findHomography(places[[pair.queryIdx for pair in pairs]], seen_places[[pair.trainIdx for pair in pairs]], cv2.USAC_MAGSAC, 3)
        if matrix is not None and inliers.sum() >= LEAST_INLIERS:
            labels[name] = cv2.perspectiveTransform(outline, matrix)[0].round(1).tolist()
(folder / 'corners.json').write_text(json.dumps(labels))
