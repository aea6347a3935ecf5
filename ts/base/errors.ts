/**
 * The kind of a failure.
 *
 * - `'invalid-argument'`: an argument or option has the wrong type, is out of range, or is unknown.
 * - `'invalid-source'`: a source has no pixels that can be read: it is empty, closed, tainted or not an image,
 *   or its data has the wrong length.
 * - `'invalid-model'`: a model or its file is malformed, or of a kind that is not supported.
 * - `'too-large'`: an input or a result is over a stated limit.
 * - `'out-of-memory'`: the device refused the memory for the call.
 * - `'unsupported'`: the platform lacks or forbids what the call needs.
 * - `'context-lost'`: the browser took a canvas's context away during the call, which can be made again.
 * - `'busy'`: too many calls are waiting.
 * - `'aborted'`: the call's `signal` cancelled it.
 * - `'disposed'`: the instance or tracker has been disposed, or its worker has died.
 * - `'internal'`: a fault in Ocellus, or in the browser's WebAssembly compiler. The error's `cause` has more.
 */
export type VisionErrorCode =
  | 'invalid-argument'
  | 'invalid-source'
  | 'invalid-model'
  | 'too-large'
  | 'out-of-memory'
  | 'unsupported'
  | 'context-lost'
  | 'busy'
  | 'aborted'
  | 'disposed'
  | 'internal';

// Each script-tag file carries its own copy of the class, so `instanceof` goes by this mark.
const BRAND = /* @__PURE__ */ Symbol.for('ocellus.VisionError');

/** Every failure of Ocellus. Its message names the argument at fault and the cure. The instance goes on working. */
export class VisionError extends Error {
  /** What kind of failure this is. */
  readonly code: VisionErrorCode;

  /** Makes an error; `cause` is the platform's own, if there was one. */
  constructor(code: VisionErrorCode, message: string, cause?: unknown) {
    super(message, cause === undefined ? undefined : { cause });
    this.name = 'VisionError';
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Recognises errors from every entry point and script-tag file. */
  static override [Symbol.hasInstance](value: unknown): value is VisionError {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}

export function outOfMemory(cause?: unknown): VisionError {
  return new VisionError(
    'out-of-memory',
    'The device has too little memory for this call: work on smaller images, or ask for a smaller result.',
    cause,
  );
}

export function contextLost(): VisionError {
  return new VisionError('context-lost', 'The browser took the WebGL2 context away: make the call again.');
}

export function aborted(signal: AbortSignal): VisionError {
  return new VisionError('aborted', 'options.signal aborted the call.', signal.reason);
}

export function disposed(what = 'instance'): VisionError {
  return new VisionError('disposed', `This ${what} has been disposed: create a new one.`);
}

export function isResourceFailure(error: unknown): error is VisionError {
  return error instanceof VisionError && (error.code === 'context-lost' || error.code === 'out-of-memory');
}

// How engines word a failed allocation. Firefox may throw the bare string.
const ALLOCATION_FAILURE =
  /out.of.memory|allocat|array ?buffer length|typed array length|invalid array length/i;

/** Gives a name to whatever was thrown. `argument` says that the caller's own objects were being read. */
export function toVisionError(error: unknown, argument?: 'invalid-argument' | 'invalid-source'): VisionError {
  if (error instanceof VisionError) return error;
  const text = String(error);
  if (ALLOCATION_FAILURE.test(text)) return outOfMemory(error);
  if (argument) return new VisionError(argument, `An argument threw when it was read: ${text}`, error);
  if (Object.prototype.toString.call(error) === '[object DOMException]') {
    return new VisionError('unsupported', `The platform failed during the call: ${text}`, error);
  }
  return new VisionError(
    'internal',
    `Ocellus failed where it should not, so please report this: ${text}`,
    error,
  );
}

/**
 * The error as its caller should get it. `site` was made when the call began: a failure's own stack starts in a
 * later task or in a worker, or is cut off before it reaches the caller.
 */
function withCallSite(error: unknown, site: Error): VisionError {
  const { code, message, cause, stack = '' } = toVisionError(error);
  // One error may end many calls, so each gets a copy.
  const copy = new VisionError(code, message, cause);
  copy.stack = `${stack.trimEnd()}\n${site.stack?.replace(/^Error:?\s*\n/, '') ?? ''}`;
  return copy;
}

/** Runs the work of a plain public function, so that what it throws has a name and the caller's frame. */
export function forCaller<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw withCallSite(toVisionError(error, 'invalid-argument'), new Error());
  }
}

/** The same for work that takes longer. */
export async function forCallerLater<Result>(work: () => Promise<Result>): Promise<Result> {
  const site = new Error();
  try {
    return await work();
  } catch (error) {
    throw withCallSite(error, site);
  }
}

/** Runs `read`, which looks at the caller's objects: any of their getters may throw. */
export function readingArgument<Result>(
  code: 'invalid-argument' | 'invalid-source',
  read: () => Result,
): Result {
  try {
    return read();
  } catch (error) {
    throw toVisionError(error, code);
  }
}
