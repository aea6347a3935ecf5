import type { Rect } from 'ocellus';
import type { Point } from '../page/pen';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function listPoints(points: Point[]): string {
  return points.map((point) => `(${point.map(Math.round).join(', ')})`).join(' ');
}

export function listBoxes(boxes: Rect[]): string {
  return boxes.map(({ x, y, width, height }) => `${width}×${height} at ${listPoints([[x, y]])}`).join(' · ');
}
