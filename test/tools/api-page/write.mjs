import { writeFileSync } from 'node:fs';
import { API_PAGE, renderApiPage } from './render.mjs';

writeFileSync(API_PAGE, await renderApiPage());
