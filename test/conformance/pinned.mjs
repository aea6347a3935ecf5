const NOT_ON_A_BACKEND = ['read', 'stats', 'dispose'];

/** Wraps an instance so that every call fails unless it ran on `backend`. */
export function pinned(vision, backend) {
  const wrap =
    (method) =>
    async (...args) => {
      const result = await vision[method](...args);
      if (NOT_ON_A_BACKEND.includes(method)) return result;
      const { lastBackend } = await vision.stats();
      if (lastBackend !== backend) throw new Error(`${method} ran on ${lastBackend}, not on ${backend}`);
      return result;
    };
  return new Proxy({}, { get: (_, method) => (method === 'then' ? undefined : wrap(method)) });
}
