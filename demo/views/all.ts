import { alignment } from './alignment';
import { corners } from './corners';
import { faces } from './faces';
import { filters } from './filters';
import { hog } from './hog';
import { people } from './people';
import { pyramid } from './pyramid';
import { scanner } from './scanner';
import { tracking } from './tracking';
import { train } from './train';
import type { Job, View } from './view';

export const JOBS: Job[] = [tracking, people, faces, scanner, alignment];

/** It has no card, since the overview would have to wait for its training. */
export const TRAINER: View = train;

export const PRIMITIVES: View[] = [filters, corners, pyramid, hog];
