import type { GeometryKernels } from '../core/geometry-kernels';
import type { OnHeap } from './heap';

export const geometryKernels: OnHeap<GeometryKernels, object> = {};
