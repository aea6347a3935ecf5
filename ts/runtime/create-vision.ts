import { onlyFields } from '../base/rules';
import { instanceOn } from './instance';
import type { Library } from './operation';
import { backendRule } from './options';
import { Runner } from './runner';

export async function startInstance<Vision>(library: Library, options: unknown): Promise<Vision> {
  const { backend } = onlyFields({ backend: backendRule })(options, 'options');
  return instanceOn(await Runner.start(library, backend), library.operations);
}
