import { classOf } from '../../base/rules';
import { isFilter } from '../../runtime/filters';
import type { FilterNode } from '../image/filters/kind';

/** A source's own clock in milliseconds, if it has one. A filter has that of its first source. */
export function timeOf(source: unknown): number | undefined {
  if (isFilter(source)) return timeOf((source as FilterNode).inputs[0]);
  if (classOf(source) === 'HTMLVideoElement') return (source as HTMLVideoElement).currentTime * 1000;
  return classOf(source) === 'VideoFrame' ? (source as VideoFrame).timestamp / 1000 : undefined;
}
