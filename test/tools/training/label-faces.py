"""Model-labels the faces in every JPEG under FOLDER with YuNet (Wu, Peng and Yu, 2023), into FOLDER/faces.json.

    python3 label-faces.py FOLDER yunet_n_dynamic.onnx

A face is 15 numbers: its box, both eyes, the nose, both corners of the mouth, and YuNet's confidence.
"""
import glob
import json
import os
import sys

import cv2

LONGEST_SIDE = 800
LEAST_CONFIDENCE = 0.4

folder, network = sys.argv[1:]
detector = cv2.FaceDetectorYN.create(network, "", (320, 320), LEAST_CONFIDENCE)
labels = {}
for path in sorted(glob.glob(f"{folder}/**/*.jpg", recursive=True)):
    photo = cv2.imread(path)
    scale = min(1, LONGEST_SIDE / max(photo.shape[:2]))
    photo = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    detector.setInputSize(photo.shape[1::-1])
    faces = detector.detect(photo)[1]
    labels[os.path.relpath(path, folder)] = [
        [round(float(value) / scale, 1) for value in face[:14]] + [round(float(face[14]), 2)]
        for face in ([] if faces is None else faces)
    ]
with open(f"{folder}/faces.json", "w") as file:
    json.dump(labels, file)
