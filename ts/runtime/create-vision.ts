import { forCallerLater } from '../base/errors';
import { onlyFields } from '../base/rules';
import { instanceOn } from './instance';
import type { Library } from './operation';
import { backendRule } from './options';
import { Runner } from './runner';

export function startInstance<Vision>(library: Library, options: unknown): Promise<Vision> {
  return forCallerLater(async () => {
    const { backend } = onlyFields({ backend: backendRule })(options, 'options');
    const descriptors = library.map(({ descriptor }) => descriptor);
    return instanceOn(await Runner.start(library, backend), descriptors);
  });
}
