// One row of one layer of a network.
//
//   sum  = bias + the sum of weight * input over the kernel, or for kMaximum the greatest input in it
//   own  = sum >> shift, cut to [least_own, 32767]
//   unit = own + addend, cut to [least, most]
//
// Inputs beyond the tensor are 0. The bias holds the half that rounds. The check of a network proves that
// no sum leaves 32 bits.

#include "core/arena.h"
#include "core/export.h"
#include "core/scheduling.h"
#include "core/simd.h"
#include "network/tensor.h"

namespace ocellus::network {

OCELLUS_SHARED enum class Kind { kConvolution, kDepthwise, kMaximum };

// ts/ops/network/packing.ts makes its lists.
OCELLUS_SHARED struct Layer {
  Kind kind;
  // Indices of tensors. Without an addend, that is negative.
  int input, addend, output;
  // Output cell x reads from input cell x * stride / spread - padding on.
  int stride, spread, padding;
  // For each tap, its row of the kernel and its offset in that row. A convolution's tap is two neighbouring
  // units, and any other's is a cell.
  int* taps;
  int tap_count;
  // As [group][pair of units or of taps][channel of the group][2].
  int16_t* weights;
  int* biases;
  int shift, least_own, least, most;
};

namespace {

#if OCELLUS_SIMD
// So many cells are made at once. Their sums fill half of x86's registers.
constexpr int kPlaces = 4;
#else
// One 64-bit multiplication serves two cells.
constexpr int kPlaces = 2;
#endif

// Evenly spaced cells of the output, at least kPlaces, and where their inputs lie. A kernel makes the last
// cells twice rather than apart.
struct Run {
  int count, depth;
  // The address of each tap, were the first cell at `start`.
  const int16_t* const* taps;
  int start;
  const int16_t* addend;
  int16_t* output;
  int input_step, addend_step, output_step;
};

#if OCELLUS_SIMD

OCELLUS_INLINE I16x8 finished(const Layer& layer, I16x8 own, const int16_t* addend) {
  const auto all = [](const int& value) { return splat<I16x8>(load<int16_t>(&value)); };
  const I16x8 unit = add_saturate(max(own, all(layer.least_own)), load<I16x8>(addend));
  return clamp(unit, all(layer.least), all(layer.most));
}

template <Kind kKind>
OCELLUS_APART void weigh(const Layer& layer, const Run& run) {
  constexpr int kTapsAPair = kKind == Kind::kDepthwise ? 2 : 1;
  const int step = run.input_step;
  const auto* const end = run.taps + layer.tap_count;
  for (int channel = 0; channel < run.depth; channel += kGroup) {
    for (int next = 0; next < run.count; next += kPlaces) {
      const int x = min(next, run.count - kPlaces);
      const int input = run.start + x * step;
      I32x4 sums[kPlaces][2];
      OCELLUS_UNROLL
      for (auto& sum : sums) {
        sum[0] = load<I32x4>(layer.biases + channel);
        sum[1] = load<I32x4>(layer.biases + channel + 4);
      }
      const int16_t* weights = layer.weights + channel * layer.tap_count * (2 / kTapsAPair);
      const auto* tap = run.taps;
      do {
        const auto low = load<I16x8>(weights);
        const auto high = load<I16x8>(weights + 8);
        OCELLUS_UNROLL
        for (int i = 0; i < kPlaces; ++i) {
          if constexpr (kKind == Kind::kDepthwise) {
            const auto a = load<I16x8>(tap[0] + input + channel + i * step);
            const auto b = load<I16x8>(tap[1] + input + channel + i * step);
            sums[i][0] += dot(__builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11), low);
            sums[i][1] += dot(__builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15), high);
          } else {
            const auto pair = as<I16x8>(splat<I32x4>(load<int32_t>(tap[0] + input + i * step)));
            sums[i][0] += dot(pair, low);
            sums[i][1] += dot(pair, high);
          }
        }
        weights += 2 * kGroup;
        tap += kTapsAPair;
      } while (tap != end);

      // Copies, which the compiler need not read again after each store.
      const Layer settings = layer;
      const int addend_step = run.addend_step;
      const int output_step = run.output_step;
      const int16_t* addend = run.addend + channel + x * addend_step;
      int16_t* output = run.output + channel + x * output_step;
      OCELLUS_UNROLL
      for (int i = 0; i < kPlaces; ++i) {
        const I16x8 own = narrow_signed(sums[i][0] >> settings.shift, sums[i][1] >> settings.shift);
        store(output + i * output_step, finished(settings, own, addend + i * addend_step));
      }
    }
  }
}

OCELLUS_APART void make_run(const Layer& layer, const Run& run) {
  if (layer.kind == Kind::kConvolution) return weigh<Kind::kConvolution>(layer, run);
  if (layer.kind == Kind::kDepthwise) return weigh<Kind::kDepthwise>(layer, run);
  for (int x = 0; x < run.count; ++x) {
    for (int channel = 0; channel < run.depth; channel += kGroup) {
      const int input = run.start + x * run.input_step + channel;
      auto own = load<I16x8>(run.taps[0] + input);
      for (int tap = 1; tap < layer.tap_count; ++tap) own = max(own, load<I16x8>(run.taps[tap] + input));
      store(run.output + x * run.output_step + channel,
            finished(layer, own, run.addend + x * run.addend_step + channel));
    }
  }
}

