import imageKernels from 'kernels:image';
import maskKernels from 'kernels:image/mask';
import templateKernels from 'kernels:image/template';
import { VisionError } from '../../../base/errors';
import { sameSize, type Size } from '../../../base/rectangles';
import { anything, integer, optional, real } from '../../../base/rules';
import type { Frame } from '../../../input/frame';
import { graySource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { MASK, maskOf, optionsOf, regionRule } from '../../../runtime/options';
import { loadTogether } from '../load-together';
import { loadGrayInSteps } from '../wasm';
import { loadMask } from '../wasm/mask';
import type { TemplateOperations } from './types';
import { findTemplate } from './wasm/search';

const MAX_MATCHES = 100_000;

const checkOptions = optionsOf({
  maxMatches: (value, name) =>
    value === Infinity ? MAX_MATCHES : optional(integer(1, MAX_MATCHES), 1)(value, name),
  minScore: optional(real(-1, 1), -1),
  mask: anything,
  region: regionRule,
});

export const matchTemplateSignature = signature({
  name: 'matchTemplate',
  check(source, template, given) {
    const options = checkOptions(given);
    return {
      ...options,
      source: graySource(source, 'source', options),
      template: graySource(template, 'template'),
      mask: maskOf(options),
    };
  },
});

export const matchTemplate = /* @__PURE__ */ operation<TemplateOperations, 'matchTemplate'>()(
  matchTemplateSignature,
  {
    kernels: [imageKernels, maskKernels, templateKernels],
    *wasm(heap, { source, template, mask, maxMatches, minScore }) {
      requireFit(source, template, mask);
      const { size } = template.view;
      const masksTemplate = mask !== undefined && sameSize(mask.view.source, size);
      const [image, pattern, kept] = yield* loadTogether([
        loadGrayInSteps(heap, source),
        loadGrayInSteps(heap, template),
        ...(mask ? [loadMask(heap, mask, masksTemplate ? template : source)] : []),
      ]);
      const masks = masksTemplate ? { templateMask: kept } : { imageMask: kept };
      const places = yield* findTemplate(heap, image, pattern, { maxMatches, minScore, ...masks });
      const { region } = source.view;
      return places.map(({ x, y, score }) => ({ x: region.x + x, y: region.y + y, ...size, score }));
    },
  },
);

function requireFit({ view }: Frame, template: Frame, mask?: Frame): void {
  const spell = ({ width, height }: Size): string => `${width}×${height}`;
  const { size } = template.view;
  if (size.width > view.size.width || size.height > view.size.height) {
    const searched = sameSize(view.size, view.source) ? 'source' : 'options.region';
    throw new VisionError(
      'invalid-source',
      `template must fit inside ${searched}, ${spell(view.size)}; got ${spell(size)}.`,
    );
  }
  if (mask && !sameSize(mask.view.source, size) && !sameSize(mask.view.source, view.source)) {
    throw new VisionError(
      'invalid-argument',
      `${MASK} must have the size of template, ${spell(size)}, or of source, ${spell(view.source)}; ` +
        `got ${spell(mask.view.source)}.`,
    );
  }
}
