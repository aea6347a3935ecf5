// Stands in for ts/backends/wasm/loader.ts. A sanitized build is one module, with the kernels of every folder.
const started = {};

export async function startBuild(simd, printErr = console.error) {
  const { default: create } = await import(simd ? './dist/simd.mjs' : './dist/scalar.mjs');
  // Recording the stack of every allocation, or starting anew for every small heap, would take minutes.
  return (await create({ printErr, ASAN_OPTIONS: 'malloc_context_size=0' })).wasmExports;
}

export async function compileModule(_, simd) {
  return () => (started[simd] ??= startBuild(simd));
}
