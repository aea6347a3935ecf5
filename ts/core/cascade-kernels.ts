export type CascadeKernels = Record<never, never>;
