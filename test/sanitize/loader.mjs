// Stands in for ts/wasm/loader.ts.

export async function loadModule(simd, printErr = console.error) {
  const { default: create } = await import(simd ? './dist/simd.mjs' : './dist/scalar.mjs');
  return async () => (await create({ printErr })).wasmExports;
}
