// Stands in for ts/wasm/loader.ts.

export async function loadModule(simd, printErr = console.error) {
  const { default: create } = await import(simd ? './dist/simd.mjs' : './dist/scalar.mjs');
  // Recording the stack of every allocation would take most of the run's time.
  return async () => (await create({ printErr, ASAN_OPTIONS: 'malloc_context_size=0' })).wasmExports;
}
