export type GeometryKernels = Record<never, never>;
