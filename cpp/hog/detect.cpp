// A window's score is the bias plus the dot product of its blocks with the weights. Its blocks lie in a few
// contiguous runs of the latest rows, so no descriptor is assembled.
//
// With SIMD, every window is first prefiltered in 16-bit integers, at twice the lanes, and only those that
// may reach the threshold are scored in floats. The caller scales the weights so that no sum overflows.

#include "core/arena.h"
#include "hog/hog.h"

namespace ocellus::hog {

// The integer weights are read this many at a time.
OCELLUS_SHARED constexpr int kPrefilterStep = 16;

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

// The windows that are prefiltered at once.
constexpr int kLanes = 4;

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

// Two by two cells of nine bins, with a window at every block.
constexpr int kDalalTriggsPitch = 36;

void quantise(const float* values, int count, float scale, int16_t* out) {
  for (int i = 0; i < count; i += 8) {
    store(out + i, narrow_signed(round_to_int(load<F32x4>(values + i) * scale),
                                 round_to_int(load<F32x4>(values + i + 4) * scale)));
  }
}

// The integer sums of four windows, `pitch` values apart. Parts of a sum may wrap; the whole does not.
OCELLUS_INLINE I32x4 prefilter(const int16_t* ring, const Runs& runs, const int16_t* weights, int pitch) {
  U32x4 sums[kLanes] = {};
  const int length = round_up(runs.length, kPrefilterStep);
  for (int run = 0; run < runs.count; ++run) {
    const int16_t* values = ring + runs.starts[run];
    for (const int16_t* end = weights + length; weights != end;
         weights += kPrefilterStep, values += kPrefilterStep) {
      OCELLUS_UNROLL
      for (int i = 0; i < kPrefilterStep; i += 8) {
        const auto eight = load<I16x8>(weights + i);
        OCELLUS_UNROLL
        for (int lane = 0; lane < kLanes; ++lane) {
          sums[lane] += as<U32x4>(dot(load<I16x8>(values + lane * pitch + i), eight));
        }
      }
    }
  }
  return as<I32x4>(
      U32x4{sum_of_four(sums[0]), sum_of_four(sums[1]), sum_of_four(sums[2]), sum_of_four(sums[3])});
}

I32x4 prefilter_four(const int16_t* ring, const Runs& runs, const int16_t* weights, int pitch) {
  return pitch == kDalalTriggsPitch ? prefilter(ring, runs, weights, kDalalTriggsPitch)
                                    : prefilter(ring, runs, weights, pitch);
}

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
#if OCELLUS_SIMD
  auto* prefilter_ring = allocate_zeros<int16_t>(ring_rows * row_length + kLanes * pitch + kPrefilterStep);
#endif
  const Runs runs = {allocate_array<int>(ring_rows * rows.pairs), ring_rows * rows.pairs,
                     classifier.blocks_across * rows.pair_floats};

  int next_row = 0;
  for (int y = 0; y < down; ++y) {
    const int first_row = y * classifier.step_down;
    for (; next_row < first_row + ring_rows; ++next_row) {
      const int start = next_row % ring_rows * row_length;
      rows.next(ring + start);
#if OCELLUS_SIMD
      quantise(ring + start, rows.pairs * rows.across * rows.pair_floats, classifier.prefilter_scale,
               prefilter_ring + start);
#endif
    }
    for (int run = 0; run < runs.count; ++run) {
      runs.starts[run] = (first_row + run / rows.pairs) % ring_rows * row_length +
                         run % rows.pairs * rows.across * rows.pair_floats;
    }
    for (int x = 0; x < across; x += kLanes) {
#if OCELLUS_SIMD
      const unsigned hopeless =
          lane_bits(as<I32x4>(prefilter_four(prefilter_ring + x * pitch, runs, classifier.prefilter_weights,
                                             pitch) < classifier.prefilter_floor));
#else
      const unsigned hopeless = 0;
#endif
      for (int lane = 0; lane < min(kLanes, across - x); ++lane) {
        *scores++ = hopeless >> lane & 1
                        ? -__builtin_inff()
                        : classifier.bias + score(ring + (x + lane) * pitch, runs, classifier.weights);
      }
    }
  }
}

}  // namespace ocellus::hog
