import { harris } from './harris';
import { match } from './match';
import { orb } from './orb';

export const orbOperations = [harris, orb, match];
