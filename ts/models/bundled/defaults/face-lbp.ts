// The LBP cascade has the Haar one's window, and shares its verifier.
import type { ModelDefaults } from '../../../ops/detect/types';
import face from './face';

const defaults: ModelDefaults = { ...face, stages: 13 };

export default defaults;
