"""The benchmark's jobs in native OpenCV on one thread. native.mjs sends one JSON request a line."""

import base64
import json
import sys
import time

import cv2
import numpy

cv2.setNumThreads(1)
cv2.ocl.setUseOpenCL(False)

CASCADES = {
    "haar": "haarcascade_frontalface_default",
    "lbp": "lbpcascade_frontalface_improved",
}


def prepare(job, rgba, cascade_files):
    gray = cv2.cvtColor(rgba, cv2.COLOR_RGBA2GRAY)
    if job == "gray":
        return lambda: cv2.cvtColor(rgba, cv2.COLOR_RGBA2GRAY)
    if job == "pyramid":

        def pyramid():
            levels = [gray.copy()]
            for _ in range(3):
                levels.append(cv2.pyrDown(levels[-1]))

        return pyramid
    if job == "fast":
        fast = cv2.FastFeatureDetector.create(20, True)
        return lambda: fast.detect(gray)
    if job == "orb":
        orb = cv2.ORB.create(1000)
        return lambda: orb.detectAndCompute(gray, None)
    if job == "match":
        orb = cv2.ORB.create(1200, fastThreshold=5)
        smaller = cv2.resize(gray, None, fx=7 / 8, fy=7 / 8, interpolation=cv2.INTER_LINEAR_EXACT)
        query, train = (orb.detectAndCompute(image, None)[1][:1000] for image in (gray, smaller))
        matcher = cv2.BFMatcher(cv2.NORM_HAMMING)
        return lambda: matcher.knnMatch(query, train, 2)
    if job in CASCADES:
        cascade = cv2.CascadeClassifier(cascade_files[CASCADES[job]])
        return lambda: cascade.detectMultiScale(gray, 1.1, 3)
    if job == "people":
        hog = cv2.HOGDescriptor()
        hog.setSVMDetector(cv2.HOGDescriptor.getDefaultPeopleDetector())
        return lambda: hog.detectMultiScale(gray, winStride=(8, 8), padding=(0, 0), scale=1.05)
    return None


def mean_milliseconds(call, turn):
    start = time.perf_counter()
    calls = 0
    while True:
        call()
        calls += 1
        elapsed = 1000 * (time.perf_counter() - start)
        if elapsed >= turn:
            return elapsed / calls


def main():
    call = None
    for line in sys.stdin:
        request = json.loads(line)
        if "turn" in request:
            reply = mean_milliseconds(call, request["turn"])
        else:
            pixels = numpy.frombuffer(base64.b64decode(request["rgba"]), numpy.uint8)
            rgba = pixels.reshape(request["height"], request["width"], 4)
            call = prepare(request["job"], rgba, request["cascadeFiles"])
            reply = call is not None
        print(json.dumps(reply), flush=True)


main()
