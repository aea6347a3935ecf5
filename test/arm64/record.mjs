// Records all that the WebAssembly modules of a heap are given and give back, in the form that replay.mjs reads.
import { checksum, resultOf } from './replay.mjs';

const PAGE = 1024;
// These change nothing that a kernel's answer rests on, and need not be asked again.
const QUESTIONS = /^(memory|arena_mark|emscripten_stack_get_current|_.*)$/;
// These only move the arena's top, and are most of the calls. They are not worth a look at memory.
const BOOKKEEPING = /^(arena_|new_image$)/;

/** JSON has no NaN or infinity, and WebAssembly turns their names back into numbers. */
const storable = (value) => (Number.isFinite(Number(value)) ? Number(value) : String(value));

/** Bytes, one piece after another. */
export class Written {
  pieces = [];
  length = 0;

  /** Returns where it starts. */
  add(buffer) {
    this.pieces.push(new Uint8Array(buffer));
    this.length += buffer.byteLength;
    return this.length - buffer.byteLength;
  }
}

/** Returns a function that gives the ranges of `memory` that changed since it was last called. */
function watch(memory) {
  let copy = Buffer.from(new Uint8Array(memory.buffer));
  return () => {
    const [now, ranges] = [Buffer.from(memory.buffer), []];
    if (copy.length < now.length) copy = Buffer.concat([copy], now.length);
    const search = (start, end) => {
      if (now.compare(copy, start, end, start, end) === 0) return;
      if (end - start > PAGE) {
        const step = PAGE * Math.ceil((end - start) / PAGE / 8);
        for (let at = start; at < end; at += step) search(at, Math.min(at + step, end));
      } else if (ranges.at(-1)?.[1] === start) ranges.at(-1)[1] = end;
      else ranges.push([start, end]);
    };
    search(0, now.length);
    for (const [start, end] of ranges) now.copy(copy, start, start, end);
    return ranges;
  };
}

/** `core` is the exports of the module that has the memory, and `changes` watches that. */
function recorded(exports, { core, changes, calls }, written) {
  const { memory, arena_mark: arenaTop } = core;
  const record =
    (name) =>
    (...args) => {
      const isKernel = !BOOKKEEPING.test(name);
      const inputs =
        isKernel && changes().flatMap((range) => [...range, written.add(memory.buffer.slice(...range))]);
      const result = exports[name](...args);
      const call = [name, args.map(storable), resultOf(result)];
      if (isKernel) {
        // Scratch memory that the kernel has freed is no part of its answer.
        const top = arenaTop() & ~3;
        const outputs = changes().flatMap(([start, end]) => (start < top ? [start, Math.min(end, top)] : []));
        call.push(inputs, outputs, checksum(memory, outputs));
      }
      calls.push(call);
      return result;
    };
  const names = Object.keys(exports).filter((name) => !QUESTIONS.test(name));
  return { ...exports, ...Object.fromEntries(names.map((name) => [name, record(name)])) };
}

export const kernelNames = (instances) =>
  instances
    .flat()
    .map(([name]) => name)
    .filter((name) => !BOOKKEEPING.test(name));

/** Runs `work`, and gives the calls into each heap that it makes. Their inputs' bytes are added to `written`. */
export async function recordInstances(work, written = new Written()) {
  const [{ instantiate }, instances] = [WebAssembly, []];
  const heaps = new Map();
  WebAssembly.instantiate = async (module, { env }) => {
    // Calls from one module into another are no part of the record.
    const { exports } = await instantiate(module, { env: heaps.get(env.memory)?.core ?? {} });
    const memory = env.memory ?? exports.memory;
    if (!heaps.has(memory)) {
      heaps.set(memory, { core: exports, changes: watch(memory), calls: [] });
      instances.push(heaps.get(memory).calls);
    }
    return { exports: recorded(exports, heaps.get(memory), written) };
  };
  await work().finally(() => (WebAssembly.instantiate = instantiate));
  return instances;
}
