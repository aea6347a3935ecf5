// Sources whose pixels the browser holds.
import { VisionError } from '../base/errors';
import { sameSize, type Rect } from '../base/rectangles';
import { classOf, side } from '../base/rules';
import { frameOfPixels, STRIP_PIXELS, type Frame, type FrameKind, type SourceRequest } from './frame';
import { readCanvas } from './grabber';
import { explainDrawingError, type Drawable, type Painter } from './painter';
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

const HAVE_CURRENT_DATA = 2;

export function isDrawable(source: unknown): source is Drawable['image'] {
  const name = classOf(source);
  if (name !== 'ImageData') return name in DRAWABLE_CLASSES;
  // Ordinary ImageData is raw pixels; wide-gamut and float ones need the browser's conversion.
  const { colorSpace = 'srgb', data } = source as ImageData;
  return colorSpace !== 'srgb' || data.BYTES_PER_ELEMENT !== 1;
}

/** A video seeks each time that it loops. WebKit may then go on saying so for a whole loop, while it plays. */
export function isBetweenFrames(video: HTMLVideoElement): boolean {
  return video.seeking ? video.paused || video.readyState < HAVE_CURRENT_DATA : owesFrame(video);
}

/** Chromium calls a video that has never played loaded before it has decoded a frame, and draws nothing. */
export function owesFrame(video: HTMLVideoElement): boolean {
  if (video.currentTime > 0 || video.readyState < HAVE_CURRENT_DATA || !video.videoWidth) return false;
  const context = video.ownerDocument.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return false;
  // Any frame, even a transparent one, replaces this faint pixel.
  context.putImageData(new ImageData(Uint8ClampedArray.of(255, 0, 255, 3), 1), 0, 0);
  context.globalCompositeOperation = 'copy';
  try {
    context.drawImage(video, 0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data.join() === '255,0,255,3';
  } catch {
    // It is tainted, which reading it will report.
    return false;
  }
}

function measureDrawable(image: Drawable['image'], name: string): Drawable & { kind: FrameKind } {
  const { kind, size, whenEmpty } = DRAWABLE_CLASSES[classOf(image)] as DrawableClass;
  const [width, height] = size.map((property) => Reflect.get(image, property) as number);
  const hasNoFrame = 'readyState' in image && (image.readyState < HAVE_CURRENT_DATA || owesFrame(image));
  if (!width || !height || hasNoFrame) throw new VisionError('invalid-source', `${name} ${whenEmpty}.`);
  return { image, name, kind, width: side(width, `${name}.width`), height: side(height, `${name}.height`) };
}

export function drawableFrame(
  image: Drawable['image'],
  { name, view: options, needsColour }: Omit<SourceRequest, 'source'>,
  painter: Painter,
): Frame {
  const source = measureDrawable(image, name);
  const { kind } = source;
  const view = planView(source, options, name);
  const inSource = (part: Rect): Rect => ({ ...part, x: part.x + view.region.x, y: part.y + view.region.y });

  // The two easels convert YUV and colour profiles a little differently, so videos and images always use
  // the same one. A canvas needs no conversion, and takes whichever way is shorter.
  const easel = kind === 'video' ? 'gpu' : 'memory';
  const isStream = kind !== 'image' && view.region.width * view.region.height <= STRIP_PIXELS;
  const grab = async (): Promise<Frame> => {
    const pixels = painter.paint(easel, source, view.region, (context) =>
      painter.grabber.grab(context, kind),
    );
    return frameOfPixels(await pixels, view, true);
  };
  return {
    kind,
    view,
    stable: false,
    read: (part) => painter.paint(easel, source, inSource(part), readCanvas),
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
