import { detect } from '../../ops/detect/detect';
import { createObjectTracker } from '../../ops/follow/create-object-tracker';
import { hog } from '../../ops/hog/hog';
import { gray } from '../../ops/image/gray';
import { read } from '../../ops/image/read';

export const operations = [read, gray, hog, detect, createObjectTracker];
