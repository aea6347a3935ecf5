// What tells other print from a template that is only blurred, bent or lit oddly, in each cell of a grid.
//
// a is the template's prediction, which is NaN where there is none. b is the image, less `bias` and divided
// by `gain`, so both are in the template's grey levels. a' and b' are a and b less their means in the cell.
// Sums are in single precision, in raster order. Shifted pixels repeat the image's edge.

#include "core/arena.h"
#include "image/samples/correlation.h"

namespace ocellus {

// Means over a cell's pixels.
OCELLUS_SHARED struct CellDetail {
  // The greatest correlation of a with b, when that is shifted in one of eight directions.
  float shifted_correlation;
  // Of max(0, -a'b'), divided by the two standard deviations.
  float opposed;
  // The lesser of two shares: of the pixels where a' is above `reversal` and b' below its negative, and of
  // those where it is the other way round. Thin print on a cover gives only one kind.
  float reversed;
  // Of the square of max(0, a - b). Glare adds nothing to it.
  float darkened;
};

namespace {

// This is added to a variance, so that noise in a plain cell opposes nothing.
constexpr float kNoiseVariance = 25;

struct Totals {
  // Of the shifted image less the cell's mean, of its square, and of its product with a'.
  F32x4 sum[2], squares[2], products[2];
  float mean_a, mean_b, opposed, too_dark, too_light, darkened;
};

}  // namespace

// `sums` are those of the same cells. `shift` is in pixels.
OCELLUS_EXPORT void registration_cell_details(const float* predicted, const float* image, int width,
                                              int height, const CellGrid& grid, const CorrelationSums* sums,
                                              float gain, float bias, int shift, float reversal,
                                              CellDetail* details) {
  const ScratchScope scope;
  const int count = grid.columns * grid.rows;
  auto* totals = allocate_zeros<Totals>(count);
  for (int i = 0; i < count; ++i) {
    totals[i].mean_a = static_cast<float>(sums[i].a / max(1.0, sums[i].weight));
    totals[i].mean_b = static_cast<float>(sums[i].b / max(1.0, sums[i].weight));
  }

  const float scale = 1 / gain;
  for (int y = 0; y < height; ++y, predicted += width) {
    const float *above = image + max(0, y - shift) * width, *row = image + y * width;
    const float* below = image + min(height - 1, y + shift) * width;
    for (int x = 0; x < width; ++x) {
      if (__builtin_isnan(predicted[x])) continue;
      Totals& cell = totals[nearest_cell(grid, place_in<float>(grid, x, y))];
      const float a = predicted[x] - cell.mean_a, b = (row[x] - cell.mean_b) * scale;
      const float darker = max(0.F, predicted[x] - (row[x] - bias) * scale);
      cell.opposed += max(0.F, -a * b);
      cell.too_dark += min(a, -b) > reversal;
      cell.too_light += min(-a, b) > reversal;
      cell.darkened += darker * darker;

      const int left = max(0, x - shift), right = min(width - 1, x + shift);
      const F32x4 around[2] = {{above[left], above[x], above[right], row[left]},
                               {row[right], below[left], below[x], below[right]}};
      for (int half = 0; half < 2; ++half) {
        const F32x4 shifted = around[half] - cell.mean_b;
        cell.sum[half] += shifted;
        cell.squares[half] += shifted * shifted;
        cell.products[half] += a * shifted;
      }
    }
  }

  for (int i = 0; i < count; ++i) {
    const Totals& cell = totals[i];
    const double n = max(1.0, sums[i].weight);
    const double variance_a = (sums[i].aa - sums[i].a * sums[i].a / n) / n;
    const double variance_b = (sums[i].bb - sums[i].b * sums[i].b / n) / n * scale * scale;
    double best = -1;
    for (int k = 0; k < 8; ++k) {
      const double mean = cell.sum[k / 4][k % 4] / n, variance = cell.squares[k / 4][k % 4] / n - mean * mean;
      // The 1 gives a plain cell a correlation of 0.
      best = max(best, cell.products[k / 4][k % 4] / n / __builtin_sqrt(max(0.0, variance_a * variance) + 1));
    }
    const double deviations = __builtin_sqrt((variance_a + kNoiseVariance) * (variance_b + kNoiseVariance));
    details[i] = {static_cast<float>(best), static_cast<float>(cell.opposed / n / deviations),
                  static_cast<float>(min(cell.too_dark, cell.too_light) / n),
                  static_cast<float>(cell.darkened / n)};
  }
}

}  // namespace ocellus
