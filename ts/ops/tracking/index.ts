import { createMultiTracker, createTracker } from './create-tracker';
import { prepareTarget } from './prepare-target';

export const trackingOperations = [prepareTarget, createTracker, createMultiTracker];
