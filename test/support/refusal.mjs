import { expect } from 'vitest';

export function expectRefusal(call, name, code = 'invalid-argument') {
  return expect(call).rejects.toMatchObject({ code, message: expect.stringContaining(name) });
}
