// Runs a chain in both ways: as the one call that a program makes, and step by step to see inside it.
import type { Filter, GrayImage, RgbaImage, Source } from 'ocellus';
import { canvasOfGray, canvasOfRgba } from '../../drawing/canvases';
import type { Session } from '../view';
import type { Call } from './chain';
import { KINDS } from './kinds';

export interface Timed {
  pixels: GrayImage | RgbaImage;
  milliseconds: number;
}

export function canvasOf({ pixels }: Timed): HTMLCanvasElement {
  const isGray = pixels.data.length === pixels.width * pixels.height;
  return isGray ? canvasOfGray(pixels as GrayImage) : canvasOfRgba(pixels as RgbaImage);
}

function apply(input: Source, call: Call, original: Source): Filter {
  const filter = Ocellus[call.name] as (input: Source, ...rest: unknown[]) => Filter;
  return filter(input, ...call.arguments.map(({ value }) => value(original)));
}

function endsInColour(calls: Call[]): boolean {
  const decisive = calls.map(({ name }) => KINDS[name].colour).filter((colour) => colour !== 'kept');
  return decisive.at(-1) !== 'lost';
}

/** A grey result is fetched as grey, so that its time is not that of copying four times the bytes. */
async function timed(source: Source, inColour: boolean, { vision, signal }: Session): Promise<Timed> {
  const start = performance.now();
  const pixels = await vision[inColour ? 'read' : 'gray'](source, { signal });
  return { pixels, milliseconds: performance.now() - start };
}

export function runWhole(calls: Call[], original: Source, session: Session): Promise<Timed> {
  const chain = calls.reduce<Source>((input, call) => apply(input, call, original), original);
  return timed(chain, endsInColour(calls), session);
}

export async function runEach(calls: Call[], original: Source, session: Session): Promise<Timed[]> {
  const results: Timed[] = [];
  for (const [i, call] of calls.entries()) {
    const filter = apply(results.at(-1)?.pixels ?? original, call, original);
    results.push(await timed(filter, endsInColour(calls.slice(0, i + 1)), session));
  }
  return results;
}
