// Assertions that need no test runner, and that name the first wrong element of a large array.

export function assert(condition, message) {
  if (!condition) throw new Error(message);
}

/** Deep equality, including the class of typed arrays. Numbers may differ by `tolerance`; NaN equals NaN. */
export function assertSame(actual, expected, tolerance = 0, path = 'result') {
  const differs = (a, b) => !(a === b || Object.is(a, b) || Math.abs(a - b) <= tolerance);
  if (typeof expected !== 'object' || expected === null) {
    const isWrong =
      typeof actual !== typeof expected ||
      (typeof actual === 'number' ? differs(actual, expected) : actual !== expected);
    return assert(!isWrong, `${path} is ${actual}, not ${expected}`);
  }
  const [actualClass, expectedClass] = [actual, expected].map((value) =>
    Object.prototype.toString.call(value),
  );
  assert(actualClass === expectedClass, `${path} is ${actualClass}, not ${expectedClass}`);
  assert(actual.length === expected.length, `${path} has length ${actual.length}, not ${expected.length}`);
  if (ArrayBuffer.isView(expected)) {
    for (let i = 0; i < expected.length; i++) {
      if (differs(actual[i], expected[i]))
        throw new Error(`${path}[${i}] is ${actual[i]}, not ${expected[i]}`);
    }
    return;
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(actual)])) {
    assertSame(actual[key], expected[key], tolerance, `${path}.${key}`);
  }
}

export function fromBase64(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** An image of a golden file. */
export function goldenImage({ data, width, height }) {
  return { data: fromBase64(data), width, height };
}
