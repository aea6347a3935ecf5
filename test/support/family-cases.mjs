// Every family's cases.mjs. For pages, bundle.mjs puts static imports in this file's place.
import { importFamilies } from './families.mjs';

export default await importFamilies('cases.mjs');
