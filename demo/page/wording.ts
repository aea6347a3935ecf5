// Every number that a visitor reads outside the code goes through `formatted`.
import type { Size } from 'ocellus';

const FORMAT = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function formatted(number: number): string {
  // Adding 0 turns a negative zero into a plain one.
  return FORMAT.format(Number(number.toFixed(2)) + 0);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatted(count)} ${count === 1 ? one : many}`;
}

export function dimensions({ width, height }: Size): string {
  return `${formatted(width)}×${formatted(height)}`;
}

export function percent(share: number): string {
  return `${formatted(Math.round(100 * share))}%`;
}

export function medianTime(milliseconds: number[]): string {
  const median = [...milliseconds].sort((a, b) => a - b)[(milliseconds.length - 1) >> 1];
  return `${formatted(Number(median.toFixed(median < 10 ? 1 : 0)))} ms`;
}
