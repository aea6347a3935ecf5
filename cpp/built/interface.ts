// Generated from the C++ by cpp/interface.mjs. Do not edit.

/** An address in the module's memory. */
export type Pointer = number;

export type Scalar = `${'Int' | 'Uint'}${8 | 16 | 32}` | `Float${32 | 64}`;

export interface Struct<Fields> {
  bytes: number;
  /** Each field's index in an array of its own scalar type that starts at the struct; in bytes for a struct. */
  at: Record<keyof Fields, number>;
  types: Record<keyof Fields, Scalar | Struct<object>>;
  /** Never present: it only carries the type. */
  fields?: Fields;
}

export interface Exports {
  /** The corners of each picture have the strongest first. A star may land `tolerance` pixels from its partner. For each vote of the best similarity, `pairs` gets x and y in the first picture and in the second. Returns how many there are. (cpp/align/constellations.cpp) */
  align_match_constellations(ownCorners: Pointer, ownCount: number, shownCorners: Pointer, shownCount: number, tolerance: number, pairs: Pointer): number;
  /** Writes `count` grey levels, the darkest first, for each cell of a grid with `cells` a side, row by row. `count` is a multiple of 4. (cpp/align/greys.cpp) */
  align_sorted_greys(image: Pointer, cells: number, count: number, greys: Pointer): void;
  /** `matrix` maps the image to the template. (cpp/align/print.cpp) */
  align_compare_print(printed: Pointer, image: Pointer, matrix: Pointer, patches: Pointer, count: number): void;
  /** Prepares a model for levels of up to this width. The model and its arrays must outlive the result. (cpp/cascade/scan.cpp) */
  cascade_bind(model: Pointer, maxWidth: number): Pointer;
  /** Scans the rows of windows from `first_row` to before `end_row`, all of which fit the level. Windows are `step` (1 or 2) pixels apart. Hits come in no set order, and it may stop once it has over `max_hits`. (cpp/cascade/scan.cpp) */
  cascade_scan(cascade: Pointer, level: Pointer, step: number, firstRow: number, endRow: number, maxHits: number): Pointer;
  /** The most memory in use since this was last asked. (cpp/core/arena.cpp) */
  arena_take_peak(): number;
  /** Whether the last trap came from a failed allocation. Asking clears it. (cpp/core/arena.cpp) */
  arena_was_exhausted(): 0 | 1;
  /** Uninitialised and 16-byte aligned. When memory cannot grow it traps, which TypeScript reports. (cpp/core/arena.h) */
  arena_allocate(bytes: number): Pointer;
  /** (cpp/core/arena.h) */
  arena_mark(): number;
  /** Frees everything allocated since `mark`. (cpp/core/arena.h) */
  arena_rewind(mark: number): void;
  /** Uninitialised, with a stride equal to its width. (cpp/core/image.h) */
  new_image(width: number, height: number): Pointer;
  /** Copies the rows from `first_row` to before `end_row` between views of one width. (cpp/core/image.h) */
  copy_rows(source: Pointer, target: Pointer, firstRow: number, endRow: number): void;
  /** FAST-9/16 corners at least `margin` pixels inside the image, in the rows from `first_row` to before `end_row`, in raster order. They are those of the whole image: a corner outside these limits still suppresses its neighbour. (cpp/fast/fast.h) */
  fast_corners(image: Pointer, threshold: number, suppress: boolean, margin: number, firstRow: number, endRow: number): Pointer;
  /** Refines a range of the chosen corners. (cpp/fast/good_features/refine.cpp) */
  good_refine(search: Pointer, first: number, end: number): void;
  /** Scores a range of rows of an image of at least 3x3 pixels. `mask` may be null. (cpp/fast/good_features/scores.cpp) */
  good_score_rows(search: Pointer, mask: Pointer, firstRow: number, endRow: number): void;
  /** `min_distance` is at most 32,768. (cpp/fast/good_features/search.cpp) */
  good_begin(image: Pointer, settings: Pointer): Pointer;
  /** Once all rows are scored, looks at up to `budget` more peaks. Returns the corners if it has finished, and else null. (cpp/fast/good_features/search.cpp) */
  good_choose(search: Pointer, budget: number): Pointer;
  /** Writes a range of the rows of `padded`: `image` inside the reflected margin that `flow_level` needs. (cpp/flow/flow.cpp) */
  flow_pad(image: Pointer, side: number, padded: Pointer, firstRow: number, endRow: number): void;
  /** Whether `flow_pad` made `padded` of these very pixels, in a range of the rows of `image`. (cpp/flow/flow.cpp) */
  flow_holds(image: Pointer, side: number, padded: Pointer, firstRow: number, endRow: number): 0 | 1;
  /** Improves each track's destination. Tracks are in the pixels of level 0, where alone they can be lost. (cpp/flow/flow.cpp) */
  flow_level(previous: Pointer, next: Pointer, level: number, side: number, track: Pointer, count: number): void;
  /** The patch is the given rectangle of `source`. With no shift, its corner lies at (to_x, to_y) in `target`. (cpp/follow/find_patch.cpp) */
  find_patch(source: Pointer, x: number, y: number, width: number, height: number, target: Pointer, toX: number, toY: number, reach: number, result: Pointer): void;
  /** One Gauss-Newton step on the pairs whose error is under `limit`. It leaves `matrix` as it is when those pairs do not fix the model. (cpp/geometry/fit.h) */
  fit_refine(sampleSize: number, pairs: Pointer, count: number, limit: number, matrix: Pointer): void;
  /** Turns `count` grey or RGB pixels that lie at the end of their 4 * count bytes into RGBA, in place. (cpp/geometry/layers.cpp) */
  warp_expand(rgba: Pointer, count: number, channels: number): void;
  /** Writes `width` x `height` pixels to `out`, tightly packed. Each is centred on four of `source`, and weighs 4x4 of them 1 3 3 1 on each axis. The first four start at (left, top), each of which is 0 or 1. (cpp/geometry/layers.cpp) */
  warp_pyr_down(source: Pointer, left: number, top: number, out: Pointer, width: number, height: number): void;
  /** Fades `count` pixels of `layer`, and draws `under` behind them. The four lines a x + b y + c of `edges` give the distance from each edge of the source, in units of the fade's width. The pixels are those of row `y`. (cpp/geometry/layers.cpp) */
  warp_blend(layer: Pointer, under: Pointer, count: number, y: number, edges: Pointer): void;
  /** Keeps one pair at random from each of `kept_count` runs, in order. Returns the seed to go on with. (cpp/geometry/ransac.cpp) */
  fit_thin(pairs: Pointer, count: number, kept: Pointer, keptCount: number, seed: number): number;
  /** Goes on for at most `rounds` samples, and returns whether there is more to do. The likeliest pairs come first. `max_samples` is at most 65,536. Unless it `is_eager`, it draws kMinSamples even of clean pairs. (cpp/geometry/ransac.cpp) */
  fit_ransac(sampleSize: number, pairs: Pointer, weights: Pointer, count: number, threshold: number, maxSamples: number, isEager: boolean, firstSeed: number, rounds: number, state: Pointer): 0 | 1;
  /** Paints those pixels of a cleared tile whose centres fall on the source. All of the tile lies before the horizon. Tap weights sum to 1/256. (cpp/geometry/warp.cpp) */
  warp_tile(source: Pointer, tile: Pointer, tapCount: number, out: Pointer, stride: number, width: number, height: number): void;
  /** Writes a grid of blocks whose first lies at (left, top). Blocks, and the cells within them, run column by column or row by row. (cpp/hog/blocks.cpp) */
  hog_describe(image: Pointer, definition: Pointer, left: number, top: number, across: number, down: number, byColumns: boolean, descriptor: Pointer): void;
  /** Scores a grid of windows whose first lies at (left, top), row by row. One that cannot reach the threshold may be given minus infinity. (cpp/hog/detect.cpp) */
  hog_score(image: Pointer, definition: Pointer, classifier: Pointer, left: number, top: number, across: number, down: number, scores: Pointer): void;
  /** `b` may have a stride of 0, to stand for a number. (cpp/image/arithmetic/arithmetic.cpp) */
  combine_pixels(a: Pointer, b: Pointer, target: Pointer, operation: number, scale: number, firstRow: number, endRow: number): void;
  /** round((a * (255 - weight) + b * weight) / 255), whose sum is at most 65,025. (cpp/image/arithmetic/arithmetic.cpp) */
  blend_pixels(a: Pointer, b: Pointer, weights: Pointer, target: Pointer, firstRow: number, endRow: number): void;
  /** The column sums that `box_filter` carries from one range of rows to the next. (cpp/image/box/box_filter.cpp) */
  new_box_sums(width: number, boxWidth: number): Pointer;
  /** Blurs, or else thresholds against the mean if `threshold` is not null. Ranges follow each other from row 0. (cpp/image/box/box_filter.cpp) */
  box_filter(source: Pointer, target: Pointer, boxWidth: number, boxHeight: number, threshold: Pointer, sums: Pointer, firstRow: number, endRow: number): void;
  /** (cpp/image/canny/hysteresis.cpp) */
  canny_new_flood(): Pointer;
  /** Adds to the flood the seeds in these rows of a finished map. (cpp/image/canny/hysteresis.cpp) */
  canny_seed(map: Pointer, pending: Pointer, firstRow: number, endRow: number): void;
  /** Takes up to `limit` pixels from the flood, and returns whether any are left. (cpp/image/canny/hysteresis.cpp) */
  canny_spread(map: Pointer, pending: Pointer, limit: number): 0 | 1;
  /** Writes 255 for the strong pixels of these rows, and 0 for the rest. (cpp/image/canny/hysteresis.cpp) */
  canny_edges(map: Pointer, target: Pointer, firstRow: number, endRow: number): void;
  /** Fills these rows of two planes that have the source's size and no gaps, and room for kImageSlack more bytes. (cpp/image/canny/ridges.cpp) */
  sobel_gradients(source: Pointer, dx: Pointer, dy: Pointer, firstRow: number, endRow: number): void;
  /** Fills these rows of the map, and the blank ones beside the first and the last. 0 <= low <= high < 2^15. (cpp/image/canny/ridges.cpp) */
  canny_ridges(source: Pointer, map: Pointer, low: number, high: number, firstRow: number, endRow: number): void;
  /** Fills the curves of the tiles from `first_tile` to before `end_tile`. (cpp/image/clahe/clahe.cpp) */
  clahe_curves(image: Pointer, tiles: Pointer, firstTile: number, endTile: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. (cpp/image/clahe/clahe.cpp) */
  clahe_blend(source: Pointer, target: Pointer, tiles: Pointer, firstRow: number, endRow: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. Only Lab reads `tables`. (cpp/image/colour/spaces.cpp) */
  colour_channel(red: Pointer, green: Pointer, blue: Pointer, target: Pointer, space: number, tables: Pointer, channel: number, firstRow: number, endRow: number): void;
  /** Likewise, with 255 where all three channels are in the range, ends included, and 0 elsewhere. (cpp/image/colour/spaces.cpp) */
  colours_in_range(red: Pointer, green: Pointer, blue: Pointer, target: Pointer, space: number, tables: Pointer, range: Pointer, firstRow: number, endRow: number): void;
  /** `smooth` and `derive` are each `count` taps and a zero. `count` is 3, 5 or 7. (cpp/image/derivatives/derivatives.cpp) */
  derivative_filter(source: Pointer, target: Pointer, kind: number, smooth: Pointer, derive: Pointer, count: number, firstRow: number, endRow: number): void;
  /** Blurs with the taps 1 2 1 or 1 4 6 4 1 both ways, for a `reach` of 1 or 2. (cpp/image/gaussian/binomial.cpp) */
  binomial_blur(source: Pointer, target: Pointer, reach: number, firstRow: number, endRow: number): void;
  /** Blurs, or else thresholds against the mean if `threshold` is not null. (cpp/image/gaussian/gaussian.cpp) */
  gaussian_filter(source: Pointer, target: Pointer, taps: Pointer, threshold: Pointer, firstRow: number, endRow: number): void;
  /** Converts `count` pixels of three or four channels. Both ends need the slack of an image. (cpp/image/gray.cpp) */
  gray_pixels(colour: Pointer, channels: number, isBgr: boolean, gray: Pointer, count: number): void;
  /** Adds the rows from `first_row` to before `end_row` to the histogram. (cpp/image/levels/levels.cpp) */
  count_levels(image: Pointer, histogram: Pointer, firstRow: number, endRow: number): void;
  /** Level v becomes table[v], in the rows from `first_row` to before `end_row`. It writes nothing outside the view, so `target` may be `source`. (cpp/image/levels/levels.cpp) */
  map_levels(source: Pointer, table: Pointer, target: Pointer, firstRow: number, endRow: number): void;
  /** In place, on a whole image. (cpp/image/luma.cpp) */
  stretch_luma(image: Pointer): void;
  /** Whitens `target` wherever `plane` is not black, in a range of rows. The target's other pixels stay as they are. (cpp/image/mask/mask.cpp) */
  mask_add_plane(plane: Pointer, target: Pointer, firstRow: number, endRow: number): void;
  /** Adds a range of rows to the sums. `mask` may be null. (cpp/image/measure/measure.cpp) */
  sum_laplacian(image: Pointer, mask: Pointer, sums: Pointer, firstRow: number, endRow: number): void;
  /** Blackens what the mask does not keep, in a range of rows. It writes nothing outside them. (cpp/image/measure/measure.cpp) */
  blacken_masked(image: Pointer, mask: Pointer, firstRow: number, endRow: number): void;
  /** Ranges follow each other from row 0, with the same `counts`. (cpp/image/median/median.cpp) */
  median_filter(source: Pointer, target: Pointer, side: number, counts: Pointer, firstRow: number, endRow: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. (cpp/image/morphology/morphology.cpp) */
  morphology(source: Pointer, target: Pointer, bands: Pointer, bandCount: number, isDilation: boolean, firstRow: number, endRow: number): void;
  /** (cpp/image/patches/lattice.cpp) */
  sample_lattice(source: Pointer, target: Pointer, startX: number, startY: number, acrossX: number, acrossY: number, downX: number, downY: number): void;
  /** Converts the rows from `first_row` to before `end_row`. (cpp/image/planar_gray/planar_gray.cpp) */
  gray_planes(red: Pointer, green: Pointer, blue: Pointer, target: Pointer, firstRow: number, endRow: number): void;
  /** Splits `count` pixels of three or four channels. Both ends need the slack of an image. (cpp/image/planes.cpp) */
  split_planes(colour: Pointer, channels: number, red: Pointer, green: Pointer, blue: Pointer, count: number): void;
  /** Writes `count` opaque RGBA pixels. Both ends need the slack of an image. (cpp/image/planes.cpp) */
  join_planes(red: Pointer, green: Pointer, blue: Pointer, rgba: Pointer, count: number): void;
  /** Output (x, y) is (S(2x + left, 2y + top) + rounding) >> 8, for y from `first_row` to before `end_row`. (cpp/image/pyramid.cpp) */
  pyr_down(source: Pointer, target: Pointer, left: number, top: number, rounding: number, border: number, borderValue: number, firstRow: number, endRow: number): void;
  /** Output (x, y) is S(columns[x], rows[y]) >> 8, for y from `first_row` to before `end_row`. (cpp/image/pyramid.cpp) */
  pyramid_sample(source: Pointer, target: Pointer, columns: Pointer, rows: Pointer, border: number, borderValue: number, firstRow: number, endRow: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. The rectangle reaches so many pixels each way from its anchor. (cpp/image/rectangle/rectangle.cpp) */
  rectangle_morphology(source: Pointer, target: Pointer, left: number, right: number, up: number, down: number, isDilation: boolean, firstRow: number, endRow: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. (cpp/image/resample/nearest.cpp) */
  resize_nearest(source: Pointer, target: Pointer, firstRow: number, endRow: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. (cpp/image/resample/resample.cpp) */
  resample(source: Pointer, target: Pointer, kind: number, firstRow: number, endRow: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. (cpp/image/resize.cpp) */
  resize_linear(source: Pointer, target: Pointer, columnTaps: Pointer, rowTaps: Pointer, firstRow: number, endRow: number): void;
  /** Returns the sums of each cell of `grid`, or of the whole if that is null. A pixel outside the grid counts for the nearest cell. If `weights` is null, all are 1. (cpp/image/samples/correlation.cpp) */
  correlation_sums(a: Pointer, b: Pointer, weights: Pointer, width: number, height: number, grid: Pointer): Pointer;
  /** `points` holds x and y in turn. The edge is repeated. Both lists have room for three more points. (cpp/image/samples/sample.cpp) */
  sample_points(image: Pointer, matrix: Pointer, points: Pointer, count: number, samples: Pointer): void;
  /** A sample is NaN unless it lies `margin` pixels inside the image's outermost pixel centres. With a negative margin, the edge is repeated that far. `samples` has room for three more. (cpp/image/samples/sample.cpp) */
  sample_plane(image: Pointer, matrix: Pointer, margin: number, width: number, height: number, samples: Pointer): void;
  /** The pixels themselves. `samples` has room for three more. (cpp/image/samples/sample.cpp) */
  sample_pixels(image: Pointer, samples: Pointer): void;
  /** `matrix` maps the target to the source. A pixel whose centre falls off the source is `ground`. The taps' weights add up to 1, and their sum is rounded to nearest, ties to even. (cpp/image/samples/sample.cpp) */
  sample_image(source: Pointer, target: Pointer, matrix: Pointer, taps: Pointer, tapCount: number, ground: number, firstRow: number, endRow: number): void;
  /** Writes the target's rows from `first_row` to before `end_row`. The width of `source` counts bytes, and its first row is the top of the cells of `first_row`. For colour, `target` is the red plane, and green and blue follow it `plane_step` bytes apart. (cpp/image/shrink/box.cpp) */
  box_reduce(source: Pointer, cell: Pointer, target: Pointer, planeStep: number, firstRow: number, endRow: number): void;
  /** Fills the outer `margin` pixels of `image` with the nearest of the rest. It writes nothing outside the view. (cpp/image/shrink/box.cpp) */
  replicate_margin(image: Pointer, margin: number): void;
  /** The first half of the transform of two tiles, which are no larger than the spectrum. (cpp/image/template/correlate.cpp) */
  transform_columns(tiles: Pointer, target: Pointer): void;
  /** The second half. Given a kernel's spectrum, it goes on to multiply by that and to do the first half of the inverse. (cpp/image/template/correlate.cpp) */
  transform_rows(spectrum: Pointer, kernel: Pointer): void;
  /** Ends the inverse, and writes or adds each tile's sums, times the spectrum's area, to its part of a map. (cpp/image/template/correlate.cpp) */
  transform_columns_back(source: Pointer, sums: Pointer, adds: boolean): void;
  /** Adds to the count of the pixels that a mask keeps, to their sum and to the sum of their squares. (cpp/image/template/scores.cpp) */
  sum_template(image: Pointer, mask: Pointer, sums: Pointer, firstRow: number, endRow: number): void;
  /** Turns sums of `count` pixels into spreads, given the sums of their squares. Both come times `gain`. (cpp/image/template/scores.cpp) */
  spreads_from_sums(sums: Pointer, squares: Pointer, length: number, count: number, gain: number): void;
  /** Turns those rows of the map from sums of products into scores. (cpp/image/template/scores.cpp) */
  score_places(search: Pointer, firstRow: number, endRow: number): void;
  /** Takes up to `count` more places, best first, and returns how many it found. (cpp/image/template/scores.cpp) */
  take_best_places(search: Pointer, minScore: number, places: Pointer, count: number): number;
  /** Makes row `y` of the first `items` items. The rows that it reads must be in their rings. (cpp/network/layer.cpp) */
  network_row(layer: Pointer, tensors: Pointer, y: number, items: number): void;
  /** Takes a row of each plane. A tensor of one channel reads only `red`. (cpp/network/pixels.cpp) */
  network_pixels(tensor: Pointer, y: number, red: Pointer, green: Pointer, blue: Pointer, offset: number): void;
  /** `pixels` are y * width + x; a negative one scores NaN. (cpp/orb/harris.cpp) */
  harris_scores(image: Pointer, pixels: Pointer, count: number, isOpencv: boolean, block: number, k: number, scores: Pointer): void;
  /** Adds the corners in a range of rows, with their FAST scores, to `found`, or to a new list if that is null. `mask` is null, or an image of the same size that is 255 where keypoints may lie. (cpp/orb/keypoints.cpp) */
  orb_find(found: Pointer, image: Pointer, mask: Pointer, threshold: number, firstRow: number, endRow: number): Pointer;
  /** Replaces the scores of a range of the keypoints with Harris responses. (cpp/orb/keypoints.cpp) */
  orb_score(image: Pointer, keypoints: Pointer, first: number, end: number): void;
  /** Keeps the `count` best and all that tie with the last of them, whose score it returns. Where there are fewer than `count`, all stay and it returns zero. (cpp/orb/keypoints.cpp) */
  orb_retain_best(keypoints: Pointer, count: number): number;
  /** One round of dealing `quota` keypoints evenly over a grid that has a cell for every two. Every cell gives up its best remaining corner; the last round takes only the best of those, and drops the corners not taken. Returns the `room` that is left. There are no more rounds than a cell has corners, which keeps the work linear in the area. (cpp/orb/keypoints.cpp) */
  orb_spread(image: Pointer, keypoints: Pointer, isTaken: Pointer, quota: number, room: number): number;
  /** There must be a train descriptor. Where there is only one, `second` is INT32_MAX. (cpp/orb/match.cpp) */
  nearest_two(queries: Pointer, queryCount: number, train: Pointer, trainCount: number, nearest: Pointer): void;
  /** After a mask is resized, this clears every pixel that an excluded one has darkened. It is whole rows of a whole image. (cpp/orb/orb.cpp) */
  keep_only_white(mask: Pointer): void;
  /** Describes a range of the keypoints. `blurred` is scratch, with a byte for each pixel. (cpp/orb/orb.cpp) */
  orb_features(image: Pointer, all: Pointer, first: number, end: number, pattern: Pointer, blurred: Pointer, next: Pointer): void;
  /** `planes` holds `count` planes, 1 or 3, one below the other. Returns a plane of x gradients and then one of y gradients, tightly packed, which are zero where there is no edge. (cpp/page/edges.cpp) */
  page_edges(planes: Pointer, count: number, threshold: number): Pointer;
  /** In grey levels. It is 0 for an image under 7x3. (cpp/page/ink/noise.cpp) */
  page_noise(image: Pointer): number;
  /** Gives solid ink in `ground` the level of `light`, and sets each cell of `is_solid` to 0 or 1. All three are packed, and a cell covers `factor` pixels of `image` each way. (cpp/page/ink/solid.cpp) */
  page_lift_solid_ink(image: Pointer, factor: number, ground: Pointer, light: Pointer, solid: number, noise: number, isSolid: Pointer): void;
  /** Fills the depth and the crispness of the rows of cells from `first_row` to before `end_row`. (cpp/page/ink/threshold.cpp) */
  page_measure_strokes(image: Pointer, cells: Pointer, noise: number, firstRow: number, endRow: number): void;
  /** Replaces each cell's depth by the limit of `sharp`, and its crispness by the limit of `smooth`. (cpp/page/ink/threshold.cpp) */
  page_choose_limits(cells: Pointer, isSolid: Pointer, tuning: Pointer, noise: number): void;
  /** Fills `target` with the rows from `top` on, by the limits that `page_choose_limits` left in `cells`. (cpp/page/ink/threshold.cpp) */
  page_threshold(image: Pointer, cells: Pointer, target: Pointer, top: number): void;
  /** Changes the cells of a whole image at which `gaps` is not 0. If all are gaps, they become `otherwise`. NOLINTNEXTLINE(misc-no-recursion): each call halves the image. (cpp/page/light/fill.cpp) */
  page_fill_gaps(image: Pointer, gaps: Pointer, otherwise: number): void;
  /** `ground` is the first of `count` packed planes, one or three. `closing` is its grey or green before the last erosion. Sets each cell of `printed` to 0 or 255, and `white` to the paper's level in each plane. (cpp/page/light/printed.cpp) */
  page_mark_printed(ground: Pointer, count: number, closing: Pointer, tuning: Pointer, printed: Pointer, white: Pointer): void;
  /** `colours` holds red, green and blue of each step of all `count` probes of one page. Returns the cues of each place of each probe. (cpp/page/probe.cpp) */
  page_probe_cues(colours: Pointer, count: number): Pointer;
  /** Returns each place's chance of being its probe's edge. `weights` holds those of each hidden unit in turn. (cpp/page/probe.cpp) */
  page_probe_chances(cues: Pointer, count: number, weights: Pointer, units: number): Pointer;
  /** Returns the distance between the colours on either side of each place. (cpp/page/probe.cpp) */
  page_probe_changes(colours: Pointer, count: number): Pointer;
  /** Changes the rows from `first_row` to before `end_row` in place. A pixel of `light` covers `factor` of the image's each way. What has `white` percent of its light, from 50 to 100, becomes 255. (cpp/page/scan/even.cpp) */
  page_even_light(image: Pointer, light: Pointer, factor: number, white: number, firstRow: number, endRow: number): void;
  /** The planes are whole images of one size, and may all be the same one. `most` is less than either side. (cpp/page/scan/slivers.cpp) */
  page_hide_slivers(red: Pointer, green: Pointer, blue: Pointer, least: number, most: number, paper: number): void;
  /** Returns the number of segments, and then the sums of each. (cpp/page/segments.cpp) */
  page_segments(gradients: Pointer, width: number, height: number): Pointer;
  /** Returns running totals of the trust in edges along the line through (x, y) in the direction (dx, dy). Entry `reach + t` holds the total up to t pixels from that point. `levels` is tightly packed. (cpp/page/segments.cpp) */
  page_support(gradients: Pointer, levels: Pointer, x: number, y: number, dx: number, dy: number, reach: number): Pointer;
  /** Keeps the strongest in each square, and of equal ones the last. `side` is that of a square, and corners with no room for a patch and its rim are dropped. The lists of several row ranges can be added in turn: `kept` has `count` corners so far, in the order in which their squares were first met, and the new count is returned. `slots` has a number for each square, zero at first. (cpp/registration/anchors.cpp) */
  registration_thin_corners(corners: Pointer, image: Pointer, side: number, slots: Pointer, kept: Pointer, count: number): number;
  /** The strongest first. Equal ones keep their order. Scores are under 256. (cpp/registration/anchors.cpp) */
  registration_sort_corners(corners: Pointer, count: number, sorted: Pointer): void;
  /** Keeps the first anchor whose patch starts in each square of the image, and lies more than a pixel inside it. `m` maps the anchors to the image. Places are rounded down. (cpp/registration/anchors.cpp) */
  registration_choose_patches(anchors: Pointer, count: number, m: Pointer, width: number, height: number, side: number): Pointer;
  /** `sums` are those of the same cells. A `bend` above 0 asks for a close look, in which a cell may lie that many pixels off. (cpp/registration/cells.cpp) */
  registration_compare_cells(predicted: Pointer, image: Pointer, width: number, height: number, grid: Pointer, sums: Pointer, bend: number, reversal: number): Pointer;
  /** A track is the top left pixel of a patch. `matrix` maps the frame to the target. The error becomes one minus the correlation, or NaN for a patch that is of no use wherever the target may be. (cpp/registration/patches.cpp) */
  registration_find_patches(target: Pointer, frame: Pointer, matrix: Pointer, track: Pointer, count: number): void;
  /** Writes how many matches support each of the first `seed_count`, and returns that number. (cpp/registration/supporters.cpp) */
  registration_count_supporters(matches: Pointer, count: number, rule: Pointer, seedCount: number, counts: Pointer): number;
  /** Writes the numbers of the matches that support number `seed`, in order, and returns how many they are. (cpp/registration/supporters.cpp) */
  registration_list_supporters(matches: Pointer, count: number, rule: Pointer, seed: number, numbers: Pointer): number;
  /** `centres` has x and y for each of `count` patches. Each of the first `wanted` gets its greatest correlation with any other, or 0 if that is more. (cpp/registration/twins.cpp) */
  registration_twin_correlations(image: Pointer, centres: Pointer, count: number, wanted: number, correlations: Pointer): void;
  /** The |dx| + |dy| that a tenth of a sparse sample of the pixels stay within, up to 255. It measures the noise. (cpp/shapes/circles/circles.cpp) */
  quiet_gradient(search: Pointer): number;
  /** The circles from the chains that start in these rows. Rows must come in order. (cpp/shapes/circles/circles.cpp) */
  find_circles(search: Pointer, firstRow: number, endRow: number): Pointer;
  /** (cpp/shapes/components/components.cpp) */
  components_begin(width: number, height: number, joinsCorners: boolean): Pointer;
  /** Takes in a range of the image's rows, from top to bottom, and returns how many components there are so far. (cpp/shapes/components/components.cpp) */
  components_join(work: Pointer, image: Pointer, firstRow: number, endRow: number): number;
  /** Once all rows are joined, writes the labels of a range of them, and adds to the totals of each component, which need no clearing. Ranges come from top to bottom, and start at even rows. (cpp/shapes/components/components.cpp) */
  components_label(work: Pointer, totals: Pointer, labels: Pointer, firstRow: number, endRow: number): void;
  /** Prepares to scan an image of this size. (left, top) is added to every point, which must stay under 65,536. (cpp/shapes/contours/contours.cpp) */
  contours_begin(width: number, height: number, mode: number, allPoints: boolean, minArea: number, left: number, top: number): Pointer;
  /** Takes in a range of the image's rows. Ranges come from top to bottom. (cpp/shapes/contours/contours.cpp) */
  contours_take_rows(scan: Pointer, image: Pointer, firstRow: number, endRow: number): void;
  /** Goes on for about as long as `budget` pixels of a contour take, and returns whether there is more to do. (cpp/shapes/contours/contours.cpp) */
  contours_scan(scan: Pointer, budget: number): 0 | 1;
  /** How many contours have been kept so far. (cpp/shapes/contours/contours.cpp) */
  contours_count(scan: Pointer): number;
  /** One coordinate of all their points. (cpp/shapes/contours/contours.cpp) */
  contours_points(scan: Pointer, isY: boolean): Pointer;
  /** The kept contours of a finished scan, in their order. (cpp/shapes/contours/contours.cpp) */
  contours_entries(scan: Pointer): Pointer;
  /** A neighbour votes for the lines that pass near it, unless it is too close to tell them apart. (cpp/shapes/lines/segments.cpp) */
  prepare_line_votes(search: Pointer): void;
  /** Any pixel that is not zero is an edge. It blanks the margin between these rows too. (cpp/shapes/lines/segments.cpp) */
  mark_line_pixels(edges: Pointer, search: Pointer, firstRow: number, endRow: number): void;
  /** The segments that start from pixels in these rows. (cpp/shapes/lines/segments.cpp) */
  find_segments(search: Pointer, firstRow: number, endRow: number): Pointer;
  /** Fills `width` x `height` samples, which lie about `step` pixels of the image apart. (cpp/tracking/blurred_template.cpp) */
  tracking_blur_template(image: Pointer, width: number, height: number, step: number, samples: Pointer): void;
  /** `image` is the part of the frame around the target, which `to_source` maps to the frame's source, and `grid` to its cells. It says whether there were enough pixels. `is_first` means that `fit` has no optics yet. (cpp/tracking/direct_alignment.cpp) */
  tracking_align_directly(image: Pointer, toSource: Pointer, target: Pointer, grid: Pointer, isRight: Pointer, step: number, isFirst: boolean, fit: Pointer): 0 | 1;
  /** `outlines` says whether the grid's top, bottom, left and right are the target's own, and not the frame's edge. `is_right` gets a byte for each cell. (cpp/tracking/evidence.cpp) */
  tracking_weigh_cells(cells: Pointer, columns: number, rows: number, outlines: Pointer, evidence: Pointer, isRight: Pointer): void;
  /** Weighs each pixel by the squared difference of two predictions, plus `common` times the mean of those, in which NaN counts as 0. (cpp/tracking/look_alikes.cpp) */
  tracking_weigh_differences(first: Pointer, second: Pointer, count: number, common: number, weights: Pointer): void;
  /** Writes the fourth byte of each pixel, and returns whether all are opaque. (cpp/tracking/mask.cpp) */
  tracking_copy_alpha(pixels: Pointer, count: number, alpha: Pointer): 0 | 1;
  /** Writes the mask of a picture that is partly transparent, and gives it another ground. A sticker has more corners inside than on its outline. Only its inside counts, and its ground adds few edges. The detail of a logo is its outline, which counts too, against a ground that shows it. (cpp/tracking/mask.cpp) */
  tracking_cut_out(picture: Pointer, alpha: Pointer, corners: Pointer, count: number, outlineCount: number, mask: Pointer): void;
  /** Writes the mask of an opaque picture. A shop pads its pictures with plain bars, which the object lacks. An even margin, as of a QR code, is part of it. (cpp/tracking/mask.cpp) */
  tracking_leave_out_bars(picture: Pointer, mask: Pointer): void;
  /** Makes a prediction NaN where the sample of the mask is under half of 255. (cpp/tracking/mask.cpp) */
  tracking_apply_mask(predicted: Pointer, mask: Pointer, count: number): void;
  /** `known_error` is that of the homography, if more than the patches had a part in it. Otherwise it is null. (cpp/tracking/pose/pose.cpp) */
  tracking_follow_pose(input: Pointer, knownError: Pointer, state: Pointer): void;
  /** The length of a target with so many features, and so many pixels in its image. (cpp/tracking/stored_target.cpp) */
  tracking_stored_length(count: number, pixels: number): number;
  /** `bytes` are zero, and have the stored length. Without a `mask`, every cell belongs to the object. The image becomes what `tracking_unpack` will give. (cpp/tracking/stored_target.cpp) */
  tracking_pack(header: Pointer, descriptors: Pointer, keypoints: Pointer, image: Pointer, mask: Pointer, bytes: Pointer): void;
  /** Whether any `length` bytes are a whole target, unaltered. It reads none beyond them. A checksum is easily forged, so the header must make sense by itself. (cpp/tracking/stored_target.cpp) */
  tracking_is_sound(bytes: Pointer, length: number): 0 | 1;
  /** `bytes` are sound, and the rest have the sizes that their header gives. Returns where the descriptors start. (cpp/tracking/stored_target.cpp) */
  tracking_unpack(bytes: Pointer, keypoints: Pointer, image: Pointer, mask: Pointer): number;
  /** Fills a slot with a descriptor, whose values are from 0 to 1. To learn from every sample and its mirror image gives symmetric weights, and so does learning from the mean of the two, in half the time. (cpp/train/svm.cpp) */
  svm_store(svm: Pointer, slot: number, descriptor: Pointer, cost: number): void;
  /** Fills a slot with the values that another has at these places. (cpp/train/svm.cpp) */
  svm_rearrange(svm: Pointer, slot: number, from: number, places: Pointer, cost: number): void;
  /** Sets the centre halfway between the mean of the positives and that of the negatives, of which there must be some. (cpp/train/svm.cpp) */
  svm_centre(svm: Pointer, slots: Pointer, count: number): void;
  /** Starts a fit to these slots, from the duals that they have. (cpp/train/svm.cpp) */
  svm_start(svm: Pointer, slots: Pointer, count: number): void;
  /** Takes the best step along the dual of each slot in turn. Returns the steepest slope that it could descend, in units of the score, which is 0 at the minimum. (cpp/train/svm.cpp) */
  svm_descend(svm: Pointer, slots: Pointer, count: number): number;
  /** The bias that gives the same scores to descriptors from which no centre is taken. (cpp/train/svm.cpp) */
  svm_bias(svm: Pointer): number;
}

/** A constellation has at most so many of the strongest corners. (cpp/align/constellations.cpp) */
export const MAX_STARS = 30;

/** (cpp/core/image.h) */
export const IMAGE_SLACK = 64;

/** The radius of FAST's ring, and so the least margin. (cpp/fast/fast.h) */
export const RING_RADIUS = 3;

/** A patch's width is a multiple of this, and its area is at most 32,768, so that sums fit 31 bits. (cpp/follow/find_patch.cpp) */
export const MATCH_COLUMNS = 8;

/** The integer weights are read this many at a time. (cpp/hog/detect.cpp) */
export const HOG_PREFILTER_STEP = 8;

/** White, in the tables of Lab. They are the linear value of each of 256 levels, and then Lab's cube root of each linear value, where 1 is 2^15. (cpp/image/colour/spaces.cpp) */
export const LINEAR_WHITE = 2040;

/** The taps of one axis add up to 2 to this power. (cpp/image/gaussian/gaussian.cpp) */
export const GAUSSIAN_TAP_BITS = 14;

/** The bytes of `counts` for each column. (cpp/image/median/median.h) */
export const MEDIAN_COUNTS = 272;

/** The longest side of an element that is given as bands. (cpp/image/morphology/morphology.h) */
export const MAX_ELEMENT_SIDE = 1023;

/** A line of padding after each row keeps a column from crowding into one set of the cache. (cpp/image/template/correlate.cpp) */
export const SPECTRUM_PADDING = 4;

/** So many channels are worked on at once. Every tensor but the image has a multiple of it. (cpp/network/tensor.h) */
export const NETWORK_GROUP = 8;

/** (cpp/orb/orb.h) */
export const TESTS = 256;

/** (cpp/orb/orb.h) */
export const DESCRIPTOR_BYTES = 32;

/** (cpp/page/probe.cpp) */
export const PROBE_STEPS = 31;

/** The steps that are tried as the edge. They are those in the middle, since cues look to either side. (cpp/page/probe.cpp) */
export const PROBE_PLACES = 23;

/** The last two are 0, so that they fill whole vectors. (cpp/page/probe.cpp) */
export const PROBE_CUES = 28;

/** The gradient that a step of one level gives in edges.cpp. (cpp/page/segments.cpp) */
export const EDGE_LEVEL = 24;

/** A segment is so many numbers: the sums of 1, x, y, xx, xy, yy and trust over its pixels. (cpp/page/segments.cpp) */
export const SEGMENT_SUMS = 7;

/** (cpp/registration/patches.h) */
export const PATCH_SIDE = 16;

/** No vote, stroke or flank reaches further from a pixel than this. (cpp/shapes/lines/search.h) */
export const LINE_MARGIN = 32;

/** A sample holds the grey level and the square of that under each of three blurs, the narrowest first. (cpp/tracking/blurred_template.h) */
export const TRACKING_CHANNELS = 6;

/** From one sample to the next, in the frame's pixels. (cpp/tracking/blurred_template.h) */
export const TRACKING_SAMPLE_SPACING = 0.6;

/** A mask has this many cells a side, over the target's region, row by row. (cpp/tracking/mask.h) */
export const TRACKING_MASK_SIDE = 64;

/** (cpp/tracking/pose/pose.cpp) */
export const TRACKING_POSE_STATE_BYTES = 2816;

/** "OCTG". (cpp/tracking/stored_target.cpp) */
export const TRACKING_MAGIC = 1196704591;

/** (cpp/tracking/stored_target.cpp) */
export const TRACKING_VERSION = 2;

/** (cpp/tracking/stored_target.cpp) */
export const TRACKING_MAX_BYTES = 150000;

/** A target is kept no larger than this, which is finer than a camera shows the whole of it. (cpp/tracking/stored_target.cpp) */
export const TRACKING_MAX_SIDE = 1024;

/** Values are read this many at a time. (cpp/train/svm.cpp) */
export const TRAIN_STEP = 16;

/** (cpp/core/border.h) */
export const Border = { 'reflect': 0, 'replicate': 1, 'constant': 2 } as const;

/** (cpp/hog/hog.h) */
export const HogNorm = { 'l2-hys': 0, 'l2': 1, 'l1': 2, 'none': 3 } as const;

/** `kAbove` and `kAtMost` give 255 where a is so against b, and 0 elsewhere. `kMix` takes `scale` of b. (cpp/image/arithmetic/arithmetic.cpp) */
export const PixelOperation = { 'add': 0, 'subtract': 1, 'difference': 2, 'multiply': 3, 'divide': 4, 'min': 5, 'max': 6, 'and': 7, 'or': 8, 'xor': 9, 'above': 10, 'at-most': 11, 'mix': 12 } as const;

/** (cpp/image/colour/spaces.cpp) */
export const ColourSpace = { 'rgb': 0, 'hsv': 1, 'lab': 2 } as const;

/** Of the derivatives along x and y: the size of one, the mean of both sizes, or the size of their sum. (cpp/image/derivatives/derivatives.cpp) */
export const Derivative = { 'x': 0, 'y': 1, 'both': 2, 'sum': 3 } as const;

/** (cpp/image/resample/resample.cpp) */
export const Resampling = { 'area': 0, 'enlarged-area': 1, 'cubic': 2 } as const;

/** (cpp/network/layer.cpp) */
export const NetworkKind = { 'convolution': 0, 'depthwise': 1, 'maximum': 2 } as const;

/** (cpp/shapes/contours/contours.cpp) */
export const ContoursMode = { 'external': 0, 'list': 1, 'tree': 2 } as const;

/** (cpp/align/print.cpp) */
export type PrintPatch = { x: number, y: number, shiftX: number, shiftY: number, isGuide: number, lost: number, slip: number };
export const PrintPatch: Struct<PrintPatch> = {
  bytes: 28,
  at: { x: 0, y: 1, shiftX: 2, shiftY: 3, isGuide: 4, lost: 5, slip: 6 },
  types: { x: 'Float32', y: 'Float32', shiftX: 'Float32', shiftY: 'Float32', isGuide: 'Float32', lost: 'Float32', slip: 'Float32' },
};

/** (cpp/cascade/model.h) */
export type CascadeWeightedRect = { x: number, y: number, width: number, height: number, weight: number };
export const CascadeWeightedRect: Struct<CascadeWeightedRect> = {
  bytes: 20,
  at: { x: 0, y: 1, width: 2, height: 3, weight: 4 },
  types: { x: 'Float32', y: 'Float32', width: 'Float32', height: 'Float32', weight: 'Float32' },
};

/** The top left cell of a grid of three by three. (cpp/cascade/model.h) */
export type CascadeLbpFeature = { x: number, y: number, width: number, height: number };
export const CascadeLbpFeature: Struct<CascadeLbpFeature> = {
  bytes: 16,
  at: { x: 0, y: 1, width: 2, height: 3 },
  types: { x: 'Float32', y: 'Float32', width: 'Float32', height: 'Float32' },
};

/** (cpp/cascade/model.h) */
export type CascadeModel = { isLbp: number, hasTilted: number, width: number, height: number, stageCount: number, nodeCount: number, stageSizes: Pointer, stageThresholds: Pointer, treeSizes: Pointer, children: Pointer, nodeFeatures: Pointer, nodeTests: Pointer, leaves: Pointer, features: Pointer };
export const CascadeModel: Struct<CascadeModel> = {
  bytes: 56,
  at: { isLbp: 0, hasTilted: 1, width: 2, height: 3, stageCount: 4, nodeCount: 5, stageSizes: 6, stageThresholds: 7, treeSizes: 8, children: 9, nodeFeatures: 10, nodeTests: 11, leaves: 12, features: 13 },
  types: { isLbp: 'Int32', hasTilted: 'Int32', width: 'Int32', height: 'Int32', stageCount: 'Int32', nodeCount: 'Int32', stageSizes: 'Uint32', stageThresholds: 'Uint32', treeSizes: 'Uint32', children: 'Uint32', nodeFeatures: 'Uint32', nodeTests: 'Uint32', leaves: 'Uint32', features: 'Uint32' },
};

/** An accepted window: its corner in the level's pixels, and its score in the last stage. (cpp/cascade/scan.cpp) */
export type CascadeHit = { x: number, y: number, score: number };
export const CascadeHit: Struct<CascadeHit> = {
  bytes: 24,
  at: { x: 0, y: 1, score: 2 },
  types: { x: 'Float64', y: 'Float64', score: 'Float64' },
};

/** How every List starts. (cpp/core/arena.h) */
export type ListHead = { items: Pointer, count: number };
export const ListHead: Struct<ListHead> = {
  bytes: 8,
  at: { items: 0, count: 1 },
  types: { items: 'Uint32', count: 'Int32' },
};

/** (cpp/core/image.h) */
export type Image = { data: Pointer, width: number, height: number, stride: number };
export const Image: Struct<Image> = {
  bytes: 16,
  at: { data: 0, width: 1, height: 2, stride: 3 },
  types: { data: 'Uint32', width: 'Int32', height: 'Int32', stride: 'Int32' },
};

/** (cpp/fast/fast.h) */
export type Corner = { x: number, y: number, score: number, unused: number };
export const Corner: Struct<Corner> = {
  bytes: 8,
  at: { x: 0, y: 1, score: 2, unused: 3 },
  types: { x: 'Uint16', y: 'Uint16', score: 'Uint16', unused: 'Uint16' },
};

/** (cpp/fast/good_features/search.h) */
export type GoodSettings = { blockSize: number, isHarris: boolean, k: number, quality: number, maxCorners: number, minDistance: number };
export const GoodSettings: Struct<GoodSettings> = {
  bytes: 32,
  at: { blockSize: 0, isHarris: 4, k: 2, quality: 3, maxCorners: 4, minDistance: 3 },
  types: { blockSize: 'Int32', isHarris: 'Uint8', k: 'Float32', quality: 'Float32', maxCorners: 'Int32', minDistance: 'Float64' },
};

/** (cpp/fast/good_features/search.h) */
export type GoodCorner = { x: number, y: number, score: number, neighbour: number };
export const GoodCorner: Struct<GoodCorner> = {
  bytes: 16,
  at: { x: 0, y: 1, score: 2, neighbour: 3 },
  types: { x: 'Float32', y: 'Float32', score: 'Float32', neighbour: 'Int32' },
};

/** A point and where it went. `error` is NaN once it is lost. (cpp/flow/patch.h) */
export type PointTrack = { x: number, y: number, toX: number, toY: number, error: number };
export const PointTrack: Struct<PointTrack> = {
  bytes: 20,
  at: { x: 0, y: 1, toX: 2, toY: 3, error: 4 },
  types: { x: 'Float32', y: 'Float32', toX: 'Float32', toY: 'Float32', error: 'Float32' },
};

/** (cpp/follow/find_patch.cpp) */
export type PatchMatch = { x: number, y: number, correlation: number, difference: number, deviation: number };
export const PatchMatch: Struct<PatchMatch> = {
  bytes: 20,
  at: { x: 0, y: 1, correlation: 2, difference: 3, deviation: 4 },
  types: { x: 'Float32', y: 'Float32', correlation: 'Float32', difference: 'Float32', deviation: 'Float32' },
};

/** What a search has found so far. It starts as zeros. (cpp/geometry/ransac.cpp) */
export type RansacState = { best: ArrayLike<number>, bestScore: number, bestUnrefined: number, round: number, samplesSpared: number, optimisations: number, draws: number };
export const RansacState: Struct<RansacState> = {
  bytes: 104,
  at: { best: 0, bestScore: 9, bestUnrefined: 10, round: 22, samplesSpared: 23, optimisations: 24, draws: 25 },
  types: { best: 'Float64', bestScore: 'Float64', bestUnrefined: 'Float64', round: 'Int32', samplesSpared: 'Int32', optimisations: 'Int32', draws: 'Uint32' },
};

/** A step from the pixel's centre, in the source's homogeneous coordinates. (cpp/geometry/warp.cpp) */
export type WarpTap = { x: number, y: number, w: number, weight: number };
export const WarpTap: Struct<WarpTap> = {
  bytes: 16,
  at: { x: 0, y: 1, w: 2, weight: 3 },
  types: { x: 'Float32', y: 'Float32', w: 'Float32', weight: 'Float32' },
};

/** (cpp/geometry/warp.cpp) */
export type WarpTile = { matrix: ArrayLike<number>, left: number, top: number, right: number, bottom: number, taps: Pointer };
export const WarpTile: Struct<WarpTile> = {
  bytes: 56,
  at: { matrix: 0, left: 9, top: 10, right: 11, bottom: 12, taps: 13 },
  types: { matrix: 'Float32', left: 'Float32', top: 'Float32', right: 'Float32', bottom: 'Float32', taps: 'Uint32' },
};

/** (cpp/hog/detect.cpp) */
export type HogClassifier = { blocksAcross: number, blocksDown: number, stepAcross: number, stepDown: number, weights: Pointer, prefilterWeights: Pointer, prefilterFloor: number, prefilterScale: number, bias: number };
export const HogClassifier: Struct<HogClassifier> = {
  bytes: 36,
  at: { blocksAcross: 0, blocksDown: 1, stepAcross: 2, stepDown: 3, weights: 4, prefilterWeights: 5, prefilterFloor: 6, prefilterScale: 7, bias: 8 },
  types: { blocksAcross: 'Int32', blocksDown: 'Int32', stepAcross: 'Int32', stepDown: 'Int32', weights: 'Uint32', prefilterWeights: 'Uint32', prefilterFloor: 'Int32', prefilterScale: 'Float32', bias: 'Float32' },
};

/** The sizes along one axis, in pixels. (cpp/hog/hog.h) */
export type HogAxis = { cell: number, block: number, stride: number, reach: number, weights: Pointer };
export const HogAxis: Struct<HogAxis> = {
  bytes: 20,
  at: { cell: 0, block: 1, stride: 2, reach: 3, weights: 4 },
  types: { cell: 'Int32', block: 'Int32', stride: 'Int32', reach: 'Int32', weights: 'Uint32' },
};

/** (cpp/image/clahe/clahe.cpp) */
export type ClaheTiles = { columns: number, rows: number, width: number, height: number, limit: number, curves: Pointer };
export const ClaheTiles: Struct<ClaheTiles> = {
  bytes: 24,
  at: { columns: 0, rows: 1, width: 2, height: 3, limit: 4, curves: 5 },
  types: { columns: 'Int32', rows: 'Int32', width: 'Int32', height: 'Int32', limit: 'Int32', curves: 'Uint32' },
};

/** (cpp/image/colour/spaces.cpp) */
export type ColourRange = { low: ArrayLike<number>, high: ArrayLike<number> };
export const ColourRange: Struct<ColourRange> = {
  bytes: 6,
  at: { low: 0, high: 3 },
  types: { low: 'Uint8', high: 'Uint8' },
};

/** (cpp/image/gaussian/gaussian.cpp) */
export type GaussianTaps = { down: Pointer, along: Pointer, reachX: number, reachY: number };
export const GaussianTaps: Struct<GaussianTaps> = {
  bytes: 16,
  at: { down: 0, along: 1, reachX: 2, reachY: 3 },
  types: { down: 'Uint32', along: 'Uint32', reachX: 'Int32', reachY: 'Int32' },
};

/** Four counts of each level, 256 apart, since neighbours are often equal and would wait on one counter. (cpp/image/levels/levels.h) */
export type Histogram = { counts: ArrayLike<number> };
export const Histogram: Struct<Histogram> = {
  bytes: 4096,
  at: { counts: 0 },
  types: { counts: 'Int32' },
};

/** (cpp/image/measure/measure.cpp) */
export type LaplacianSums = { count: number, sum: number, squares: number };
export const LaplacianSums: Struct<LaplacianSums> = {
  bytes: 24,
  at: { count: 0, sum: 1, squares: 2 },
  types: { count: 'Float64', sum: 'Float64', squares: 'Float64' },
};

/** An element is built from its widest rows to its narrowest. Each band adds a column of pixels, from `top` rows below the anchor to `bottom`, and then widens all that there is so far. The first has the anchor's row. (cpp/image/morphology/morphology.h) */
export type ElementBand = { top: number, bottom: number, left: number, right: number };
export const ElementBand: Struct<ElementBand> = {
  bytes: 16,
  at: { top: 0, bottom: 1, left: 2, right: 3 },
  types: { top: 'Int32', bottom: 'Int32', left: 'Int32', right: 'Int32' },
};

/** (cpp/image/samples/correlation.h) */
export type CorrelationSums = { weight: number, a: number, b: number, aa: number, bb: number, ab: number };
export const CorrelationSums: Struct<CorrelationSums> = {
  bytes: 48,
  at: { weight: 0, a: 1, b: 2, aa: 3, bb: 4, ab: 5 },
  types: { weight: 'Float64', a: 'Float64', b: 'Float64', aa: 'Float64', bb: 'Float64', ab: 'Float64' },
};

/** Cells, numbered row by row. `to_cell` is a projective map from pixels to columns and rows. (cpp/image/samples/correlation.h) */
export type CellGrid = { toCell: ArrayLike<number>, columns: number, rows: number };
export const CellGrid: Struct<CellGrid> = {
  bytes: 44,
  at: { toCell: 0, columns: 9, rows: 10 },
  types: { toCell: 'Float32', columns: 'Int32', rows: 'Int32' },
};

/** One of the samples that a drawn pixel is the weighted sum of. Its offset is in pixels of the source. (cpp/image/samples/sample.cpp) */
export type DrawTap = { x: number, y: number, weight: number };
export const DrawTap: Struct<DrawTap> = {
  bytes: 12,
  at: { x: 0, y: 1, weight: 2 },
  types: { x: 'Float32', y: 'Float32', weight: 'Float32' },
};

/** (cpp/image/shrink/box.cpp) */
export type BoxCell = { width: number, height: number, rows: number, channels: number };
export const BoxCell: Struct<BoxCell> = {
  bytes: 16,
  at: { width: 0, height: 1, rows: 2, channels: 3 },
  types: { width: 'Int32', height: 'Int32', rows: 'Int32', channels: 'Int32' },
};

/** The cosine and the sine of 2 pi k / count, for each k. No transform is longer than `count`. (cpp/image/template/fourier.h) */
export type UnitRoots = { pairs: Pointer, count: number };
export const UnitRoots: Struct<UnitRoots> = {
  bytes: 8,
  at: { pairs: 0, count: 1 },
  types: { pairs: 'Uint32', count: 'Int32' },
};

/** The stride counts floats, and is a multiple of 4. A part of a map starts at a multiple of 4, and ends at one or with the map's row, so kernels work on whole vectors. (cpp/image/template/places.h) */
export type PlaceMap = { values: Pointer, width: number, height: number, stride: number };
export const PlaceMap: Struct<PlaceMap> = {
  bytes: 16,
  at: { values: 0, width: 1, height: 2, stride: 3 },
  types: { values: 'Uint32', width: 'Int32', height: 'Int32', stride: 'Int32' },
};

/** (cpp/image/template/scores.cpp) */
export type BestPlace = { x: number, y: number, score: number };
export const BestPlace: Struct<BestPlace> = {
  bytes: 12,
  at: { x: 0, y: 1, score: 2 },
  types: { x: 'Float32', y: 'Float32', score: 'Float32' },
};

/** (cpp/image/window/local_threshold.h) */
export type LocalThreshold = { offset: number, invert: boolean };
export const LocalThreshold: Struct<LocalThreshold> = {
  bytes: 8,
  at: { offset: 0, invert: 4 },
  types: { offset: 'Int32', invert: 'Uint8' },
};

/** ts/ops/network/packing.ts makes its lists. (cpp/network/layer.cpp) */
export type NetworkLayer = { kind: number, input: number, addend: number, output: number, stride: number, spread: number, padding: number, taps: Pointer, tapCount: number, weights: Pointer, biases: Pointer, shift: number, leastOwn: number, least: number, most: number };
export const NetworkLayer: Struct<NetworkLayer> = {
  bytes: 60,
  at: { kind: 0, input: 1, addend: 2, output: 3, stride: 4, spread: 5, padding: 6, taps: 7, tapCount: 8, weights: 9, biases: 10, shift: 11, leastOwn: 12, least: 13, most: 14 },
  types: { kind: 'Int32', input: 'Int32', addend: 'Int32', output: 'Int32', stride: 'Int32', spread: 'Int32', padding: 'Int32', taps: 'Uint32', tapCount: 'Int32', weights: 'Uint32', biases: 'Uint32', shift: 'Int32', leastOwn: 'Int32', least: 'Int32', most: 'Int32' },
};

/** The latest rows of a tensor, in a ring that a row of zeros follows. A row runs by item, column and channel, and each item lies between borders of zeros. (cpp/network/tensor.h) */
export type NetworkTensor = { data: Pointer, width: number, height: number, depth: number, itemPitch: number, pitch: number, ringRows: number };
export const NetworkTensor: Struct<NetworkTensor> = {
  bytes: 28,
  at: { data: 0, width: 1, height: 2, depth: 3, itemPitch: 4, pitch: 5, ringRows: 6 },
  types: { data: 'Uint32', width: 'Int32', height: 'Int32', depth: 'Int32', itemPitch: 'Int32', pitch: 'Int32', ringRows: 'Int32' },
};

/** A query's nearest train descriptor, the distance to that, and the distance to the next nearest. (cpp/orb/match.cpp) */
export type Nearest = { index: number, best: number, second: number };
export const Nearest: Struct<Nearest> = {
  bytes: 12,
  at: { index: 0, best: 1, second: 2 },
  types: { index: 'Int32', best: 'Int32', second: 'Int32' },
};

/** (cpp/orb/orb.cpp) */
export type Feature = { x: number, y: number, score: number, angle: number, descriptor: ArrayLike<number> };
export const Feature: Struct<Feature> = {
  bytes: 48,
  at: { x: 0, y: 1, score: 2, angle: 3, descriptor: 16 },
  types: { x: 'Float32', y: 'Float32', score: 'Float32', angle: 'Float32', descriptor: 'Uint8' },
};

/** The x of the tests' first points and of their second points, then the y of each. (cpp/orb/orb.h) */
export type OrbPattern = { coordinates: ArrayLike<number> };
export const OrbPattern: Struct<OrbPattern> = {
  bytes: 4096,
  at: { coordinates: 0 },
  types: { coordinates: 'Float32' },
};

/** (cpp/page/ink/threshold.cpp) */
export type StrokeTuning = { faintest: number, edge: number, grain: number, printRank: number, pale: number, deepest: number, blurred: number, widespread: number, floor: number };
export const StrokeTuning: Struct<StrokeTuning> = {
  bytes: 36,
  at: { faintest: 0, edge: 1, grain: 2, printRank: 3, pale: 4, deepest: 5, blurred: 6, widespread: 7, floor: 8 },
  types: { faintest: 'Int32', edge: 'Int32', grain: 'Int32', printRank: 'Int32', pale: 'Int32', deepest: 'Int32', blurred: 'Int32', widespread: 'Int32', floor: 'Int32' },
};

/** The images are whole and have a pixel for each cell of `factor` pixels each way. (cpp/page/ink/threshold.cpp) */
export type InkCells = { ground: Pointer, depth: Pointer, crispness: Pointer, factor: number, reach: number };
export const InkCells: Struct<InkCells> = {
  bytes: 20,
  at: { ground: 0, depth: 1, crispness: 2, factor: 3, reach: 4 },
  types: { ground: 'Uint32', depth: 'Uint32', crispness: 'Uint32', factor: 'Int32', reach: 'Int32' },
};

/** (cpp/page/light/printed.cpp) */
export type PrintTuning = { whiteRank: number, cast: number, enclosed: number, enclosedTint: number, black: number, tinted: number, vivid: number, rim: number, lightMark: number, coverPaper: number };
export const PrintTuning: Struct<PrintTuning> = {
  bytes: 40,
  at: { whiteRank: 0, cast: 1, enclosed: 2, enclosedTint: 3, black: 4, tinted: 5, vivid: 6, rim: 7, lightMark: 8, coverPaper: 9 },
  types: { whiteRank: 'Int32', cast: 'Int32', enclosed: 'Int32', enclosedTint: 'Int32', black: 'Int32', tinted: 'Int32', vivid: 'Int32', rim: 'Int32', lightMark: 'Int32', coverPaper: 'Int32' },
};

/** A corner of the template, and the top left pixel of the patch around its place in the image. (cpp/registration/anchors.cpp) */
export type PlacedPatch = { x: number, y: number, left: number, top: number };
export const PlacedPatch: Struct<PlacedPatch> = {
  bytes: 16,
  at: { x: 0, y: 1, left: 2, top: 3 },
  types: { x: 'Int32', y: 'Int32', left: 'Int32', top: 'Int32' },
};

/** (cpp/registration/cells.h) */
export type CellMeasures = { pixels: number, inPlace: number, correlation: number, templateContrast: number, imageContrast: number, contrast: number, wrongness: number, lightness: number, strength: number, opposed: number, reversed: number, darkened: number };
export const CellMeasures: Struct<CellMeasures> = {
  bytes: 48,
  at: { pixels: 0, inPlace: 1, correlation: 2, templateContrast: 3, imageContrast: 4, contrast: 5, wrongness: 6, lightness: 7, strength: 8, opposed: 9, reversed: 10, darkened: 11 },
  types: { pixels: 'Float32', inPlace: 'Float32', correlation: 'Float32', templateContrast: 'Float32', imageContrast: 'Float32', contrast: 'Float32', wrongness: 'Float32', lightness: 'Float32', strength: 'Float32', opposed: 'Float32', reversed: 'Float32', darkened: 'Float32' },
};

/** From (x, y) to (u, v). z is a + ib. (cpp/registration/supporters.cpp) */
export type MatchGeometry = { x: number, y: number, u: number, v: number, a: number, b: number };
export const MatchGeometry: Struct<MatchGeometry> = {
  bytes: 24,
  at: { x: 0, y: 1, u: 2, v: 3, a: 4, b: 5 },
  types: { x: 'Float32', y: 'Float32', u: 'Float32', v: 'Float32', a: 'Float32', b: 'Float32' },
};

/** (cpp/registration/supporters.cpp) */
export type SupportRule = { maxDifference: number, maxMiss: number, tolerance: number, reach: number };
export const SupportRule: Struct<SupportRule> = {
  bytes: 16,
  at: { maxDifference: 0, maxMiss: 1, tolerance: 2, reach: 3 },
  types: { maxDifference: 'Float32', maxMiss: 'Float32', tolerance: 'Float32', reach: 'Float32' },
};

/** (cpp/shapes/circles/edges.h) */
export type EdgeCircle = { x: number, y: number, radius: number, score: number, polarity: number };
export const EdgeCircle: Struct<EdgeCircle> = {
  bytes: 20,
  at: { x: 0, y: 1, radius: 2, score: 3, polarity: 4 },
  types: { x: 'Float32', y: 'Float32', radius: 'Float32', score: 'Float32', polarity: 'Float32' },
};

/** `right` and `bottom` lie just outside. The sums are those of its pixels' coordinates. (cpp/shapes/components/components.cpp) */
export type ComponentsTotals = { sumX: number, sumY: number, left: number, top: number, right: number, bottom: number, area: number };
export const ComponentsTotals: Struct<ComponentsTotals> = {
  bytes: 40,
  at: { sumX: 0, sumY: 1, left: 4, top: 5, right: 6, bottom: 7, area: 8 },
  types: { sumX: 'Float64', sumY: 'Float64', left: 'Int32', top: 'Int32', right: 'Int32', bottom: 'Int32', area: 'Int32' },
};

/** A contour as it is handed out. (cpp/shapes/contours/contours.cpp) */
export type ContoursEntry = { start: number, count: number, parent: number, isHole: number };
export const ContoursEntry: Struct<ContoursEntry> = {
  bytes: 16,
  at: { start: 0, count: 1, parent: 2, isHole: 3 },
  types: { start: 'Int32', count: 'Int32', parent: 'Int32', isHole: 'Int32' },
};

/** (cpp/shapes/lines/search.h) */
export type LineSegment = { x1: number, y1: number, x2: number, y2: number };
export const LineSegment: Struct<LineSegment> = {
  bytes: 16,
  at: { x1: 0, y1: 1, x2: 2, y2: 3 },
  types: { x1: 'Float32', y1: 'Float32', x2: 'Float32', y2: 'Float32' },
};

/** Where a line crosses a stroke: at this step along it, from `first` to `last` across. (cpp/shapes/lines/search.h) */
export type Crossing = { step: number, first: number, last: number };
export const Crossing: Struct<Crossing> = {
  bytes: 12,
  at: { step: 0, first: 1, last: 2 },
  types: { step: 'Int32', first: 'Int32', last: 'Int32' },
};

/** (cpp/tracking/blurred_template.h) */
export type TrackingBlurredTemplate = { toSource: ArrayLike<number>, samples: Pointer, width: number, height: number };
export const TrackingBlurredTemplate: Struct<TrackingBlurredTemplate> = {
  bytes: 88,
  at: { toSource: 0, samples: 18, width: 19, height: 20 },
  types: { toSource: 'Float64', samples: 'Uint32', width: 'Int32', height: 'Int32' },
};

/** (cpp/tracking/direct_alignment.cpp) */
export type TrackingDirectFit = { homography: ArrayLike<number>, error: ArrayLike<number>, optics: ArrayLike<number> };
export const TrackingDirectFit: Struct<TrackingDirectFit> = {
  bytes: 704,
  at: { homography: 0, error: 9, optics: 82 },
  types: { homography: 'Float64', error: 'Float64', optics: 'Float64' },
};

/** Shares are of the visible area, in which plain cells count less. (cpp/tracking/evidence.cpp) */
export type TrackingEvidence = { visible: number, likeness: number, differing: number, haze: number, covered: number, opposed: number, reversed: number, overprinted: number, enclosed: number };
export const TrackingEvidence: Struct<TrackingEvidence> = {
  bytes: 36,
  at: { visible: 0, likeness: 1, differing: 2, haze: 3, covered: 4, opposed: 5, reversed: 6, overprinted: 7, enclosed: 8 },
  types: { visible: 'Float32', likeness: 'Float32', differing: 'Float32', haze: 'Float32', covered: 'Float32', opposed: 'Float32', reversed: 'Float32', overprinted: 'Float32', enclosed: 'Float32' },
};

/** (cpp/tracking/pose/pose.cpp) */
export type TrackingPoseInput = { homography: ArrayLike<number>, toPlane: ArrayLike<number>, toImage: ArrayLike<number>, x: number, y: number, width: number, height: number, patches: number, noise: number };
export const TrackingPoseInput: Struct<TrackingPoseInput> = {
  bytes: 264,
  at: { homography: 0, toPlane: 9, toImage: 18, x: 27, y: 28, width: 29, height: 30, patches: 31, noise: 32 },
  types: { homography: 'Float64', toPlane: 'Float64', toImage: 'Float64', x: 'Float64', y: 'Float64', width: 'Float64', height: 'Float64', patches: 'Float64', noise: 'Float64' },
};

/** A track's state starts with these, and is all zeros at first. (cpp/tracking/pose/pose.cpp) */
export type TrackingPoseOutput = { homography: ArrayLike<number>, modelView: ArrayLike<number> };
export const TrackingPoseOutput: Struct<TrackingPoseOutput> = {
  bytes: 200,
  at: { homography: 0, modelView: 9 },
  types: { homography: 'Float64', modelView: 'Float64' },
};

/** `length` is that of the whole, and `checksum` is of all that follows it. (cpp/tracking/stored_target.cpp) */
export type TrackingPreamble = { magic: number, version: number, length: number, checksum: number };
export const TrackingPreamble: Struct<TrackingPreamble> = {
  bytes: 16,
  at: { magic: 0, version: 1, length: 2, checksum: 3 },
  types: { magic: 'Uint32', version: 'Uint32', length: 'Uint32', checksum: 'Uint32' },
};

/** Each pair is x and y. The first two are the target's region of its source. Then come the image's size, and its map to the source: scale and offset in x, and then in y. The first `distant_count` features are those of the smallest views. (cpp/tracking/stored_target.cpp) */
export type TrackingHeader = { start: ArrayLike<number>, extent: ArrayLike<number>, size: ArrayLike<number>, toSource: ArrayLike<number>, count: number, distantCount: number };
export const TrackingHeader: Struct<TrackingHeader> = {
  bytes: 48,
  at: { start: 0, extent: 2, size: 4, toSource: 6, count: 10, distantCount: 11 },
  types: { start: 'Float32', extent: 'Float32', size: 'Float32', toSource: 'Float32', count: 'Float32', distantCount: 'Float32' },
};

/** (cpp/train/svm.cpp) */
export type TrainSvm = { length: number, stride: number, mirrored: Pointer, constant: number, values: Pointer, centre: Pointer, weights: Pointer, costs: Pointer, duals: Pointer, scores: Pointer, squares: Pointer };
export const TrainSvm: Struct<TrainSvm> = {
  bytes: 44,
  at: { length: 0, stride: 1, mirrored: 2, constant: 3, values: 4, centre: 5, weights: 6, costs: 7, duals: 8, scores: 9, squares: 10 },
  types: { length: 'Int32', stride: 'Int32', mirrored: 'Uint32', constant: 'Float32', values: 'Uint32', centre: 'Uint32', weights: 'Uint32', costs: 'Uint32', duals: 'Uint32', scores: 'Uint32', squares: 'Uint32' },
};

/** (cpp/cascade/model.h) */
export type CascadeHaarFeature = { tilted: number, rects: ArrayLike<CascadeWeightedRect> };
export const CascadeHaarFeature: Struct<CascadeHaarFeature> = {
  bytes: 64,
  at: { tilted: 0, rects: 4 },
  types: { tilted: 'Float32', rects: CascadeWeightedRect },
};

/** (cpp/hog/hog.h) */
export type HogDefinition = { x: HogAxis, y: HogAxis, bins: number, isSigned: boolean, gamma: boolean, border: number, borderValue: number, norm: number, phases: Pointer, binsPerPhase: number, clip: number };
export const HogDefinition: Struct<HogDefinition> = {
  bytes: 72,
  at: { x: 0, y: 20, bins: 10, isSigned: 44, gamma: 45, border: 12, borderValue: 13, norm: 14, phases: 15, binsPerPhase: 16, clip: 17 },
  types: { x: HogAxis, y: HogAxis, bins: 'Int32', isSigned: 'Uint8', gamma: 'Uint8', border: 'Int32', borderValue: 'Int32', norm: 'Int32', phases: 'Uint32', binsPerPhase: 'Float32', clip: 'Float32' },
};

/** Its sides are powers of two, from 4 up. A vector's lanes are neighbouring rows. (cpp/image/template/correlate.cpp) */
export type Spectrum = { values: Pointer, width: number, height: number, roots: UnitRoots };
export const Spectrum: Struct<Spectrum> = {
  bytes: 20,
  at: { values: 0, width: 1, height: 2, roots: 12 },
  types: { values: 'Uint32', width: 'Int32', height: 'Int32', roots: UnitRoots },
};

/** Each pixel of `image` counts as (pixel - centre) ^ power, for a power of 0, 1 or 2, or as 0 where a mask is zero. The mask's data may be null. (cpp/image/template/correlate.cpp) */
export type Tile = { centre: number, image: Image, mask: Image, power: number };
export const Tile: Struct<Tile> = {
  bytes: 48,
  at: { centre: 0, image: 8, mask: 24, power: 10 },
  types: { centre: 'Float64', image: Image, mask: Image, power: 'Int32' },
};

/** (cpp/image/template/scores.cpp) */
export type TemplateSearch = { scores: PlaceMap, spreads: Pointer, flatSpread: number, scale: number, image: Image, templateWidth: number, templateHeight: number, allowed: Image, columnSums: Pointer, columnSquares: Pointer, rowBounds: Pointer };
export const TemplateSearch: Struct<TemplateSearch> = {
  bytes: 80,
  at: { scores: 0, spreads: 4, flatSpread: 5, scale: 6, image: 28, templateWidth: 11, templateHeight: 12, allowed: 52, columnSums: 17, columnSquares: 18, rowBounds: 19 },
  types: { scores: PlaceMap, spreads: 'Uint32', flatSpread: 'Float32', scale: 'Float32', image: Image, templateWidth: 'Int32', templateHeight: 'Int32', allowed: Image, columnSums: 'Uint32', columnSquares: 'Uint32', rowBounds: 'Uint32' },
};

/** (cpp/shapes/circles/edges.h) */
export type CircleSearch = { edges: Image, dx: Pointer, dy: Pointer, chain: Pointer, longestChain: number, minRadius: number, maxRadius: number, caution: number };
export const CircleSearch: Struct<CircleSearch> = {
  bytes: 44,
  at: { edges: 0, dx: 4, dy: 5, chain: 6, longestChain: 7, minRadius: 8, maxRadius: 9, caution: 10 },
  types: { edges: Image, dx: 'Uint32', dy: 'Uint32', chain: 'Uint32', longestChain: 'Int32', minRadius: 'Float32', maxRadius: 'Float32', caution: 'Float32' },
};

/** (cpp/shapes/lines/search.h) */
export type LineSearch = { marks: Image, crossings: Pointer, ballots: Pointer, reach: number, threshold: number, evidence: number, minLength: number, maxGap: number, gapCost: number };
export const LineSearch: Struct<LineSearch> = {
  bytes: 48,
  at: { marks: 0, crossings: 4, ballots: 5, reach: 6, threshold: 7, evidence: 8, minLength: 9, maxGap: 10, gapCost: 11 },
  types: { marks: Image, crossings: 'Uint32', ballots: 'Uint32', reach: 'Int32', threshold: 'Int32', evidence: 'Float32', minLength: 'Float32', maxGap: 'Int32', gapCost: 'Float32' },
};