#else

OCELLUS_INLINE void finish(const Layer& layer, const Run& run, int x, int channel, int sum) {
  const int own = clamp(sum >> layer.shift, layer.least_own, INT16_MAX);
  run.output[x * run.output_step + channel] =
      clamp(own + run.addend[x * run.addend_step + channel], layer.least, layer.most);
}

// The weight of a channel's first tap. Its second follows, and each further pair lies 2 * kGroup on.
OCELLUS_INLINE const int16_t* weights_of(const Layer& layer, int channel, int per_filter) {
  return layer.weights + (channel & -kGroup) * per_filter + 2 * (channel & (kGroup - 1));
}

// Four channels at a time, as more would not fit x86's registers.
OCELLUS_APART void convolve(const Layer& layer, const Run& run) {
  const int step = run.input_step;
  for (int channel = 0; channel < run.depth; channel += 4) {
    for (int next = 0; next < run.count; next += kPlaces) {
      const int x = min(next, run.count - kPlaces);
      const int input = run.start + x * step;
      const int16_t* weights = weights_of(layer, channel, 2 * layer.tap_count);
      int64_t sums[4] = {};
      for (int tap = 0; tap < layer.tap_count; ++tap, weights += 2 * kGroup) {
        const int16_t* units = run.taps[tap] + input;
        OCELLUS_UNROLL
        for (int i = 0; i < 8; ++i)
          sums[i / 2] += (units[i % 2] + (int64_t{units[step + i % 2]} << 32)) * weights[i];
      }
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) {
        const auto lower = static_cast<int32_t>(sums[i]);
        const int bias = layer.biases[channel + i];
        finish(layer, run, x, channel + i, lower + bias);
        finish(layer, run, x + 1, channel + i, static_cast<int32_t>((sums[i] - lower) >> 32) + bias);
      }
    }
  }
}

OCELLUS_APART void make_run(const Layer& layer, const Run& run) {
  if (layer.kind == Kind::kConvolution) return convolve(layer, run);
  const auto* const end = run.taps + layer.tap_count;
  for (int channel = 0; channel < run.depth; ++channel) {
    for (int x = 0; x < run.count; ++x) {
      const int input = run.start + x * run.input_step + channel;
      int sum = INT16_MIN;
      if (layer.kind == Kind::kMaximum) {
        for (const auto* tap = run.taps; tap != end; ++tap) sum = max<int>(sum, tap[0][input]);
      } else {
        sum = layer.biases[channel];
        const int16_t* weights = weights_of(layer, channel, layer.tap_count);
        for (const auto* tap = run.taps; tap != end; tap += 2, weights += 2 * kGroup)
          sum += tap[0][input] * weights[0] + tap[1][input] * weights[1];
      }
      finish(layer, run, x, channel, sum);
    }
  }
}

#endif

}  // namespace

// Makes row `y` of the first `items` items. The rows that it reads must be in their rings.
OCELLUS_EXPORT void network_row(const Layer& layer, const Tensor* tensors, int y, int items) {
  const ScratchScope scratch;
  const Tensor& input = tensors[layer.input];
  const Tensor& output = tensors[layer.output];
  const Tensor& addend = layer.addend < 0 ? output : tensors[layer.addend];
  const int16_t* addend_row = row_of(addend, layer.addend < 0 ? -1 : y);

  const auto** taps = allocate_array<const int16_t*>(layer.tap_count);
  const int16_t* row = nullptr;
  for (int i = 0, kernel_row = -1; i < layer.tap_count; ++i) {
    if (kernel_row != layer.taps[2 * i]) {
      kernel_row = layer.taps[2 * i];
      row = row_of(input, y * layer.stride / layer.spread + kernel_row - layer.padding);
    }
    taps[i] = row + layer.taps[2 * i + 1];
  }

  // A run goes through a batch's items, or along the row, taking every `spread`th cell. Where it would be too
  // short, each cell is a run that stays in place.
  const bool is_batch = items >= kPlaces;
  const bool is_along = !is_batch && output.width >= kPlaces * layer.spread;
  const auto step = [&](const Tensor& tensor, int cells) {
    return is_batch ? tensor.item_pitch : is_along * cells * tensor.depth;
  };
  for (int item = 0; item < (is_batch ? 1 : items); ++item) {
    for (int x = 0; x < (is_along ? layer.spread : output.width); ++x) {
      const auto at = [&](const Tensor& tensor, int cell) {
        return item * tensor.item_pitch + cell * tensor.depth;
      };
      make_run(layer, {.count = is_along ? (output.width - x + layer.spread - 1) / layer.spread
                                         : max(items * is_batch, kPlaces),
                       .depth = output.depth,
                       .taps = taps,
                       .start = at(input, x * layer.stride / layer.spread - layer.padding),
                       .addend = addend_row + at(addend, x),
                       .output = row_of(output, y) + at(output, x),
                       .input_step = step(input, layer.stride),
                       .addend_step = step(addend, layer.spread),
                       .output_step = step(output, layer.spread)});
    }
  }
}

}  // namespace ocellus::network
