import { equalize } from '../../ops/image/equalize';
import { gray } from '../../ops/image/gray';
import { read } from '../../ops/image/read';
import { resize } from '../../ops/image/resize';

export const operations = [read, gray, resize, equalize];
