// From a photo to a clean page: find it, flatten it, even its light or binarize it, and tidy its edges.
import geometryKernels from 'kernels:geometry';
import ownKernels from 'kernels:page/scan';
import { pointList } from '../../../base/lists';
import { compose, scaling, type Matrix } from '../../../base/matrix';
import { bytesOf } from '../../../base/pixels';
import type { Size } from '../../../base/rectangles';
import { fields, integer, isObject, oneOf, optional, refuse, side, type Rule } from '../../../base/rules';
import { copyPixelsInSteps, frameOfPixels } from '../../../input/frame';
import { planView } from '../../../input/view';
import { colourSource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { optionsOf, viewRules } from '../../../runtime/options';
import { invertible } from '../../geometry/matrices';
import { facing } from '../../geometry/warp/facing';
import { warpInSteps } from '../../geometry/warp/wasm';
import { intoColour } from '../../image/options';
import { loadGrayInSteps } from '../../image/wasm';
import { joinedPlanes, loadPlanes } from '../../image/wasm/colour';
import { lensOf, pageIn } from '../find-page';
import { inkKernels } from '../ink/binarize';
import type { InkOperations } from '../ink/types';
import { locateKernels } from '../locate';
import { fovRule } from '../page-from';
import type { Page } from '../types';
import { evenLight, hideSlivers, inkOf } from './wasm';

/** A flat picture's size, and the map to it. */
interface Layout extends Size {
  matrix: Matrix;
}

/** Gives a copy, since the caller may go on dragging the corners. */
const pageRule: Rule<Page | null> = (value, name) => {
  if (value === null) return null;
  if (!isObject(value) || !('matrix' in value)) refuse(name, 'a page, as from findPage or pageFrom', value);
  const page = value as unknown as Page;
  invertible(page.matrix);
  const { count, x, y } = pointList(page.corners, `${name}.corners`);
  return {
    ...fields({ width: side, height: side })(page, name),
    corners: { count, x: Float32Array.from(x), y: Float32Array.from(y) },
    matrix: Array.from(page.matrix),
    confidence: page.confidence,
    isCutOff: page.isCutOff,
    ...(page.fov && { fov: page.fov }),
  };
};

export const scanSignature = signature({
  name: 'scan',
  check(source, given) {
    const { region, fov, ...options } = optionsOf({
      page: optional(pageRule),
      mode: optional(oneOf(['color', 'gray', 'binary']), 'color'),
      turn: optional(integer(-Infinity), 0),
      fov: fovRule,
      into: intoColour,
      ...viewRules,
    })(given);
    return { ...options, source: colourSource(source, 'source', { region }), lens: lensOf(source, fov) };
  },
});

export const scan = /* @__PURE__ */ operation<InkOperations, 'scan'>()(scanSignature, {
  kernels: [...locateKernels, ...inkKernels, geometryKernels, ownKernels],
  *wasm(heap, { source, lens, page: given, mode, turn, maxSide, into }) {
    // A canvas or a video is read once, so that the page is found and flattened in the same frame.
    const photo = source.lend ? frameOfPixels(yield* copyPixelsInSteps(source), source.view, true) : source;
    const page = given === undefined ? yield* pageIn(heap, photo, lens) : given;
    const { region } = photo.view;
    const matrix = page ? compose(page.matrix, scaling(1, 1, region.x, region.y)) : scaling(1);
    const { width, height } = page ?? region;
    const layout = turned(shrunk({ width, height, matrix }, maxSide), turn);
    const flat = yield* warpInSteps(heap, photo, facing(layout.matrix, region, layout), { ...layout, into });

    const view = planView(flat, {}, 'the page');
    const frame = frameOfPixels(
      { ...flat, data: bytesOf(flat.data), channels: 4, stride: 4 * flat.width },
      view,
      true,
    );
    const planes = mode === 'color' ? yield* loadPlanes(heap, frame) : [yield* loadGrayInSteps(heap, frame)];
    const clean = mode === 'binary' ? [yield* inkOf(heap, planes[0])] : yield* evenLight(heap, planes);
    if (page) hideSlivers(heap, clean);
    return { ...(yield* joinedPlanes(heap, clean, flat)), page };
  },
});

function shrunk(layout: Layout, maxSide: number): Layout {
  const scale = Math.min(1, maxSide / Math.max(layout.width, layout.height));
  const [width, height] = [layout.width, layout.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const [across, down] = [width / layout.width, height / layout.height];
  // The outer edges, half a pixel beyond the first and last centres, stay the outer edges.
  return {
    width,
    height,
    matrix: compose(scaling(across, down, (across - 1) / 2, (down - 1) / 2), layout.matrix),
  };
}

function turned(layout: Layout, quarters: number): Layout {
  if (quarters % 4 === 0) return layout;
  const { width, height } = layout;
  const matrix = compose([0, -1, height - 1, 1, 0, 0, 0, 0, 1], layout.matrix);
  return turned({ width: height, height: width, matrix }, (quarters % 4) - 1);
}
