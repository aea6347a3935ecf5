// The steps that every pipeline starts with, from surface to surface.
import borderLibrary from '../../../../glsl/core/border.glsl';
import binomialLibrary from '../../../../glsl/image/binomial.glsl';
import pyrDownShader from '../../../../glsl/image/pyr-down.frag';
import resizeShader from '../../../../glsl/image/resize.frag';
import sampleShader from '../../../../glsl/image/sample.frag';
import type { Batch, Uniforms } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import { copyRows, type GrayImage } from '../../../base/pixels';
import { sameSize, type Size } from '../../../base/rectangles';
import type { Frame } from '../../../input/frame';
import { BORDERS, type Surround } from '../border';
import { pyramidSteps, type PyramidStep } from '../pyramid-steps';
import { resizeTaps } from '../resize-taps';
import { IN_COLOUR, IN_GRAY, uploadPlanes } from './upload';

/** The frame's view: in grey, cropped and reduced. The frame has been read when this returns its promise. */
export async function loadSurface(batch: Batch, frame: Frame): Promise<Surface> {
  return drawShrunk(batch, uploadPlanes(batch, frame, IN_GRAY)[0], frame.view);
}

/** The same as red, green and blue, or as one plane if the frame is grey. */
export async function loadPlaneSurfaces(batch: Batch, frame: Frame): Promise<Surface[]> {
  const planes = uploadPlanes(batch, frame, frame.kind === 'gray' ? IN_GRAY : IN_COLOUR);
  for (const [i, plane] of planes.entries()) planes[i] = await drawShrunk(batch, plane, frame.view);
  return planes;
}

/** `source` at `size`, as `maxSide` makes it: `halvings` levels of a Gaussian pyramid, and then a bilinear resize. */
export async function drawShrunk(
  batch: Batch,
  source: Surface,
  { halvings, size }: { halvings: number; size: Size },
): Promise<Surface> {
  const levels = await drawPyramid(batch, source, pyramidSteps(source, halvings + 1));
  return drawResized(batch, levels[halvings], size);
}

/** Gives `source` itself when it has that size already. */
export async function drawResized(batch: Batch, source: Surface, size: Size): Promise<Surface> {
  if (sameSize(source, size)) return source;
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
export async function drawPyramid(batch: Batch, base: Surface, steps: PyramidStep[]): Promise<Surface[]> {
  const levels = [base];
  for (const [i, step] of steps.entries()) {
    const [shader, uniforms]: [string, Uniforms] =
      step.kind === 'halve'
        ? [pyrDownShader, { phase: [step.left, step.top], rounding: step.rounding }]
        : [sampleShader, { columns: batch.listOf(step.columns), rows: batch.listOf(step.rows) }];
    const program = await batch.device.program(borderLibrary, binomialLibrary, shader);
    const target = batch.surface('gray', step);
    levels.push(batch.draw(program, target, { source: levels[i], ...borderUniforms(step), ...uniforms }));
  }
  return levels;
}

export async function readImages(batch: Batch, surfaces: Surface[]): Promise<GrayImage[]> {
  const buffers = await batch.read(surfaces);
  return surfaces.map(({ width, height, texels }, i) => {
    const padded = new Uint8Array(buffers[i]);
    if (width % 4 === 0) return { data: padded, width, height };
    const data = new Uint8Array(width * height);
    copyRows({ data: padded, width, height, channels: 1, stride: 4 * texels.width }, data, 0);
    return { data, width, height };
  });
}
