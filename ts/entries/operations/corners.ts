import { fast } from '../../ops/fast/fast';
import { equalize } from '../../ops/image/equalize';
import { gray } from '../../ops/image/gray';
import { pyramid } from '../../ops/image/pyramid';
import { read } from '../../ops/image/read';
import { resize } from '../../ops/image/resize';
import { goodFeatures } from '../../ops/fast/good-features';

export const operations = [read, gray, resize, equalize, pyramid, fast, goodFeatures];
