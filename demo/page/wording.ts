// Every number that a visitor reads outside the code goes through `formatted`.
import type { Size } from 'ocellus';

const FORMAT = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

const MOST_LETTERS = 18;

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

/** The names of a camera's files differ near their ends, so it is the middle that goes. */
export function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= MOST_LETTERS) return name;
  return `${letters.slice(0, MOST_LETTERS / 3).join('')}…${letters.slice(1 - (2 * MOST_LETTERS) / 3).join('')}`;
}

export function percent(share: number): string {
  return `${formatted(Math.round(100 * share))}%`;
}

export function medianTime(milliseconds: number[]): string {
  const median = [...milliseconds].sort((a, b) => a - b)[(milliseconds.length - 1) >> 1];
  return `${formatted(Number(median.toFixed(median < 10 ? 1 : 0)))} ms`;
}
