// The steps that every pipeline starts with, from surface to surface.
import borderLibrary from '../../glsl/core/border.glsl';
import binomialLibrary from '../../glsl/image/binomial.glsl';
import halveShader from '../../glsl/image/halve.frag';
import resizeShader from '../../glsl/image/resize.frag';
import sampleShader from '../../glsl/image/sample.frag';
import { BORDERS, type Surround } from '../core/border';
import type { Frame } from '../core/frame';
import { sameSize, type Size } from '../core/geometry';
import { pyramidSteps, type PyramidStep } from '../core/pyramid-steps';
import { resizeTaps } from '../core/resize-taps';
import type { Batch, Uniforms } from './batch';
import type { Surface } from './surface';
import { uploadGray } from './upload';

/** The frame's view: in grey, cropped and reduced. The frame has been read when this returns its promise. */
export async function loadGray(batch: Batch, frame: Frame): Promise<Surface> {
  const { region, halvings, size } = frame.view;
  const levels = await buildPyramid(batch, uploadGray(batch, frame), pyramidSteps(region, halvings + 1));
  const halved = levels[halvings];
  if (sameSize(halved, size)) return halved;
  const resize = await prepareResizes(batch, halved, [size]);
  return resize(0, batch.surface('gray', size));
}

/** Uploads the taps for all `sizes` at once. The function returned draws `source` at one of them into `target`. */
export async function prepareResizes(
  batch: Batch,
  source: Surface,
  sizes: Size[],
): Promise<(index: number, target: Surface) => Surface> {
  const program = await batch.device.program(resizeShader);
  const tables = sizes.flatMap(({ width, height }) => [
    resizeTaps(source.width, width),
    resizeTaps(source.height, height),
  ]);
  const firstItems = [0];
  tables.forEach((table, i) => firstItems.push(firstItems[i] + Math.ceil(table.length / 4)));
  const joined = new Int32Array(4 * firstItems[tables.length]);
  tables.forEach((table, i) => joined.set(table, 4 * firstItems[i]));
  const taps = batch.listOf(joined);
  return (index, target) =>
    batch.draw(program, target, { source, taps, firstTaps: firstItems.slice(2 * index, 2 * index + 2) });
}

/** The uniforms of glsl/core/border.glsl. */
export function borderUniforms({ border, borderValue }: Surround): Uniforms {
  return { border: BORDERS.indexOf(border), borderValue };
}

/** Returns `base` and a level for each step. */
export async function buildPyramid(batch: Batch, base: Surface, steps: PyramidStep[]): Promise<Surface[]> {
  const levels = [base];
  for (const [i, step] of steps.entries()) {
    const [shader, uniforms]: [string, Uniforms] =
      step.kind === 'halve'
        ? [halveShader, { phase: [step.left, step.top], rounding: step.rounding }]
        : [sampleShader, { columns: batch.listOf(step.columns), rows: batch.listOf(step.rows) }];
    const program = await batch.device.program(borderLibrary, binomialLibrary, shader);
    const target = batch.surface('gray', step);
    levels.push(batch.draw(program, target, { source: levels[i], ...borderUniforms(step), ...uniforms }));
  }
  return levels;
}
