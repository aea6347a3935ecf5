// Whether a matrix holds over the whole of a form, and not only on a letterhead. The scene may add to the template's
// print, but must not lack any.
import type { Heap } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { LEAST_COVERAGE, type Candidate } from '../inspect';
import { checkPrint } from './ink';
import { sharesWording } from './wording';

const MIN_AGREEING = 10;
const MAX_UNREACHED = 1 / 3;
// This coverage is enough. Less will do where the rest may be another person's writing.
const SURE_COVERAGE = 0.6;
// With this agreement and no gaps, no alternative need be looked for.
const SURE = 0.9;

export interface FormFit extends Candidate {
  /** How many patches lack their print. */
  gaps: number;
  isSure: boolean;
}

export function* verifyForm(heap: Heap, candidate: Candidate): Steps<FormFit | undefined> {
  const { patches, agreeing, agreement, coverage, unreached } = candidate;
  if (!(agreeing.length >= MIN_AGREEING && unreached <= MAX_UNREACHED && coverage > LEAST_COVERAGE))
    return undefined;
  const print = coverage > SURE_COVERAGE && (yield* checkPrint(heap, candidate, patches, [...agreeing]));
  if (print && print.isComplete)
    return { ...candidate, gaps: print.gaps, isSure: agreement > SURE && !print.gaps };
  return (yield* sharesWording(heap, candidate, patches))
    ? { ...candidate, gaps: 0, isSure: true }
    : undefined;
}
