// YuNet (Wu, Peng and Yu, 2023) through onnxruntime-web, as a peer. It sees each image once, at its own size.
import { readFileSync } from 'node:fs';
import * as onnx from 'onnxruntime-web';
import { overlap } from '../../../support/boxes.mjs';

const STRIDES = [8, 16, 32];
const MOST_OVERLAP = 0.3;
/** On the scale of OpenCV's `FaceDetectorYN`. On WIDER it gives about as many false boxes as `face` does. */
const MIN_SCORE = 0.75;

/** Blue, green and red planes, padded to whole cells. */
function inputOf({ data, width, height }) {
  const channels = data.length / (width * height);
  const [across, down] = [width, height].map((length) => 32 * Math.ceil(length / 32));
  const planes = new Float32Array(3 * across * down);
  for (let plane = 0; plane < 3; plane++) {
    const channel = channels > 1 ? 2 - plane : 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        planes[(plane * down + y) * across + x] = data[(y * width + x) * channels + channel];
    }
  }
  return new onnx.Tensor('float32', planes, [1, 3, down, across]);
}

function facesIn(outputs, stride, columns) {
  const [kind, presence, boxes, points] = ['cls', 'obj', 'bbox', 'kps'].map(
    (name) => outputs[`${name}_${stride}`].data,
  );
  const faces = [];
  kind.forEach((_, i) => {
    const score = Math.sqrt(kind[i] * presence[i]);
    if (score < MIN_SCORE) return;
    const cell = [i % columns, Math.floor(i / columns)];
    const [centreX, centreY] = cell.map((place, axis) => (place + boxes[4 * i + axis]) * stride);
    const [width, height] = [2, 3].map((at) => Math.exp(boxes[4 * i + at]) * stride);
    const [x, y] = cell.map((place, axis) =>
      [0, 2, 4, 6, 8].map((at) => (place + points[10 * i + at + axis]) * stride - 0.5),
    );
    faces.push({
      x: centreX - width / 2,
      y: centreY - height / 2,
      width,
      height,
      score,
      landmarks: { x, y },
    });
  });
  return faces;
}

/** Gives a function from an image to its faces. */
export async function openYunet(path) {
  onnx.env.wasm.numThreads = 1;
  const session = await onnx.InferenceSession.create(readFileSync(path));
  return async (image) => {
    const input = inputOf(image);
    const outputs = await session.run({ input });
    const kept = [];
    const all = STRIDES.flatMap((stride) => facesIn(outputs, stride, input.dims[3] / stride));
    for (const face of all.sort((a, b) => b.score - a.score)) {
      if (kept.every((better) => overlap(better, face) <= MOST_OVERLAP)) kept.push(face);
    }
    return kept;
  };
}
