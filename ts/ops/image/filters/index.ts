// The public filters.
export { crop, gray } from './basic';
