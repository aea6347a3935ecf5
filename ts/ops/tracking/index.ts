import { createTracker } from './create-tracker';

export const trackingOperations = [createTracker];
