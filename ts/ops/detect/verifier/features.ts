// A small histogram of oriented gradients (Dalal and Triggs, 2005), for one patch at a time. Each square cell
// gives eight signed directions and its brightness, as bytes. Only operations that IEEE 754 rounds exactly are
// used, so the bytes are the same in every engine.
import { clamp } from '../../../base/numbers';
import type { Size } from '../../../base/rectangles';
import type { GrayImage } from '../../../base/pixels';

const DIRECTIONS = 8;
const BRIGHTNESS = DIRECTIONS;
export const CHANNELS = DIRECTIONS + 1;

/** A gradient of one grey level is noise. Adding it to the divisors keeps a flat patch from looking textured. */
const NOISE = 1;

/**
 * Makes the function that describes patches of `cells` cells of `side` samples, with a border of one sample.
 * Its result is overwritten by its next call.
 */
export function describerOf(cells: Size, side: number): (patch: GrayImage) => Uint8Array {
  const { width: columns, height: rows } = cells;
  // A sample is shared between the two nearest cells on each axis, so the sums have a rim of one cell.
  const pitch = (columns + 2) * CHANNELS;
  const sums = new Int32Array((rows + 2) * pitch);
  const line = new Int32Array(pitch);
  const energies = new Float64Array((rows + 2) * (columns + 2));
  const features = new Uint8Array(rows * columns * CHANNELS);
  const span = 2 * side;
  const positions = new Int32Array(Math.max(rows, columns) * side).map((_, i) => 2 * i + 1 + side);
  const firstCells = positions.map((position) => position / span);
  const secondShares = positions.map((position) => position % span);
  // What a cell sums to if all its samples are 1.
  const unit = span * span * side * side;

  function accumulate({ data, width }: GrayImage, mean: number): void {
    sums.fill(0);
    for (let y = 0; y < rows * side; y++) {
      line.fill(0);
      for (let x = 0, at = (y + 1) * width + 1; x < columns * side; x++, at++) {
        const dx = data[at + 1] - data[at - 1];
        const dy = data[at + width] - data[at - width];
        // The gradient is the sum of a step along an axis and one along a diagonal: no arctangent is needed.
        const left = dx >>> 31;
        const up = dy >>> 31;
        const across = (dx ^ -left) + left;
        const down = (dy ^ -up) + up;
        const excess = across - down;
        const isSteep = excess >>> 31;
        const straight = (excess ^ -isSteep) + isSteep;
        const diagonal = ((across + down - straight) * 181) >> 8;
        const cell = firstCells[x] * CHANNELS;
        const axis = cell + 2 * isSteep + ((left & ~isSteep) | (up & isSteep));
        const quadrant = cell + 4 + left + 2 * up;
        const brightness = data[at] - mean;
        const second = secondShares[x];
        const first = span - second;
        line[axis] += straight * first;
        line[axis + CHANNELS] += straight * second;
        line[quadrant] += diagonal * first;
        line[quadrant + CHANNELS] += diagonal * second;
        line[cell + BRIGHTNESS] += brightness * first;
        line[cell + BRIGHTNESS + CHANNELS] += brightness * second;
      }
      const second = secondShares[y];
      const first = span - second;
      for (let i = CHANNELS, at = firstCells[y] * pitch + i; i < pitch - CHANNELS; i++, at++) {
        sums[at] += line[i] * first;
        sums[at + pitch] += line[i] * second;
      }
    }
  }

  return (patch) => {
    const { data } = patch;
    let total = 0;
    for (let i = 0; i < data.length; i++) total += data[i];
    accumulate(patch, (total / data.length + 0.5) | 0);

    const step = columns + 2;
    let meanEnergy = 0;
    let spread = 0;
    for (let y = 1; y <= rows; y++) {
      for (let cell = y * step + 1; cell <= y * step + columns; cell++) {
        let energy = 0;
        for (let i = 0; i < DIRECTIONS; i++) energy += sums[cell * CHANNELS + i];
        energies[cell] = energy;
        meanEnergy += energy / (rows * columns);
        spread += Math.abs(sums[cell * CHANNELS + BRIGHTNESS]) / (rows * columns);
      }
    }
    for (let y = 1, at = 0; y <= rows; y++) {
      for (let cell = y * step + 1; cell <= y * step + columns; cell++) {
        const around =
          energies[cell - 1] + energies[cell + 1] + energies[cell - step] + energies[cell + step];
        // A cell is weighed against its surroundings. It is at most twice the divisor, so a byte holds it.
        const gain = 180 ** 2 / (energies[cell] / 2 + around / 8 + meanEnergy / 2 + NOISE * unit);
        for (let i = 0; i < DIRECTIONS; i++) features[at++] = Math.sqrt(sums[cell * CHANNELS + i] * gain);
        const brightness = sums[cell * CHANNELS + BRIGHTNESS] / (spread + NOISE * unit);
        features[at++] = clamp(128 + 40 * brightness, 0, 255);
      }
    }
    return features;
  };
}
