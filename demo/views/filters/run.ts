// Runs a chain in both ways: as the one call that a program makes, and step by step to see inside it.
import type { Filter, GrayImage, RgbaImage, Source } from 'ocellus';
import { canvasOfGray, canvasOfRgba } from '../../drawing/canvases';
import type { Picture } from '../../inputs/input';
import type { Session } from '../view';
import type { Call } from './chain';
import { KINDS, type Scope } from './kinds';

interface Timed {
  pixels: GrayImage | RgbaImage;
  milliseconds: number;
}

export function canvasOf({ pixels }: Timed): HTMLCanvasElement {
  const isGray = pixels.data.length === pixels.width * pixels.height;
  return isGray ? canvasOfGray(pixels as GrayImage) : canvasOfRgba(pixels as RgbaImage);
}

/** The chain so far. */
interface Progress extends Scope {
  chain: Source;
}

const startOf = (frame: Picture): Progress => ({ chain: frame, original: frame, size: frame });

function apply({ chain, original, size: before }: Progress, call: Call): Progress {
  const filter = Ocellus[call.name] as (input: Source, ...rest: unknown[]) => Filter;
  const size = call.sizing?.value(before) ?? before;
  const rest = call.arguments.map(({ value }) => value({ original, size }));
  return {
    chain: filter(chain, ...rest),
    original: call.sizing ? filter(original, ...rest) : original,
    size,
  };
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

export function runWhole(calls: Call[], frame: Picture, session: Session): Promise<Timed> {
  return timed(calls.reduce(apply, startOf(frame)).chain, endsInColour(calls), session);
}

export async function runEach(calls: Call[], frame: Picture, session: Session): Promise<Timed[]> {
  const results: Timed[] = [];
  let progress = startOf(frame);
  for (const [i, call] of calls.entries()) {
    progress = apply({ ...progress, chain: results.at(-1)?.pixels ?? frame }, call);
    results.push(await timed(progress.chain, endsInColour(calls.slice(0, i + 1)), session));
  }
  return results;
}
