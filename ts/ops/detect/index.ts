import { detect } from './detect';

export const detectOperations = [detect];
