// From sums of products to the scores of OpenCV's TM_CCOEFF_NORMED, and from those to the best places.
//
// score = sum((T - mean T) I) / sqrt(spread T * spread I), where a spread is the sum of squared differences
// from the mean. It is clamped to -1..1, and is 0 where the image is flat. Of equal scores, the first in
// raster order is best.

#include "core/arena.h"
#include "core/image.h"
#include "image/template/fourier.h"
#include "image/template/places.h"

namespace ocellus {

OCELLUS_SHARED struct TemplateSearch {
  PlaceMap scores;
  // The spread of the image at each place, where a mask rules out running sums. Otherwise null.
  const float* spreads;
  // A spread up to this counts as flat.
  float flat_spread;
  // Takes a sum of products over the root of the image's spread to a score.
  float scale;
  Image image;
  int template_width, template_height;
  // Zero at the places that are left out. Its data may be null.
  Image allowed;
  // Zeros at first: the sums of the pixels under the template in each column of the image, and of their
  // squares.
  int* column_sums;
  int* column_squares;
  // For each row, a score that none in it exceeds.
  float* row_bounds;
};

OCELLUS_SHARED struct BestPlace {
  float x, y, score;
};

namespace {

constexpr float kLeftOut = -2;

#if OCELLUS_SIMD
using Ints = I32x4;
OCELLUS_INLINE Ints load_ints(const uint8_t* from) { return as<I32x4>(widen_low(load_widened(from))); }
#else
using Ints = int;
OCELLUS_INLINE Ints load_ints(const uint8_t* from) { return *from; }
#endif

// With a sign of 1 or -1. A column of 16,384 squares fits 31 bits.
OCELLUS_APART void add_to_columns(const TemplateSearch& search, int y, int sign) {
  const uint8_t* pixels = search.image.row(y);
  int *sums = search.column_sums, *squares = search.column_squares;
  for (int x = 0, width = search.image.width; x < width; x += kFloatLanes) {
    const Ints level = load_ints(pixels + x), term = level * sign;
    store(sums + x, load<Ints>(sums + x) + term);
    store(squares + x, load<Ints>(squares + x) + term * level);
  }
}

// The sums are whole numbers, so a flat place gets exactly 0. Rows must come in order.
OCELLUS_APART void running_spreads(const TemplateSearch& search, int y, float* spreads) {
  const int width = search.template_width, height = search.template_height;
  for (int row = y == 0 ? 0 : height - 1; row < height; ++row) add_to_columns(search, y + row, 1);
  const int *sums = search.column_sums, *squares = search.column_squares;
  const double count = width * height, share = 1 / count;
  double sum = 0, square = 0;
  for (int x = 0; x < width; ++x) {
    sum += sums[x];
    square += squares[x];
  }
  for (int x = 0, end = search.scores.width; x < end; ++x) {
    spreads[x] = static_cast<float>((count * square - sum * sum) * share);
    sum += sums[x + width] - sums[x];
    square += squares[x + width] - squares[x];
  }
  add_to_columns(search, y, -1);
}

// It reads whole vectors of four.
OCELLUS_APART float greatest(const float* values, int count) {
  auto best = splat<F32x4>(kLeftOut);
  for (int i = 0; i < count; i += 4) best = max(best, load<F32x4>(values + i));
  return max(max(best[0], best[1]), max(best[2], best[3]));
}

int index_of(const float* values, float value) {
  int index = 0;
  while (values[index] != value) ++index;
  return index;
}

// Leaves out the places at which the template would cover half or more of what it covers at (x, y).
void leave_out_overlaps(const TemplateSearch& search, int x, int y) {
  const int width = search.template_width, height = search.template_height;
  for (int row = max(y - height / 2, 0); row <= min(y + height / 2, search.scores.height - 1); ++row) {
    const int twice_shared = 2 * (height - __builtin_abs(row - y));
    const int reach = width - (width * height + twice_shared - 1) / twice_shared;
    float* scores = search.scores.row(row);
    for (int i = max(x - reach, 0), last = min(x + reach, search.scores.width - 1); i <= last; ++i)
      scores[i] = kLeftOut;
  }
}

}  // namespace

// Adds to the count of the pixels that a mask keeps, to their sum and to the sum of their squares.
OCELLUS_EXPORT void sum_template(const Image& image, const Image* mask, double* sums, int first_row,
                                 int end_row) {
  for (int y = first_row; y < end_row; ++y) {
    int count = 0, sum = 0, square = 0;
    for (int x = 0; x < image.width; ++x) {
      if (mask != nullptr && mask->row(y)[x] == 0) continue;
      const int level = image.row(y)[x];
      ++count;
      sum += level;
      square += level * level;
    }
    sums[0] += count;
    sums[1] += sum;
    sums[2] += square;
  }
}

// Turns sums of `count` pixels into spreads, given the sums of their squares. Both come times `gain`.
OCELLUS_EXPORT void spreads_from_sums(float* sums, const float* squares, int length, float count,
                                      float gain) {
  for (int i = 0; i < length; i += kFloatLanes) {
    const Floats sum = load<Floats>(sums + i) / gain;
    store(sums + i, load<Floats>(squares + i) / gain - sum * sum / count);
  }
}

// Turns those rows of the map from sums of products into scores.
OCELLUS_EXPORT void score_places(const TemplateSearch& search, int first_row, int end_row) {
  const ScratchScope scratch;
  const int width = search.scores.width, stride = search.scores.stride;
  const float flat = search.flat_spread, scale = search.scale;
  auto* running = allocate_zeros<float>(stride);
  for (int y = first_row; y < end_row; ++y) {
    if (search.spreads == nullptr) running_spreads(search, y, running);
    const float* spreads = search.spreads == nullptr ? running : search.spreads + y * stride;
    float* scores = search.scores.row(y);
    for (int x = 0; x < width; x += kFloatLanes) {
      const auto spread = load<Floats>(spreads + x);
      const Floats score = load<Floats>(scores + x) * scale / __builtin_elementwise_sqrt(spread);
      store(scores + x, spread > flat ? clamp(score, splat<Floats>(-1.F), splat<Floats>(1.F)) : Floats{});
    }
    for (int x = width; x < stride; ++x) scores[x] = kLeftOut;
    for (int x = 0; search.allowed.data != nullptr && x < width; ++x) {
      if (search.allowed.row(y)[x] == 0) scores[x] = kLeftOut;
    }
    search.row_bounds[y] = greatest(scores, width);
  }
}

// Takes up to `count` more places, best first, and returns how many it found.
OCELLUS_EXPORT int take_best_places(const TemplateSearch& search, double min_score, BestPlace* places,
                                    int count) {
  const PlaceMap scores = search.scores;
  float* bounds = search.row_bounds;
  for (int y = scores.height; y % 4 != 0; ++y) bounds[y] = kLeftOut;
  int found = 0;
  while (found < count) {
    const float bound = greatest(bounds, scores.height);
    if (bound < min_score) break;
    const int y = index_of(bounds, bound);
    bounds[y] = greatest(scores.row(y), scores.width);
    if (bounds[y] < bound) continue;
    const int x = index_of(scores.row(y), bound);
    places[found++] = {static_cast<float>(x), static_cast<float>(y), bound};
    leave_out_overlaps(search, x, y);
  }
  return found;
}

}  // namespace ocellus
