// What the page and the worker say to each other, through Comlink. Calls cross it checked, as plain data.
import type { VisionErrorCode } from '../../base/errors';
import type { SourceRequest } from '../../input/frame';
import type { Cutout } from '../../input/open';
import type { SourcePlace } from '../arguments';
import type { Stats, VisionOptions } from '../types';

export type Portable = Cutout | Blob | ImageBitmap | VideoFrame;

export interface SentSource extends SourcePlace, SourceRequest {
  source: Portable;
}

export interface SentModel {
  key: string;
  id: number;
  /** Only until the worker has it. */
  contents?: object;
}

export interface SentCall {
  /** The operation's name. */
  name: string;
  /** With nothing in the places of its sources, models and functions. */
  call: object;
  sources: SentSource[];
  models: SentModel[];
  /** The fields of the call that are functions. */
  callbacks?: string[];
  /** The id under which the worker keeps a tracker: the one to make, or the one to update. */
  handle?: { id: number; isUpdate: boolean };
}

/** Comlink would drop an error's code, so failures travel as values. */
export type Reply<Result> = { result: Result } | { code: VisionErrorCode; message: string };

export interface ThreadSettings extends Required<VisionOptions> {
  /** How many other workers it may ask the page for. */
  helpers: number;
}

/** Sent unasked, and before the call's answer: the page is to call the function in this field of the running call. */
export interface CallbackNotice {
  callback: string;
  args: unknown[];
}

/** Sent unasked. The page answers it with `assign`. */
export interface SpawnRequest {
  spawn: number;
}

/** Sent unasked: the name of a kernel module. The page answers it with `provide`. */
export interface ScalarRequest {
  scalar: string;
}

export interface Outcome {
  result: unknown;
  /** The pixels of one of the call's sources, which the worker no longer needs. */
  spare?: Uint8Array;
}

export interface Greeting {
  /** Whether the worker has a canvas, without which it takes only raw pixels. */
  canDraw: boolean;
  /** The Web Lock that it holds for as long as it lives, where there are such locks. */
  lock?: string;
}

export interface Thread {
  start(settings: ThreadSettings): Promise<Reply<Greeting>>;
  call(request: SentCall): Promise<Reply<Outcome>>;
  /** Aborts the call that is running, if there is one. */
  abort(): Promise<Reply<void>>;
  /** Makes a helper answer on this port too. */
  serveOn(port: MessagePort): Promise<Reply<void>>;
  /** Gives the main worker the port to a helper, or without one, says that there is none in that slot. */
  assign(index: number, port?: MessagePort): Promise<Reply<void>>;
  /** Gives a module's build without SIMD, in hexadecimal, or says that the page could not load it. */
  provide(name: string, hex?: string): Promise<Reply<void>>;
  stats(): Promise<Reply<Stats>>;
  /** Forgets a model or a tracker. */
  release(id: number): Promise<Reply<void>>;
}
