// Where a call's time goes on WebGL2. Few browsers offer timer queries, but every draw can be repeated without
// changing its result. So a pass costs what the call gains when that pass is drawn several times.
import { startTable } from '../../../support/text-table.mjs';
import { median } from '../timing.mjs';
import { chosen, chosenSizes, JOBS, nextFrame, print } from './page.mjs';
import { SOURCES } from './sources.mjs';

const REPEATS = 3;
const FRAMES = 9;

/** `shaders` has the text of each pass by name. It must run before `vision` has compiled any. */
function watchPasses(shaders) {
  const { prototype } = WebGL2RenderingContext;
  const names = new WeakMap();
  const watch = { repeated: undefined, draws: new Map(), spent: new Map() };
  const originals = {};
  const patch = (method, around) => {
    const original = (originals[method] = prototype[method]);
    prototype[method] = function (...args) {
      return around(() => original.apply(this, args), ...args);
    };
  };
  let current;
  patch('shaderSource', (call, shader, text) => {
    names.set(
      shader,
      Object.keys(shaders).find((name) => text.endsWith(shaders[name])),
    );
    call();
  });
  patch('attachShader', (call, program, shader) => (names.set(program, names.get(shader)), call()));
  patch('useProgram', (call, program) => ((current = names.get(program)), call()));
  patch('drawArrays', (call) => {
    watch.draws.set(current, (watch.draws.get(current) ?? 0) + 1);
    for (let i = current === watch.repeated ? -REPEATS : 0; i <= 0; i++) call();
  });
  for (const method of ['texSubImage2D', 'fenceSync', 'getBufferSubData', 'getError']) {
    patch(method, (call) => {
      const start = performance.now();
      const result = call();
      watch.spent.set(method, [...(watch.spent.get(method) ?? []), [start, performance.now()]]);
      return result;
    });
  }
  return Object.assign(watch, { stop: () => Object.assign(prototype, originals) });
}

/** `frame` makes one call on a new frame, and gives its start and end. */
async function printProfile(title, watch, frame) {
  const typical = async (repeated) => {
    const times = [];
    watch.repeated = repeated;
    for (let i = 0; i < FRAMES; i++) {
      watch.draws.clear();
      watch.spent.clear();
      const [start, end] = await frame();
      times.push(end - start);
      watch.start = start;
    }
    return median(times);
  };
  await typical();
  const whole = await typical();
  const events = [...watch.spent].flatMap(([method, spans]) => spans.map((span) => [method, ...span]));
  const since = (time) => (time - watch.start).toFixed(1);
  print(`\n${title}: ${whole.toFixed(1)} ms`);
  print(
    events
      .sort((a, b) => a[1] - b[1])
      .map(([method, start, end]) => `${method} ${since(start)}-${since(end)}`)
      .join(', '),
  );
  const printRow = startTable(['Pass', 'Draws', 'ms'], print);
  for (const [name, draws] of [...watch.draws]) {
    printRow([name, draws, (((await typical(name)) - whole) / REPEATS).toFixed(2)]);
  }
}

export async function profileJobs() {
  const watch = watchPasses(await (await fetch('shaders.json')).json());
  const vision = await Ocellus.createVision({ backend: 'webgl2' });
  for (const size of chosenSizes(['1920x1080'])) {
    const input = await SOURCES.canvas(size);
    for (const job of chosen('jobs', ['haar', 'hog-scan'])) {
      await printProfile(`${job}, canvas, ${size.name}`, watch, async () => {
        const source = await nextFrame(input);
        const start = performance.now();
        await JOBS[job](vision, source);
        return [start, performance.now()];
      });
    }
  }
  await vision.dispose();
  watch.stop();
}
