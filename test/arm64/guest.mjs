// The two checks, as they run on ARM64. Each gets a host, with `read(file)` for bytes, `readText(file)`,
// `runScript(file)` and `print(line)`.
import { firstDifference } from './replay.mjs';

/** Runs classic scripts that run.mjs has written, once. Even loading them takes seconds here. */
const loaded = new Set();
function load({ runScript }, ...files) {
  for (const file of files.filter((name) => !loaded.has(name))) {
    runScript(file);
    loaded.add(file);
  }
}

export async function table(backend, host) {
  const { read, readText, print } = host;
  const { files, cases } = JSON.parse(readText(`${backend}.json`));
  const modules = files.map((file) => new WebAssembly.Module(read(file)));
  const written = read(`${backend}.bin`);
  for (const { name, instances } of cases) {
    const kernel = instances.map((calls) => firstDifference(modules, calls, written)).find(Boolean);
    if (!kernel) continue;
    // The bits of a NaN may rightly differ between processors, so the references have the last word.
    print(`${backend}: ${kernel} gives other bytes here, so "${name}" runs in full`);
    load(host, 'library.js', 'table.js');
    await Conformance.runCase(name, await Ocellus.createVision({ backend }), backend);
  }
}

export async function warming(backend, host) {
  load(host, 'library.js', 'warm-up.js');
  const names = JSON.parse(host.readText('operations.json'));
  const operations = Object.fromEntries(names.map((name) => [name, globalThis.WarmUp.EVERY_OPERATION[name]]));
  // A slow operation is optimised within its first call, so it needs no more than the last.
  await globalThis.WarmUp.checkWhileWarming(
    await Ocellus.createVision({ backend }),
    Ocellus.models,
    operations,
    0,
  );
}
