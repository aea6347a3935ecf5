// The searches for templates, lines and circles give the same on a strided view, among noise, as on a whole image.
import { describe, expect, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { findTemplate } from '../../ts/ops/image/template/wasm/search';
import { findEdgeCircles } from '../../ts/ops/shapes/hough/wasm/circles';
import { findSegments } from '../../ts/ops/shapes/hough/wasm/lines';
import { makeImage } from '../image/reference/basics.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { noise, viewsIn, WIDTHS } from '../support/views.mjs';

describe.each(BUILDS)('%s', (build) => {
  const heap = heapOf(build);
  const { embedded } = viewsIn(heap);

  function expectSameOnViews(images, search) {
    const [whole, viewed] = [(image) => heap.copyInImage(image), embedded].map((place) =>
      heap.scope(() => finish(search(...images.map(place)))),
    );
    expect(whole.length).toBeGreaterThan(0);
    expect(viewed).toEqual(whole);
  }

  test.each(['templateMask', 'imageMask'])('findTemplate with a %s', (kind) => {
    for (const width of WIDTHS) {
      const [image, template] = [noise(width, 30), noise(Math.ceil(width / 3), 7)];
      const size = kind === 'imageMask' ? image : template;
      const mask = makeImage(size.width, size.height, (x, y) => (x + y) % 3);
      expectSameOnViews([image, template, mask], (source, pattern, kept) =>
        findTemplate(heap, source, pattern, { maxMatches: 5, minScore: -1, [kind]: kept }),
      );
    }
  });

  test('findSegments and findEdgeCircles', () => {
    for (const width of WIDTHS.slice(30)) {
      const image = makeImage(width, 40, (x, y) =>
        y === 35 || Math.hypot(x - width + 14, y - 15) < 10 ? 200 : 0,
      );
      expectSameOnViews([image], (edges) => findSegments(heap, edges, {}));
      expectSameOnViews([image], (level) =>
        findEdgeCircles(heap, level, { minRadius: 4, maxRadius: 20, caution: 1 }),
      );
    }
  });
});
