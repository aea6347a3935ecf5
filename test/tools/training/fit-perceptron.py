"""Fits a verifier's perceptron to samples, and prints its layers and scales as JSON.

    python3 fit-perceptron.py FEATURES HIDDEN_UNITS EPOCHS SAMPLES...

A sample is FEATURES bytes and six 32-bit floats. The first is 1 for an object, 0 for anything else, and -1 for a
near miss that only teaches the regression. The others are the five corrections that a verifier gives, with the
angle in degrees. The last epochs train through the rounding of the weights, so that rounding costs little.
"""
import json
import sys

import numpy as np

BATCH = 256
RATE = 3e-3
DECAY = 0.03
DROPOUT = 0.05
# One step of a first-layer weight. Coarser steps make a smaller download.
STEP = 0.03
FEATURE_SCALE = 64
# The size of a typical value of each output, and how much the regression counts beside the score.
UNITS = np.array([1, 0.1, 0.1, 0.15, 0.15, 12], np.float32)
REGRESSION = 0.25

length, hidden, epochs = map(int, sys.argv[1:4])
record = np.dtype([("features", np.uint8, length), ("targets", np.float32, 6)])
samples = np.concatenate([np.fromfile(path, record) for path in sys.argv[4:]])
mean = samples["features"][::16].mean(0).astype(np.float32)
random = np.random.default_rng(1)
w1 = random.normal(0, length**-0.5, (length, hidden)).astype(np.float32)
w2 = random.normal(0, hidden**-0.5, (hidden, 6)).astype(np.float32)
b1, b2 = np.zeros(hidden, np.float32), np.zeros(6, np.float32)
parameters = [w1, b1, w2, b2]
moments = [(np.zeros_like(p), np.zeros_like(p)) for p in parameters]

batches = len(samples) // BATCH
for epoch in range(epochs):
    losses = np.zeros(2)
    for i, rows in enumerate(random.permutation(len(samples))[: batches * BATCH].reshape(batches, BATCH)):
        progress = (epoch * batches + i) / (epochs * batches)
        batch = samples[rows]
        x = (batch["features"] - mean) * np.float32(1 / FEATURE_SCALE)
        x *= random.random(length, np.float32) > DROPOUT
        x *= np.float32(1 / (1 - DROPOUT))
        targets = batch["targets"] / UNITS
        labels = targets[:, 0]
        h = np.maximum(x @ (np.round(w1 / STEP) * STEP if progress > 0.7 else w1) + b1, 0)
        outputs = h @ w2 + b2

        # Logistic loss on the score, and Huber's on the corrections.
        errors = REGRESSION * np.clip(outputs - targets, -1, 1) * (labels != 0)[:, None]
        errors[:, 0] = (1 / (1 + np.exp(-outputs[:, 0].clip(-30, 30))) - labels) * (labels >= 0)
        losses += np.abs(errors[:, 0]).mean(), np.abs(errors[:, 1:]).mean()
        errors /= BATCH
        back = (errors @ w2.T) * (h > 0)
        gradients = [x.T @ back, back.sum(0), h.T @ errors, errors.sum(0)]

        # AdamW (Loshchilov and Hutter, 2019), at a rate that rises briefly and then falls to nothing.
        rate = RATE * min(50 * progress, 1 - progress)
        for parameter, gradient, (first, second) in zip(parameters, gradients, moments):
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient * gradient - second)
            parameter -= rate * (first / (np.sqrt(second) + 1e-8) + DECAY * parameter * (parameter.ndim > 1))
    print(f"Epoch {epoch + 1}: mean errors {losses / batches}", file=sys.stderr)

# The first layer takes the bytes as they are, and both layers hold whole numbers.
first = np.round(w1 / STEP)
hidden_unit = STEP / FEATURE_SCALE
steps = np.abs(w2).max(0) / 127
whole = lambda values: np.round(values).astype(int).ravel().tolist()
layers = [
    {"weights": whole(first.T), "biases": whole(b1 / hidden_unit - mean @ first)},
    {"weights": whole((w2 / steps).T), "biases": whole(b2 / steps / hidden_unit)},
]
print(json.dumps({"layers": layers, "scales": [float(f"{s:.4g}") for s in steps * hidden_unit * UNITS]}))
