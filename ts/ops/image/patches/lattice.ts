/** Positions on a lattice have this many steps to a pixel. */
export const LATTICE_UNIT = 4096;

/** Sample (column, row) of a patch lies at `start + column × across + row × down`. All are 32-bit integers. */
export interface Lattice {
  /** Of the mipmap: how many times the image has been halved. */
  level: number;
  startX: number;
  startY: number;
  acrossX: number;
  acrossY: number;
  downX: number;
  downY: number;
}

/** Fills `patch` with bilinear samples of an image's mipmap. Beyond the image, its edge is repeated. */
export type LatticeSampler<Image> = (lattice: Lattice, patch: Image) => void;
