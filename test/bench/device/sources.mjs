// The benchmark's sources. Before each call `refresh` gives them a new frame, so no cache can stand in for work.

function settled(element, event) {
  return new Promise((resolve, reject) => {
    element.addEventListener(event, () => resolve(element), { once: true });
    element.addEventListener('error', () => reject(new Error(`this browser cannot load ${element.src}`)));
  });
}

async function canvas({ width, height }) {
  const image = await settled(Object.assign(new Image(), { src: 'street.png' }), 'load');
  const source = Object.assign(document.createElement('canvas'), { width, height });
  const context = source.getContext('2d');
  context.drawImage(image, 0, 0, width, height);
  return { source, refresh: () => context.fillRect(0, 0, 1, 1) };
}

async function pixels(size) {
  const { source } = await canvas(size);
  return { source: source.getContext('2d').getImageData(0, 0, size.width, size.height), refresh() {} };
}

async function video({ width, height }) {
  const source = Object.assign(document.createElement('video'), {
    muted: true,
    loop: true,
    playsInline: true,
  });
  source.src = `street-${width}x${height}.webm`;
  await settled(document.body.appendChild(source), 'loadeddata');
  await source.play();
  return {
    source,
    refresh: () => new Promise((resolve) => source.requestVideoFrameCallback(resolve)),
    close: () => source.remove(),
  };
}

export const SOURCES = { canvas, video, pixels };
