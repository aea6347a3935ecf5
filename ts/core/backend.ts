// What operations ask of back ends. A kernel here is a whole job: one upload and one readback.
import type { CascadeKernels } from './cascade-kernels';
import type { FeatureKernels } from './feature-kernels';
import type { FlowKernels } from './flow-kernels';
import type { GeometryKernels } from './geometry-kernels';
import type { HogKernels } from './hog-kernels';
import type { CpuImageKernels, ImageKernels } from './image-kernels';

/** WebAssembly with SIMD, WebAssembly without it, or fragment shaders. */
export type BackendName = 'wasm-simd' | 'wasm' | 'webgl2';

export type PortableKernels = ImageKernels & HogKernels;

export type CpuKernels = CpuImageKernels &
  HogKernels &
  CascadeKernels &
  FeatureKernels &
  GeometryKernels &
  FlowKernels;

/** What every back end does. It has read its frame by the time a kernel returns, even with a promise. */
export type Backend = {
  [Name in keyof PortableKernels]: PortableKernels[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Result | Promise<Result>
    : never;
};

/** A group of shaders that is compiled, and checked against a known answer, when it is first needed. */
export type Stage =
  'gray' | 'resize' | 'halve' | 'sample' | 'fast' | 'hog' | 'hog-detector' | 'usual-hog-detector';
