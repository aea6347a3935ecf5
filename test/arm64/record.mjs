// Records all that a WebAssembly instance is given and gives back, in the form that replay.mjs reads.
import { checksum, resultOf } from './replay.mjs';

const PAGE = 1024;
// These change nothing, and need not be asked again.
const QUESTIONS = /^(memory|arena_mark|emscripten_stack_get_current)$/;
// These only move the arena's or the stack's top, and are most of the calls. They are not worth a look at memory.
const BOOKKEEPING = /^(arena_|new_image$|_emscripten_)/;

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

function recorded(exports, calls, written) {
  const { memory, arena_mark: arenaTop } = exports;
  const changes = watch(memory);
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

/** Runs `work`, and gives the calls into each instance that it makes. Their inputs' bytes are added to `written`. */
export async function recordInstances(work, written = new Written()) {
  const [{ instantiate }, instances] = [WebAssembly, []];
  WebAssembly.instantiate = async (module) => {
    const [{ exports }, calls] = [await instantiate(module), []];
    instances.push(calls);
    return { exports: recorded(exports, calls, written) };
  };
  await work().finally(() => (WebAssembly.instantiate = instantiate));
  return instances;
}
