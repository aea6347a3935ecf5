// Stands in for ts/backends/wasm/loader.ts.

export async function loadModule(_, simd, printErr = console.error) {
  const { default: create } = await import(simd ? './dist/simd.mjs' : './dist/scalar.mjs');
  // Recording the stack of every allocation, or starting anew for every small heap, would take minutes.
  const { wasmExports } = await create({ printErr, ASAN_OPTIONS: 'malloc_context_size=0' });
  return async () => wasmExports;
}
