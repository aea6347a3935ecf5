// The LBP cascade has the Haar one's window, and shares its verifier. It is meant for speed, so it scans fewer scales.
import type { ModelDefaults } from '../../types';
import face from './face-haar';

const defaults: ModelDefaults = { ...face, scaleFactor: 1.2, stages: 14, minScore: 3.5 };

export default defaults;
