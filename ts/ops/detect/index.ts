import { detect } from './detect';
import { createObjectTracker } from './tracker/create-object-tracker';

export const detectOperations = [detect, createObjectTracker];
