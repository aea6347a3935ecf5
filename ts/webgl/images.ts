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
  return sameSize(halved, size) ? halved : resized(batch, halved, size);
}

async function resized(batch: Batch, source: Surface, size: Size): Promise<Surface> {
  const program = await batch.device.program(resizeShader);
  // The rows' taps follow the columns', from the next whole item of four.
  const firstRowItem = Math.ceil(size.width / 4);
  const taps = new Int32Array(4 * firstRowItem + size.height);
  taps.set(resizeTaps(source.width, size.width));
  taps.set(resizeTaps(source.height, size.height), 4 * firstRowItem);
  const uniforms = { source, taps: batch.listOf(taps), firstRowItem };
  return batch.draw(program, batch.surface('gray', size), uniforms);
}

/** The uniforms of glsl/core/border.glsl. */
function borderUniforms({ border, borderValue }: Surround): Uniforms {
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
