// A call with `into` writes to the caller's memory, some time after it has returned. Calls that share such memory take
// effect in the order in which they were made, as if each had been awaited, on whichever instances they run.
import { markOf } from '../base/marks';
import { isObject } from '../base/rules';
import type { SourceRequest } from '../input/frame';
import { sourcesIn } from './arguments';
import type { Call } from './operation';

/** A pending call's use of some bytes of a buffer. */
interface Claim {
  start: number;
  end: number;
  writes: boolean;
  /** Settles when this call and all those that it waits for are over. */
  done: Promise<unknown>;
}

type Claims = WeakMap<ArrayBufferLike, Set<Claim>>;

export interface Turn {
  /** Settles when the calls that must come first are over. Absent if there are none. */
  ready?: Promise<unknown>;
  /** The sources that an earlier call has yet to write, and that must not be read until then. */
  unwritten: SourceRequest[];
  /** To be called when the result has been written, or the call has failed. */
  end(): void;
}

const CLAIMS = /* @__PURE__ */ markOf('claims');

/** `ocellus/worker` and each script-tag file have their own copy of this module, and must see each other's calls. */
function claimsOn({ buffer }: ArrayBufferView): Set<Claim> {
  const all = ((globalThis as unknown as Record<symbol, Claims | undefined>)[CLAIMS] ??= new WeakMap());
  let claims = all.get(buffer);
  if (!claims) all.set(buffer, (claims = new Set()));
  return claims;
}

function overlapping(array: ArrayBufferView): Claim[] {
  const { byteOffset, byteLength } = array;
  return [...claimsOn(array)].filter(({ start, end }) => start < byteOffset + byteLength && byteOffset < end);
}

/** The arrays of an earlier result, or of a list of them. */
function arraysIn(into: unknown): ArrayBufferView[] {
  return [into]
    .flat()
    .flatMap((result) => (isObject(result) ? Object.values(result) : []))
    .filter(ArrayBuffer.isView);
}

/** Nothing for a call that writes no array of the caller's, and reads none that is about to be written. */
export function turnOf(call: Call): Turn | undefined {
  const earlier = new Set<Claim>();
  const uses: { array: ArrayBufferView; writes: boolean }[] = [];
  const unwritten: SourceRequest[] = [];
  for (const { request } of sourcesIn(call)) {
    const array = isObject(request.source) && request.source.data;
    if (!ArrayBuffer.isView(array)) continue;
    const writers = overlapping(array).filter(({ writes }) => writes);
    // Any other source is read or copied before the call returns, and so needs no claim.
    if (writers.length === 0) continue;
    for (const writer of writers) earlier.add(writer);
    uses.push({ array, writes: false });
    unwritten.push(request);
  }
  for (const array of call.into ? arraysIn(call.into) : []) {
    for (const claim of overlapping(array)) earlier.add(claim);
    uses.push({ array, writes: true });
  }
  if (uses.length === 0) return undefined;

  const ready = earlier.size > 0 ? Promise.all([...earlier].map(({ done }) => done)) : undefined;
  let announce: (value?: unknown) => void;
  const done = new Promise((resolve) => (announce = resolve));
  const own = uses.map(({ array, writes }) => {
    const claims = claimsOn(array);
    const claim = { start: array.byteOffset, end: array.byteOffset + array.byteLength, writes, done };
    // It stands for those that it overwrites, so a long chain of calls holds one claim.
    for (const other of writes ? claims : [])
      if (other.start >= claim.start && other.end <= claim.end) claims.delete(other);
    claims.add(claim);
    return () => claims.delete(claim);
  });
  const release = (): void => {
    for (const withdraw of own) withdraw();
    announce();
  };
  let isReady = !ready;
  void ready?.then(() => (isReady = true));
  // A call that fails before its turn must not let later ones pass those before it.
  return { ready, unwritten, end: () => (isReady ? release() : void ready?.then(release)) };
}
