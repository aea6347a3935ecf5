export type FlowKernels = Record<never, never>;
