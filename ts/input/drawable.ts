// Sources whose pixels the browser holds.
import { VisionError } from '../base/errors';
import { sameSize, type Rect, type Size } from '../base/rectangles';
import { classOf, side } from '../base/rules';
import { frameOfPixels, STRIP_PIXELS, type Frame, type FrameKind, type SourceRequest } from './frame';
import { explainDrawingError, type Drawable, type Painter } from './painter';
import { hasFrame } from './video';
import { planView } from './view';

interface DrawableClass {
  kind: FrameKind;
  /** The properties that hold its intrinsic size, whatever CSS does to it. */
  size: [width: string, height: string];
  whenEmpty: string;
}

const CANVAS: DrawableClass = {
  kind: 'canvas',
  size: ['width', 'height'],
  whenEmpty: 'is a canvas of no size',
};

const DRAWABLE_CLASSES: Partial<Record<string, DrawableClass>> = {
  HTMLCanvasElement: CANVAS,
  OffscreenCanvas: CANVAS,
  HTMLImageElement: {
    kind: 'image',
    size: ['naturalWidth', 'naturalHeight'],
    whenEmpty: 'is an image that failed to load: check its src',
  },
  ImageBitmap: { kind: 'image', size: ['width', 'height'], whenEmpty: 'is an ImageBitmap that was closed' },
  ImageData: { kind: 'image', size: ['width', 'height'], whenEmpty: 'is an empty ImageData' },
  HTMLVideoElement: {
    kind: 'video',
    size: ['videoWidth', 'videoHeight'],
    whenEmpty: "is a video with no frame yet: wait for its 'loadeddata' event, or play it",
  },
  VideoFrame: {
    kind: 'video',
    size: ['displayWidth', 'displayHeight'],
    whenEmpty: 'is a VideoFrame that was closed',
  },
};

export function isDrawable(source: unknown): source is Drawable['image'] {
  const name = classOf(source);
  if (name !== 'ImageData') return name in DRAWABLE_CLASSES;
  // Ordinary ImageData is raw pixels; wide-gamut and float ones need the browser's conversion.
  const { colorSpace = 'srgb', data } = source as ImageData;
  return colorSpace !== 'srgb' || data.BYTES_PER_ELEMENT !== 1;
}

function measureDrawable(image: Drawable['image'], name: string): Drawable & { kind: FrameKind } {
  const { kind, size, whenEmpty } = DRAWABLE_CLASSES[classOf(image)] as DrawableClass;
  const [width, height] = size.map((property) => Reflect.get(image, property) as number);
  const hasNoFrame = 'readyState' in image && !hasFrame(image);
  if (!width || !height || hasNoFrame) throw new VisionError('invalid-source', `${name} ${whenEmpty}.`);
  return { image, name, kind, width: side(width, `${name}.width`), height: side(height, `${name}.height`) };
}

/** With `size`, the image is stretched to that. `asKind` is for a VideoFrame that holds a photo. */
export function drawableFrame(
  image: Drawable['image'],
  { name, view: options, needsColour, keepsAlpha }: Omit<SourceRequest, 'source'>,
  painter: Painter,
  size?: Size,
  asKind?: FrameKind,
): Frame {
  const source = { ...measureDrawable(image, name), ...size, keepsAlpha };
  const kind = asKind ?? source.kind;
  const view = planView(source, options, name);
  const inSource = (part: Rect): Rect => ({ ...part, x: part.x + view.region.x, y: part.y + view.region.y });

  // The two easels convert YUV and colour profiles a little differently, so videos and images always use
  // the same one. A canvas needs no conversion, and takes whichever way is shorter.
  const easel = kind === 'video' ? 'gpu' : 'memory';
  const isStream = kind !== 'image' && view.region.width * view.region.height <= STRIP_PIXELS;
  const grab = async (): Promise<Frame> => {
    const pixels = painter.grab(easel, source, view.region, kind);
    return frameOfPixels(await pixels, view, true);
  };
  return {
    kind,
    view,
    stable: false,
    read: (part) => painter.read(easel, source, inSource(part)),
    grab: isStream && !needsColour ? grab : undefined,
    lend(part, use) {
      if (kind !== 'canvas' || !sameSize(part, source)) {
        return painter.paint(kind === 'image' ? 'memory' : 'gpu', source, inSource(part), ({ canvas }) =>
          use(canvas),
        );
      }
      try {
        use(image as TexImageSource);
      } catch (error) {
        throw explainDrawingError(error, name);
      }
    },
  };
}
