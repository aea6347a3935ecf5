import { detect } from '../ops/detect/detect';
import { sharedDetect } from '../ops/detect/share';
import { withSentFilters } from '../ops/image/filters/kinds';
import { serve } from '../runtime/worker/serve';
import { operations } from './operations';

serve(
  operations.map((each) => (each === detect ? sharedDetect : each)),
  withSentFilters,
);
