// See cells.h for a and b. A close look sums in single precision, in raster order, and its shifted pixels
// repeat the image's edge.

#include "registration/cells.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "image/samples/correlation.h"

namespace ocellus {
namespace {

// This is added to a variance, so that noise in a plain cell opposes nothing.
constexpr float kNoiseVariance = 25;

// Here b is the image as it is.
struct CellMoments {
  float mean_a, mean_b, variance_a, variance_b, covariance;
};

// The image's grey level is about gain * prediction + bias.
struct Light {
  float gain, bias;
};

struct CloseSums {
  // Of the image less the cell's mean, of its square and of its product with a', shifted in eight directions.
  F32x4 sum[2], squares[2], products[2];
  float opposed, too_dark, too_light, darkened;
};

CellMoments moments_of(const CorrelationSums& sums) {
  const double share = 1 / max(1.0, sums.weight), a = sums.a * share, b = sums.b * share;
  return {static_cast<float>(a), static_cast<float>(b), static_cast<float>(sums.aa * share - a * a),
          static_cast<float>(sums.bb * share - b * b), static_cast<float>(sums.ab * share - a * b)};
}

// The 1 gives a plain cell a correlation of 0.
float correlation_of(float covariance, float variance_a, float variance_b) {
  return covariance / __builtin_sqrtf(max(0.F, variance_a * variance_b) + 1);
}

// The right cells show it.
OCELLUS_INLINE Light light_of(const CellMoments* moments, const CellMeasures* cells, int count) {
  CellMoments sum = {};
  int right = 0;
  for (int i = 0; i < count; ++i) {
    if (!(cells[i].in_place > kRight)) continue;
    ++right;
    sum.mean_a += moments[i].mean_a;
    sum.mean_b += moments[i].mean_b;
    sum.variance_a += moments[i].variance_a;
    sum.variance_b += moments[i].variance_b;
  }
  if (right == 0) return {1, 0};
  const float gain = __builtin_sqrtf(sum.variance_b / sum.variance_a);
  return {gain, (sum.mean_b - gain * sum.mean_a) / right};
}

OCELLUS_APART CloseSums* look_closely(const float* predicted, const float* image, int width, int height,
                                      const CellGrid& grid, const CellMoments* moments, Light light, int bend,
                                      float reversal) {
  auto* totals = allocate_zeros<CloseSums>(grid.columns * grid.rows);
  int* cell_at = allocate_array<int>(width + 3);
  const float scale = 1 / light.gain;
  for (int y = 0; y < height; ++y, predicted += width) {
    for (int x = 0; x < width; x += 4)
      store(cell_at + x, nearest_cell(grid, place_in(grid, to_float(x + I32x4{0, 1, 2, 3}), y)));
    const float *above = image + max(0, y - bend) * width, *row = image + y * width;
    const float* below = image + min(height - 1, y + bend) * width;
    for (int x = 0; x < width; ++x) {
      if (__builtin_isnan(predicted[x])) continue;
      CloseSums& cell = totals[cell_at[x]];
      const float mean_b = moments[cell_at[x]].mean_b;
      const float a = predicted[x] - moments[cell_at[x]].mean_a, b = (row[x] - mean_b) * scale;
      // The four sums are taken as one vector, since branches on these signs could not be predicted.
      const float darker = predicted[x] - (row[x] - light.bias) * scale;
      const F32x4 parts = max(F32x4{}, F32x4{-a * b, static_cast<float>((a > reversal) & (-b > reversal)),
                                             static_cast<float>((-a > reversal) & (b > reversal)),
                                             darker * __builtin_fabsf(darker)});
      store(&cell.opposed, load<F32x4>(&cell.opposed) + parts);

      const int left = max(0, x - bend), right = min(width - 1, x + bend);
      const F32x4 around[2] = {{above[left], above[x], above[right], row[left]},
                               {row[right], below[left], below[x], below[right]}};
      OCELLUS_UNROLL
      for (int half = 0; half < 2; ++half) {
        const F32x4 shifted = around[half] - mean_b;
        cell.sum[half] += shifted;
        cell.squares[half] += shifted * shifted;
        cell.products[half] += a * shifted;
      }
    }
  }
  return totals;
}

// `variance_b` is in the template's grey levels.
OCELLUS_INLINE void add_close_look(const CloseSums& sums, float variance_a, float variance_b,
                                   CellMeasures& cell) {
  const float share = 1 / max(1.F, cell.pixels);
  for (int k = 0; k < 8; ++k) {
    const auto mean = [=](const F32x4* lanes) { return share * reinterpret_cast<const float*>(lanes)[k]; };
    const float variance = mean(sums.squares) - mean(sums.sum) * mean(sums.sum);
    cell.correlation = max(cell.correlation, correlation_of(mean(sums.products), variance_a, variance));
  }
  cell.opposed =
      share * sums.opposed / __builtin_sqrtf((variance_a + kNoiseVariance) * (variance_b + kNoiseVariance));
  cell.reversed = share * min(sums.too_dark, sums.too_light);
  cell.darkened = share * sums.darkened;
}

}  // namespace

// `sums` are those of the same cells. A `bend` above 0 asks for a close look, in which a cell may lie that
// many pixels off.
OCELLUS_EXPORT CellMeasures* registration_compare_cells(const float* predicted, const float* image, int width,
                                                        int height, const CellGrid& grid,
                                                        const CorrelationSums* sums, int bend,
                                                        float reversal) {
  const int count = grid.columns * grid.rows;
  CellMeasures* cells = allocate_zeros<CellMeasures>(count);
  const ScratchScope scope;
  auto* moments = allocate_array<CellMoments>(count);
  for (int i = 0; i < count; ++i) {
    const CellMoments& m = moments[i] = moments_of(sums[i]);
    cells[i].pixels = static_cast<float>(sums[i].weight);
    cells[i].correlation = cells[i].in_place = correlation_of(m.covariance, m.variance_a, m.variance_b);
  }
  const Light light = light_of(moments, cells, count);
  const CloseSums* close =
      bend > 0 ? look_closely(predicted, image, width, height, grid, moments, light, bend, reversal)
               : nullptr;

  for (int i = 0; i < count; ++i) {
    CellMeasures& cell = cells[i];
    const float variance_a = moments[i].variance_a;
    const float variance_b = moments[i].variance_b / (light.gain * light.gain);
    if (close) add_close_look(close[i], variance_a, variance_b, cell);
    cell.template_contrast = min(1.F, variance_a / kFullVariance);
    // Detail where the template has none is a difference too, but the image's noise must not pass for it.
    cell.image_contrast = min(1.F, variance_b / kFullVariance / 2);
    cell.contrast = max(cell.image_contrast, cell.template_contrast);
    cell.wrongness = cell.contrast * clamp((kRight - cell.correlation) / (kRight - kWrong), 0.F, 1.F);
    cell.lightness = (moments[i].mean_b - light.bias) / light.gain - moments[i].mean_a;
    cell.strength = clamp(variance_b / max(1.F, variance_a), 0.F, 1.F);
  }
  return cells;
}

}  // namespace ocellus
