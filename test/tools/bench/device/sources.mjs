// The benchmark's inputs. `next` gives a source that shows another frame each time, so that neither a cache nor a
// trained branch predictor can stand in for work.

const FRAMES = 8;

function settled(element, event) {
  return new Promise((resolve, reject) => {
    element.addEventListener(event, () => resolve(element), { once: true });
    element.addEventListener('error', () => reject(new Error(`this browser cannot load ${element.src}`)));
  });
}

export const loadImage = (src) => settled(Object.assign(new Image(), { src }), 'load');

/** A street with people, and a portrait set into it. The view pans by a few pixels a frame. */
async function canvas({ width, height }) {
  const [street, portrait] = await Promise.all(['street.png', 'astronaut.png'].map(loadImage));
  const blank = (width) =>
    Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  const [scene, view] = [blank(width + 3 * FRAMES), blank(width)];
  scene.drawImage(street, 0, 0, scene.canvas.width, height);
  scene.drawImage(portrait, 0, height / 2, height / 2, height / 2);
  let frame = 0;
  return {
    next() {
      view.drawImage(scene.canvas, -3 * (frame++ % FRAMES), 0);
      return view.canvas;
    },
  };
}

/** The canvas's frames in memory, as `convert` gives them. */
async function stored(size, convert) {
  const input = await canvas(size);
  const frames = [];
  for (let i = 0; i < FRAMES; i++) frames.push(await convert(input.next()));
  let frame = 0;
  return { next: () => frames[frame++ % FRAMES] };
}

const pixels = (size) =>
  stored(size, (source) => source.getContext('2d').getImageData(0, 0, size.width, size.height));

async function gray(size) {
  const vision = await Ocellus.createVision();
  return stored(size, vision.gray).finally(vision.dispose);
}

export async function playingVideo(src) {
  const source = Object.assign(document.createElement('video'), {
    muted: true,
    loop: true,
    playsInline: true,
  });
  source.src = src;
  await settled(document.body.appendChild(source), 'loadeddata');
  await source.play();
  return {
    next: () => new Promise((resolve) => source.requestVideoFrameCallback(() => resolve(source))),
    close: () => source.remove(),
  };
}

const video = ({ width, height }) => playingVideo(`street-${width}x${height}.webm`);

export const SOURCES = { canvas, video, pixels, gray };
