// What Chromium's file-backed camera shows: the street, and below it the astronaut stepping from side to side.
import { writeFileSync } from 'node:fs';
import { grayPhoto } from '../support/fixtures.mjs';

const CLIP = { width: 768, height: 800, frames: 2 };
export const PORTRAIT = { left: 180, top: 432, side: 368, step: 6 };

export async function writeClip(path) {
  const { width, height, frames } = CLIP;
  const { left, top, side, step } = PORTRAIT;
  const [street, portrait] = [
    await grayPhoto('street'),
    await grayPhoto('astronaut', { width: side, height: side }),
  ];
  const grays = Array.from({ length: frames }, (_, frame) => {
    const gray = Buffer.alloc(width * height, 128);
    gray.set(street.data);
    for (let y = 0; y < side; y++) {
      gray.set(portrait.data.subarray(y * side, (y + 1) * side), (top + y) * width + left + step * frame);
    }
    return gray;
  });
  writeGrayClip(path, CLIP, grays, 15);
}

/** A Y4M file of these grey frames, at `rate` frames a second. */
export function writeGrayClip(path, { width, height }, grays, rate) {
  const header = Buffer.from(`YUV4MPEG2 W${width} H${height} F${rate}:1 Ip A1:1 C420jpeg\n`);
  const frames = grays.flatMap((gray) => [
    Buffer.from('FRAME\n'),
    gray.map((level) => 16.5 + (level * 219) / 255),
    Buffer.alloc(gray.length / 2, 128),
  ]);
  writeFileSync(path, Buffer.concat([header, ...frames]));
}

/** Chromium's flags for a camera that shows this clip. */
export const cameraFlags = (path) => [
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${path}`,
];
