export type HogKernels = Record<never, never>;
