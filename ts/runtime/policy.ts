// Which back end runs a call, and why. Pure: everything that it knows is in its arguments.
import { contextLost, VisionError } from '../base/errors';
import { nextTurn, type Timings } from '../base/timings';
import type { BackendName, DeviceFacts } from './types';

export type Side = 'cpu' | 'gpu';

// A fenced readback takes at least this many milliseconds, so a quicker call never starts a GPU.
const QUICKEST_READBACK = 0.4;

export interface Situation {
  requested: BackendName | 'auto';
  operation: string;
  hasShaders: boolean;
  /** Whether the shaders that it needs are compiled and have passed their checks. */
  gpuIsWarm: boolean;
  /** Of earlier calls like this one. */
  timings: Timings<Side>;
}

export interface Decision {
  backend: BackendName;
  reason: string;
  /** The GPU might be faster, and should be made ready in the background. */
  warmGpu?: boolean;
}

/** What is `'untested'` is presumed to work: the caller tries it, and asks again with what it learnt. */
export function choose(facts: DeviceFacts, situation: Situation): Decision {
  const { requested, operation, hasShaders, timings } = situation;
  const obstacles = findObstacles(facts);
  const cpu = obstacles['wasm-simd'] ? 'wasm' : 'wasm-simd';
  const refuse = (backend: BackendName, subject: string): never => {
    if (backend === 'webgl2' && facts.webgl2 === 'lost') throw contextLost();
    throw new VisionError('unsupported', `${subject} cannot run here: ${obstacles[backend]}.`);
  };

  if (requested !== 'auto' && (hasShaders || requested !== 'webgl2')) {
    if (obstacles[requested]) refuse(requested, `The backend '${requested}'`);
    return { backend: requested, reason: 'it was asked for' };
  }
  if (!hasShaders) {
    if (obstacles.wasm) refuse('wasm', `${operation}, which has no shaders,`);
    return { backend: cpu, reason: `${operation} has no shaders` };
  }
  if (obstacles.wasm) {
    if (obstacles.webgl2) refuse('webgl2', `${obstacles.wasm}, and so Ocellus`);
    return { backend: 'webgl2', reason: obstacles.wasm };
  }

  const noGpu = obstacles.webgl2 ?? (isSoftware(facts) ? 'WebGL2 is rendered in software' : undefined);
  const noSimd = obstacles['wasm-simd'];
  if (noGpu) return { backend: cpu, reason: noSimd ? `${noSimd}, and ${noGpu}` : noGpu };

  const { way, why } = noSimd
    ? nextTurn(timings, ['gpu', 'cpu'], 0)
    : nextTurn(timings, ['cpu', 'gpu'], QUICKEST_READBACK);
  const reason = why ?? noSimd ?? 'it is the default';
  if (way === 'cpu') return { backend: cpu, reason };
  if (situation.gpuIsWarm || noSimd) return { backend: 'webgl2', reason };
  return { backend: cpu, reason: 'WebGL2 is being made ready for timing', warmGpu: true };
}

export function isSoftware({ renderer }: DeviceFacts): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);
}

/** Why each back end cannot be used, where it cannot. */
function findObstacles(facts: DeviceFacts): Record<BackendName, string | undefined> {
  const pick = (state: string, reasons: Partial<Record<string, string>>): string | undefined =>
    reasons[state];
  const wasm = pick(facts.wasm, {
    missing: 'WebAssembly is missing',
    forbidden:
      "WebAssembly is forbidden until the Content Security Policy's script-src has 'wasm-unsafe-eval'",
  });
  const simd = pick(facts.simd, {
    missing: 'WebAssembly SIMD is missing',
    wrong: 'WebAssembly SIMD failed its known-answer check',
  });
  const webgl2 = pick(facts.webgl2, {
    missing: 'WebGL2 is missing',
    wrong: 'WebGL2 failed its known-answer check',
    lost: 'the WebGL2 context was lost',
  });
  const distrust = isOldSafari(facts) ? 'Safari before 17.2 miscompiles WebAssembly SIMD' : undefined;
  return { wasm, 'wasm-simd': wasm ?? simd ?? distrust, webgl2 };
}

/**
 * Its faults show only once code is optimised, too late for a known-answer check. Every browser on iOS is
 * Safari's engine, and several give a fixed version, so a feature tells the version instead.
 */
function isOldSafari({ userAgent, hasCanvasReset }: DeviceFacts): boolean {
  return userAgent.includes('AppleWebKit/605') && !hasCanvasReset;
}
