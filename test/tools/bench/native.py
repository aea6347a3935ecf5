"""The benchmark's jobs in native OpenCV on one thread. native.mjs sends one request a line, in the JSON of
test/support/wire.mjs. A job returns `run(frame)` and `answer(result)`, as in jobs/index.mjs."""

import base64
import itertools
import json
import sys
import tempfile
import time
from collections.abc import Callable
from typing import Any

import cv2
import numpy

cv2.setNumThreads(1)
cv2.ocl.setUseOpenCL(False)

Frames = list[numpy.ndarray]
Contender = tuple[Callable[[int], Any], Callable[[Any], Any]]


def boxes(rectangles: Any) -> list[dict[str, int]]:
    return [dict(zip(("x", "y", "width", "height"), map(int, box))) for box in rectangles]


def gray(frames: Frames) -> Contender:
    output = numpy.empty(frames[0].shape[:2], numpy.uint8)
    return lambda i: cv2.cvtColor(frames[i], cv2.COLOR_RGBA2GRAY, output), lambda result: result


def pyramid(frames: Frames) -> Contender:
    levels: list[Any] = [None] * 4

    def run(i: int) -> Frames:
        levels[0] = frames[i]
        for level in range(1, 4):
            levels[level] = cv2.pyrDown(levels[level - 1], levels[level])
        return levels

    return run, lambda result: result


def fast(frames: Frames) -> Contender:
    detector = cv2.FastFeatureDetector.create(20, True)
    return lambda i: detector.detect(frames[i]), lambda found: [[*point.pt, point.response] for point in found]


def orb(frames: Frames) -> Contender:
    detector = cv2.ORB.create(1000)

    def answer(result: Any) -> dict[str, Any]:
        points = [[point.octave, point.pt[1], point.pt[0], point.response] for point in result[0]]
        return {"points": points, "descriptors": result[1]}

    return lambda i: detector.detectAndCompute(frames[i], None), answer


def match(frames: Frames, train: Frames) -> Contender:
    # This is what BFMatcher calls. It gives arrays, where that gives a Python object for each match.
    def run(i: int) -> Any:
        return cv2.batchDistance(frames[i], train[i], cv2.CV_32S, normType=cv2.NORM_HAMMING, K=2)

    def answer(result: Any) -> list[list[int]]:
        pairs = enumerate(zip(result[0].tolist(), result[1].tolist()))
        return [[query, nearest[0], best] for query, ((best, second), nearest) in pairs if best <= 0.8 * second]

    return run, answer


def cascade(frames: Frames, xml: str) -> Contender:
    with tempfile.NamedTemporaryFile("w", suffix=".xml") as file:
        file.write(xml)
        file.flush()
        classifier = cv2.CascadeClassifier(file.name)
    return lambda i: classifier.detectMultiScale(frames[i], 1.1, 3), boxes


def hog(frames: Frames, svm: list[float], stride: int) -> Contender:
    detector = cv2.HOGDescriptor()
    detector.setSVMDetector(numpy.array(svm, numpy.float32))
    options = {"winStride": (stride, stride), "padding": (0, 0), "scale": 1.05}
    return lambda i: detector.detectMultiScale(frames[i], **options)[0], boxes


def expression(frames: Frames, code: str, **named: Any) -> Contender:
    """A job that is one expression of `image`, and of its other inputs by their names."""
    compiled = compile(code, "job", "eval")
    scope = {"cv2": cv2, "numpy": numpy, **named}
    return lambda i: eval(compiled, scope, {"image": frames[i]}), lambda result: result


# By the first word of a job's id.
JOBS = {"gray": gray, "pyramid": pyramid, "fast": fast, "orb": orb, "match": match}
JOBS |= {"haar": cascade, "lbp": cascade, "hog": hog}


def decode(item: dict[str, Any]) -> Any:
    if "$array" in item:
        return numpy.frombuffer(base64.b64decode(item["base64"]), numpy.uint8).copy()
    if "data" in item:
        return item["data"].reshape(item["height"], item["width"], -1).squeeze()
    return item


def encode(array: numpy.ndarray) -> dict[str, str]:
    return {"$array": "Uint8Array", "base64": base64.b64encode(array.tobytes()).decode()}


def mean_milliseconds(call: Callable[[], Any], turn: float) -> float:
    start = time.perf_counter()
    for calls in itertools.count(1):
        call()
        elapsed = 1000 * (time.perf_counter() - start)
        if elapsed >= turn:
            break
    return elapsed / calls


def enter(job: str, inputs: dict[str, Any]) -> tuple[dict[str, Callable[[], Any]], Any]:
    """Returns what can be timed, by name, and the answer for the first frame."""
    run, answer = (expression if "code" in inputs else JOBS[job.split("-")[0]])(**inputs)
    frames = itertools.cycle(range(len(inputs["frames"])))
    parts = {"run": lambda: run(next(frames))}
    result = run(0)
    if job in ("fast", "orb"):
        # The binding cannot return keypoints but as Python objects. This makes as many, and does little else.
        positions = cv2.KeyPoint.convert(result if job == "fast" else result[0]).tolist()
        parts["boxing"] = lambda: cv2.KeyPoint.convert(positions)
    return parts, answer(result)


def main() -> None:
    parts: dict[str, Callable[[], Any]] = {}
    for line in sys.stdin:
        [request] = json.loads(line, object_hook=decode)
        if "turn" in request:
            reply: Any = mean_milliseconds(parts[request["part"]], request["turn"])
        else:
            parts, answer = enter(request["job"], request["inputs"])
            reply = {"answer": answer, "hasBoxing": "boxing" in parts}
        print(json.dumps([reply], default=encode), flush=True)


main()
