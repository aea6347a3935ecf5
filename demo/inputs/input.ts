import type { Size } from 'ocellus';
import type { Motion } from './motion';

/** It is opaque, so what is shown is what is analysed. */
export type Picture = ImageBitmap | HTMLCanvasElement;

/** Larger photos and videos are shrunk to this once, so that no control has to wait for them. */
export const LONGEST_SIDE = 2048;

/** What a view looks at. */
export interface Input {
  kind: 'sample' | 'file' | 'camera' | 'frame';
  name: string;
  /** Of a moving input, the frame that its motion last took. */
  picture: Picture;
  /** Of a file: its size before any shrinking. */
  fullSize?: Size;
  /** Of a photo: its file, which has all the detail. */
  file?: Blob;
  /** Of a camera, if the view asked for it: the frame in `picture`, with all its detail. */
  fullFrame?: HTMLCanvasElement;
  /** Absent for a still. */
  motion?: Motion;
  /** Of a camera: the way that it was asked to face. */
  facing?: VideoFacingModeEnum;
  close?(): void;
}
