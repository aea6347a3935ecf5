// Programs that were written from the README and the recipes of 0.1.0 still give right answers.
import { checkSamples } from '../docs/sample-checks.mjs';
import { samplesIn } from '../docs/samples.mjs';
import { shootAll } from '../scenes/manual.mjs';
import { fixturePath } from '../support/fixtures.mjs';

checkSamples(samplesIn(fixturePath('0.1.0/samples.md')), { 'a small photo': await shootAll(false) });
