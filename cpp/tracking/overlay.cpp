// Loops over a part of a frame, and over what a target predicts for it.
//
// Both are packed rows of `width` samples. A prediction is NaN where the target does not reach.

#include "core/arena.h"
#include "image/samples/correlation.h"

namespace ocellus::tracking {

// A pixel is reversed when it lies `contrast` to one side of its cell's mean in the prediction, and as far to
// the other side in the frame.
OCELLUS_SHARED struct ReversalTest {
  // The frame's grey level is about gain * prediction + bias.
  double gain, bias;
  // In the prediction's grey levels. A pixel of the rim that is off by more than `cover` is covered.
  double contrast, cover;
  // The rim lies between these two distances from the target's outline, in pixels.
  int rim_start, rim_end;
};

// Counts of pixels in a cell.
OCELLUS_SHARED struct ReversalCounts {
  // Those whose prediction has the contrast, and of them, those that are reversed in either direction.
  int contrasting, too_dark, too_light;
  int rim, covered;
};

// Sets `mask` to 1 at every `step`th pixel of every `step`th row, if that lies in a cell whose byte of
// `chosen_cells` is set. The rest becomes 0.
OCELLUS_EXPORT void tracking_mask_cells(const CellGrid& grid, const uint8_t* chosen_cells, int width,
                                        int height, int step, uint8_t* mask) {
  __builtin_memset(mask, 0, width * height);
  for (int y = 0; y < height; y += step) {
    for (int x = 0; x < width; x += step) {
      const auto at = place_in<float>(grid, x, y);
      if (at.column >= 0 && at.row >= 0 && at.column < grid.columns && at.row < grid.rows)
        mask[y * width + x] = chosen_cells[nearest_cell(grid, at)];
    }
  }
}

// Lists the predictions at every `step`th of `count` pixels, rounded down, but for those that are NaN. `sums`
// gains those of these pixels where `mask` is set.
OCELLUS_EXPORT List<float>* tracking_thin_overlay(const float* predicted, const float* pixels,
                                                  const uint8_t* mask, int count, double step,
                                                  CorrelationSums& sums) {
  auto& greys = List<float>::create();
  for (int i = 0; i * step < count; ++i) {
    const int at = static_cast<int>(i * step);
    if (__builtin_isnan(predicted[at])) continue;
    greys.push(predicted[at]);
    if (mask[at]) add_pair(sums, predicted[at], pixels[at]);
  }
  return &greys;
}

// Adds to the `counts` of each cell, and lists the reversed pixels by number. `sums` are those of the same
// cells.
OCELLUS_EXPORT List<int>* tracking_find_reversals(const float* predicted, const float* pixels, int width,
                                                  int height, const CellGrid& grid,
                                                  const CorrelationSums* sums, const ReversalTest& test,
                                                  ReversalCounts* counts) {
  auto& reversed = List<int>::create();
  for (int y = 0, at = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x, ++at) {
      const float* own = predicted + at;
      if (__builtin_isnan(*own)) continue;
      const int cell = nearest_cell(grid, place_in<float>(grid, x, y));
      const auto is_inside = [=](int by) {
        return min(min(x, y), min(width - 1 - x, height - 1 - y)) >= by &&
               !__builtin_isnan(own[-by] + own[by] + own[-by * width] + own[by * width]);
      };
      if (!is_inside(test.rim_end) && is_inside(test.rim_start)) {
        ++counts[cell].rim;
        counts[cell].covered += __builtin_fabs((pixels[at] - test.bias) / test.gain - *own) > test.cover;
      }

      const double expected = *own - sums[cell].a / sums[cell].weight;
      if (__builtin_fabs(expected) < test.contrast) continue;
      ++counts[cell].contrasting;
      const double found = pixels[at] - sums[cell].b / sums[cell].weight;
      if (!((expected > 0 ? -found : found) > test.gain * test.contrast)) continue;
      ++(expected > 0 ? counts[cell].too_dark : counts[cell].too_light);
      reversed.push(at);
    }
  }
  return &reversed;
}

// Whether the prediction at the pixels with these numbers correlates above `least` with the frame, when that
// is moved by up to `reach` pixels along each axis. Beyond its `count` pixels, the frame is black and nothing
// is predicted.
OCELLUS_EXPORT bool tracking_matches_nearby(const float* predicted, const float* pixels, int width, int count,
                                            const int* places, int place_count, int reach, double least) {
  const auto holds = [count](int at) { return at >= 0 && at < count; };
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      CorrelationSums sums = {};
      for (const int* at = places; at < places + place_count; ++at) {
        const int moved = *at + y * width + x;
        if (holds(*at)) add_pair(sums, predicted[*at], holds(moved) ? pixels[moved] : 0);
      }
      if (correlation_of(sums) > least) return true;
    }
  }
  return false;
}

// Weighs each pixel by the squared difference of two predictions, plus `common` times the mean of those, in
// which NaN counts as 0.
OCELLUS_EXPORT void tracking_weigh_differences(const float* first, const float* second, int count,
                                               double common, float* weights) {
  double sum = 0;
  for (int i = 0; i < count; ++i) {
    weights[i] = (first[i] - second[i]) * (first[i] - second[i]);
    sum += max(0.F, weights[i]);
  }
  const auto least = static_cast<float>(common * sum / count);
  for (int i = 0; i < count; ++i) weights[i] += least;
}

}  // namespace ocellus::tracking
