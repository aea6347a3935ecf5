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
  const { output } = await build.generate({ format: 'iife', name });
  return output[0].code;
}
