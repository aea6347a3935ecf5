import { expect } from 'vitest';

/** The fields of a VisionError whose message holds `words`, a string or a pattern. */
export function refusal(words, code = 'invalid-argument') {
  const message = words instanceof RegExp ? expect.stringMatching(words) : expect.stringContaining(words);
  return { name: 'VisionError', code, message };
}

/** For a call that returns a promise. */
export function expectRefusal(pending, words, code) {
  return expect(pending).rejects.toMatchObject(refusal(words, code));
}

/** For a function that throws. */
export function expectThrown(action, words, code) {
  expect(action).toThrow(expect.objectContaining(refusal(words, code)));
}
