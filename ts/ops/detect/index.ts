import { detect } from './detect';
import { createObjectTracker } from '../follow/create-object-tracker';

export const detectOperations = [detect, createObjectTracker];
