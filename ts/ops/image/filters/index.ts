// The public filters.
export { crop, gray } from './basic';
export * from './blurs';
export * from './edges';
