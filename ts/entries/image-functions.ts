// What `ocellus/image` has beside its instance. `ocellus` and `ocellus/worker` have it too.
export * from '../ops/image/filters';
export * from '../ops/shapes/polygons';
