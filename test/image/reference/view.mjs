import { cropImage } from './basics.mjs';
import { referencePyramid } from './pyramid.mjs';
import { referenceResize } from './resize.mjs';

/** Applies `region` and `maxSide` to a grey image. `toSource(x, y)` leads back from the result. */
export function referenceView(source, { region, maxSide = Infinity } = {}) {
  let image = source;
  let [left, top] = [0, 0];
  if (region) {
    [left, top] = [Math.max(0, Math.floor(region.x)), Math.max(0, Math.floor(region.y))];
    const right = Math.min(source.width, Math.ceil(region.x + region.width));
    const bottom = Math.min(source.height, Math.ceil(region.y + region.height));
    image = cropImage(source, { x: left, y: top, width: right - left, height: bottom - top });
  }

  let step = 1;
  for (; Math.max(image.width, image.height) >= 2 * maxSide; step *= 2) {
    image = referencePyramid(image, { levels: 2 })[1];
  }
  const halved = image;
  const longer = Math.max(image.width, image.height);
  if (longer > maxSide) {
    const [width, height] = [image.width, image.height].map((n) =>
      Math.max(1, Math.round((n * maxSide) / longer)),
    );
    image = referenceResize(image, { width, height });
  }
  const toSource = (x, y) => [
    left + step * (((x + 0.5) * halved.width) / image.width - 0.5),
    top + step * (((y + 0.5) * halved.height) / image.height - 0.5),
  ];
  return { image, toSource };
}
