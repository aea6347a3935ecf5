import { trainDetector } from '../../ops/train/train-detector';
import { operations as detection } from './detect';

export const operations = [...detection, trainDetector];
