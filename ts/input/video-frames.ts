// What a VideoFrame says of itself, and copies through one.
import type { TurnedFrame } from './plane';
import { videoFrameOf } from './video';

export type Video = HTMLVideoElement | VideoFrame;

/** Those whose first plane is luma at eight bits, with no alpha. */
const FORMATS = ['I420', 'I422', 'I444', 'NV12'];

/** Takes the canvas as it is now, and says whether `target` has its pixels. A browser may ignore the format. */
export async function copyAsRgba(canvas: HTMLCanvasElement, target: Uint8Array): Promise<boolean> {
  const frame = videoFrameOf(canvas);
  try {
    return Boolean(await frame?.copyTo(target, { format: 'RGBA' }));
  } catch {
    return false;
  } finally {
    frame?.close();
  }
}

/** All that a frame says of how it is stored. What was proven of one kind of buffer holds for no other. */
export function signatureOf(frame: TurnedFrame): string {
  const { format, codedWidth, codedHeight, displayWidth, displayHeight, rotation, flip, colorSpace } = frame;
  const { fullRange, matrix } = colorSpace;
  return [
    format,
    codedWidth,
    codedHeight,
    displayWidth,
    displayHeight,
    rotation,
    flip,
    fullRange,
    matrix,
  ].join();
}

export function hasPlainLuma({ format, colorSpace: { matrix, transfer } }: VideoFrame): boolean {
  // High dynamic range needs the browser's tone mapping.
  return (
    FORMATS.includes(format as string) && matrix !== 'rgb' && !['pq', 'hlg'].includes(transfer as string)
  );
}
