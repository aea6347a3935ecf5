// A window's score is the bias plus the dot product of its blocks with the weights. Its blocks lie in a few
// contiguous runs of the latest rows, so no descriptor is assembled.
//
// With SIMD, every window is first prefiltered in 16-bit integers, at twice the lanes, and only those that
// may reach the threshold are scored in floats. The caller scales the weights so that no sum overflows.

#include "core/arena.h"
#include "hog/hog.h"

namespace ocellus::hog {

// The integer weights are read this many at a time.
OCELLUS_SHARED constexpr int kPrefilterStep = 8;

OCELLUS_SHARED struct Classifier {
  int blocks_across;
  int blocks_down;
  // From one window to the next, in blocks.
  int step_across;
  int step_down;
  // [block row][pair][block][pair_floats], as in BlockRows.
  const float* weights;
  // The same in integers, with each run padded with zeros to a multiple of kPrefilterStep.
  const int16_t* prefilter_weights;
  // No window whose integer sum is below this reaches the threshold.
  int prefilter_floor;
  float prefilter_scale;
  float bias;
};

namespace {

// A row of windows: run i of the first one starts `starts[i]` values into the ring of block rows.
struct Runs {
  int* starts;
  int count;
  int length;
};

float score(const float* ring, const Runs& runs, const float* weights) {
  F32x4 total = {};
  for (int run = 0; run < runs.count; ++run) {
    const float* values = ring + runs.starts[run];
    F32x4 sum = {};
    for (const float* end = weights + runs.length; weights != end; weights += 4, values += 4) {
      sum += load<F32x4>(values) * load<F32x4>(weights);
    }
    total += sum;
  }
  return sum_of_four(total);
}

#if OCELLUS_SIMD

// The windows of a row that are prefiltered at once.
constexpr int kWindows = 4;
// Two by two cells of nine bins, with a window at every block.
constexpr int kDalalTriggsPitch = 36;

// One run of weights, and the sums of the row of windows that it is for. A window's sum is that of four
// lanes. Parts of a sum may wrap; the whole does not.
struct Target {
  const int16_t* weights;
  U32x4* sums;
};

// Two rows of windows share each load of the values, and neighbouring windows each load of the weights.
OCELLUS_INLINE void add_products(const int16_t* row, int length, int pitch, int across, Target upper,
                                 Target lower) {
  for (int x = 0; x < across; x += kWindows, row += kWindows * pitch) {
    U32x4 sums[2][kWindows] = {};
    for (int i = 0; i != length; i += kPrefilterStep) {
      const I16x8 weights[2] = {load<I16x8>(upper.weights + i), load<I16x8>(lower.weights + i)};
      OCELLUS_UNROLL
      for (int k = 0; k < 2 * kWindows; ++k) {
        sums[k % 2][k / 2] += as<U32x4>(dot(load<I16x8>(row + i + k / 2 * pitch), weights[k % 2]));
      }
    }
    OCELLUS_UNROLL
    for (int k = 0; k < 2 * kWindows; ++k) (k % 2 ? lower : upper).sums[x + k / 2] += sums[k % 2][k / 2];
  }
}

// The integer sums of the rows of windows that the latest row of blocks lies in.
class Prefilter {
 public:
  Prefilter(const Classifier& classifier, const BlockRows& rows, int across, int down, int pitch)
      : classifier_(classifier),
        rows_(rows),
        across_(round_up(across, kWindows)),
        down_(down),
        pitch_(pitch),
        values_(allocate_zeros<int16_t>(rows.capacity() + kWindows * pitch + 2 * kPrefilterStep)),
        sums_(allocate_zeros<U32x4>((classifier.blocks_down + 1) * across_)) {}

  void add_row(int index, const float* row) const {
    const float scale = classifier_.prefilter_scale;
    const int pair_length = rows_.across * rows_.pair_floats;
    int16_t* values = values_;
    for (int i = 0, count = rows_.pairs * pair_length; i < count; i += 8) {
      store(values + i, narrow_signed(round_to_int(load<F32x4>(row + i) * scale),
                                      round_to_int(load<F32x4>(row + i + 4) * scale)));
    }
    const int step = classifier_.step_down;
    const int length = round_up(classifier_.blocks_across * rows_.pair_floats, kPrefilterStep);
    const int last = min(index / step, down_ - 1);
    for (int y = max(index - classifier_.blocks_down + step, 0) / step; y <= last; y += 2) {
      for (int pair = 0; pair < rows_.pairs; ++pair) {
        const auto target = [&](int window_row) -> Target {
          return {classifier_.prefilter_weights + ((index - window_row * step) * rows_.pairs + pair) * length,
                  sums_of(window_row)};
        };
        // An odd one out is paired with a spare row.
        const Target upper = target(y);
        const Target lower = y < last ? target(y + 1) : Target{upper.weights, sums_};
        if (pitch_ == kDalalTriggsPitch) {
          add_products(values + pair * pair_length, length, kDalalTriggsPitch, across_, upper, lower);
        } else {
          add_products(values + pair * pair_length, length, pitch_, across_, upper, lower);
        }
      }
    }
  }

  // Asked once for each window, after its last row. That clears its place for a later one.
  bool may_pass(int x, int y) const {
    U32x4& sums = sums_of(y)[x];
    const int sum = sum_of_four(sums);
    sums = U32x4{};
    return sum >= classifier_.prefilter_floor;
  }

 private:
  U32x4* sums_of(int y) const { return sums_ + (y % classifier_.blocks_down + 1) * across_; }

  const Classifier& classifier_;
  const BlockRows& rows_;
  int across_;
  int down_;
  int pitch_;
  int16_t* values_;
  U32x4* sums_;
};

#else

struct Prefilter {
  Prefilter(const Classifier&, const BlockRows&, int, int, int) {}
  void add_row(int, const float*) const {}
  static bool may_pass(int, int) { return true; }
};

#endif

}  // namespace

// Scores a grid of windows whose first lies at (left, top), row by row. One that cannot reach the threshold
// may be given minus infinity.
OCELLUS_EXPORT void hog_score(const Image& image, const Definition& definition, const Classifier& classifier,
                              int left, int top, int across, int down, float* scores) {
  const ScratchScope scope;
  const int ring_rows = classifier.blocks_down;
  BlockRows rows(image, definition, left, top,
                 (across - 1) * classifier.step_across + classifier.blocks_across);
  const int row_length = round_up(rows.capacity(), 8);
  const int pitch = across > 1 ? classifier.step_across * rows.pair_floats : 0;
  auto* ring = allocate_zeros<float>(ring_rows * row_length);
  const Prefilter prefilter(classifier, rows, across, down, pitch);
  const Runs runs = {allocate_array<int>(ring_rows * rows.pairs), ring_rows * rows.pairs,
                     classifier.blocks_across * rows.pair_floats};

  int next_row = 0;
  for (int y = 0; y < down; ++y) {
    const int first_row = y * classifier.step_down;
    for (; next_row < first_row + ring_rows; ++next_row) {
      const int start = next_row % ring_rows * row_length;
      rows.next(ring + start);
      prefilter.add_row(next_row, ring + start);
    }
    for (int run = 0; run < runs.count; ++run) {
      runs.starts[run] = (first_row + run / rows.pairs) % ring_rows * row_length +
                         run % rows.pairs * rows.across * rows.pair_floats;
    }
    for (int x = 0; x < across; ++x) {
      *scores++ = prefilter.may_pass(x, y)
                      ? classifier.bias + score(ring + x * pitch, runs, classifier.weights)
                      : -__builtin_inff();
    }
  }
}

}  // namespace ocellus::hog
