import type { Frame } from './frame';
import type { Size } from './geometry';
import type { GrayImage } from './pixels';
import type { PyramidStep } from './pyramid-steps';

/** One level's corners in raster order, four numbers each: x, y, score and one to ignore. */
export type Corners = Uint16Array | Uint32Array;

export interface FastPlan {
  steps: PyramidStep[];
  threshold: number;
  suppress: boolean;
}

/** Every kernel works on its frame's view: in grey, cropped and reduced. */
export interface ImageKernels {
  gray(frame: Frame): GrayImage;
  pyramid(frame: Frame, steps: PyramidStep[]): GrayImage[];
  fast(frame: Frame, plan: FastPlan): Corners[];
}

export interface CpuImageKernels extends ImageKernels {
  resize(frame: Frame, size: Size): GrayImage;
  equalize(frame: Frame): GrayImage;
}
