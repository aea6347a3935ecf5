import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { sourcePlugins } from '../../rollup.config.mjs';
import { familyFiles } from './families.mjs';

/** A page cannot list folders, so family-cases.mjs and family-calls.mjs become lists of imports. */
const listFamilies = {
  name: 'list-families',
  load(id) {
    const [, name] = id.match(/support[\\/]family-(\w+\.mjs)$/) ?? [];
    if (!name) return null;
    const paths = familyFiles(name).map((url) => JSON.stringify(fileURLToPath(url)));
    const imports = paths.map((path, i) => `import * as family${i} from ${path};`);
    return `${imports.join('\n')}\nexport default [${paths.map((_, i) => `family${i}`)}];`;
  },
};

/** A module and all that it imports, as a classic script that sets the global `name`. */
export async function bundle(input, name) {
  const build = await rollup({ input, plugins: [listFamilies, ...sourcePlugins()], context: 'globalThis' });
  const { output } = await build.generate({ format: 'iife', name, inlineDynamicImports: true });
  return output[0].code;
}

/** For each operation of these names under `folder`, the code that a bundle of it alone would hold, without comments. */
export async function codeOfEach(folder, names) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const texts = files.map((file) => [resolve(folder, file), readFileSync(resolve(folder, file), 'utf8')]);
  const code = {};
  let cache;
  for (const name of names) {
    const definition = new RegExp(`export const ${name} = .*[oO]peration<`);
    const [file] = texts.find(([, text]) => definition.test(text));
    const input = resolve(`${name}.js`);
    const entry = {
      resolveId: (id) => (id === input ? id : null),
      load: (id) => (id === input ? `export { ${name} } from ${JSON.stringify(file)};` : null),
    };
    const build = await rollup({
      input,
      cache,
      plugins: [entry, ...sourcePlugins()],
      treeshake: { moduleSideEffects: false },
    });
    cache = { modules: [...(cache?.modules ?? []), ...build.cache.modules] };
    code[name] = (await build.generate({})).output[0].code.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');
  }
  return code;
}
