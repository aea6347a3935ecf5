"""Writes test/fixtures/golden/opencv-subpixel.json, since OpenCV.js has no cornerSubPix. Run it from the root."""

import json
import pathlib

import cv2

FIXTURES = pathlib.Path("test/fixtures")
image = cv2.imread(str(FIXTURES / "photos/camera.png"), cv2.IMREAD_GRAYSCALE)
starts = cv2.goodFeaturesToTrack(image, 200, 0.01, 10)


def refined(steps: int) -> list[list[float]]:
    criteria = (cv2.TERM_CRITERIA_EPS | cv2.TERM_CRITERIA_COUNT, steps, 0.001)
    points = cv2.cornerSubPix(image, starts.copy(), (5, 5), (-1, -1), criteria)
    return [[round(value, 3) for value in point] for point in points[:, 0].tolist()]


# A corner has settled if twice as many steps leave it where it was.
corners = [{"x": x, "y": y, "hasSettled": [x, y] == early} for (x, y), early in zip(refined(40), refined(20))]
recording = {"opencv": cv2.__version__, "corners": corners}
(FIXTURES / "golden/opencv-subpixel.json").write_text(json.dumps(recording, separators=(",", ":")) + "\n")
