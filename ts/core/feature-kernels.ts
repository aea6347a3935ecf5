export type FeatureKernels = Record<never, never>;
