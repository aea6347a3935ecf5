// Programs of the package's users, as text.

export const TINY_IMAGE = '{ data: new Uint8Array(4096), width: 64, height: 64 }';

/** For bundlers: the ceiling of each in KB gzipped, its name, and a program that defines `use`. */
export const PROGRAMS = [
  [
    3,
    'a plain function',
    `import { invertMatrix } from 'ocellus';
    globalThis.use = () => invertMatrix([2, 0, 0, 0, 2, 0, 0, 0, 1]);`,
  ],
  ...'contourArea arcLength boundingRect approxPolyDP convexHull isContourConvex minAreaRect minEnclosingCircle'
    .split(' ')
    .map((name) => [
      3,
      name,
      `import { ${name} } from 'ocellus/image';
      globalThis.use = () => ${name}({ x: [0, 4, 0], y: [0, 0, 3] }${name === 'approxPolyDP' ? ', 1' : ''});`,
    ]),
  [
    50,
    'corners',
    `import { createVision } from 'ocellus/corners';
    globalThis.use = async () => (await createVision()).fast(${TINY_IMAGE});`,
  ],
  [
    65,
    'three filters and findContours',
    `import { canny, createVision, dilate, gaussianBlur } from 'ocellus/image';
    globalThis.use = async () => (await createVision()).findContours(dilate(canny(gaussianBlur(${TINY_IMAGE}))));`,
  ],
  [
    180,
    'faces',
    `import { createVision } from 'ocellus/detect';
    globalThis.use = async () => {
      const { default: face } = await import('ocellus/models/face');
      return (await createVision()).detect(${TINY_IMAGE}, face);
    };`,
  ],
];

/** TypeScript with right calls, and wrong ones that the types must refuse. */
export const TYPED_PROGRAM = `import { createVision, type Vision } from 'ocellus';
import 'ocellus/dist/ocellus.min.js';
import * as corners from 'ocellus/corners';
import face from 'ocellus/models/face';
import people from 'ocellus/models/people';
import { parseCascade } from 'ocellus/parse';
import { createWorkerVision } from 'ocellus/worker';
export async function lefts(photo: Blob): Promise<number[]> {
  const vision: Vision = await (photo.size > 1e6 ? createWorkerVision({ workerUrl: 'a.js' }) : createVision());
  // @ts-expect-error
  await vision.fast(photo, { treshold: 20 });
  // @ts-expect-error
  await vision.warp(photo, [1, 0, 0, 0, 1, 0, 0, 0, 1], { feather: 2 });
  const { data, width, height } = await vision.warp(photo, [], await vision.warp(photo, [], { onto: photo }));
  await vision.gray(new ImageData(data, width, height));
  const small: corners.Vision = await corners.createVision();
  const { count }: corners.Keypoints = await small.fast(await small.gray(photo));
  // @ts-expect-error
  await small.detect(photo, face, { minNeighbors: count });
  const found = await Promise.all([face, people, parseCascade('')].map((model) => vision.detect(photo, model)));
  return found.flat().map(({ x }) => x);
}`;
