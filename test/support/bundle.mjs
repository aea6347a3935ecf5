import { rollup } from 'rollup';
import { sourcePlugins } from '../../rollup.config.mjs';

/** A module and all that it imports, as a classic script that sets the global `name`. */
export async function bundle(input, name) {
  const build = await rollup({ input, plugins: sourcePlugins(), context: 'globalThis' });
  const { output } = await build.generate({ format: 'iife', name });
  return output[0].code;
}
