// One layer of a verifier's convolutional network. ts/ops/detect/verifier/convolution.ts defines the
// arithmetic, and this gives the same bits. That script is faster than scalar WebAssembly, so only the SIMD
// build has a kernel.

#include "core/export.h"
#include "core/simd.h"

namespace ocellus {

// Steps and pitches count values.
OCELLUS_SHARED struct ConvolutionLayer {
  // The corner of the kernel's first place.
  int16_t* input;
  int input_pitch, step_across, step_down;
  // The kernel's rows, and the pairs of values in one.
  int rows, pairs;
  // As [eight filters][row][pair][filter][2].
  int16_t* weights;
  // These have zeros up to a multiple of eight, so the units that spill past the last filter are 0.
  float* scales;
  float* biases;
  float least, most;
  // The first unit. Each row has room for what spills.
  int16_t* output;
  int output_pitch, width, height, filters;
};

OCELLUS_EXPORT bool can_convolve() { return OCELLUS_SIMD; }

// Eight filters at four places, one below the other, keep their sums in eight registers.
OCELLUS_EXPORT void convolve_layer(const ConvolutionLayer& layer) {
#if OCELLUS_SIMD
  constexpr int kPlaces = 4;
  for (int y = 0; y < layer.height; y += kPlaces) {
    // The last row stands in for those past it.
    int rows[kPlaces];
    OCELLUS_UNROLL
    for (int i = 0; i < kPlaces; ++i) rows[i] = min(y + i, layer.height - 1);

    for (int x = 0; x < layer.width; ++x) {
      const int16_t* weights = layer.weights;
      for (int filter = 0; filter < layer.filters; filter += 8) {
        I32x4 sums[kPlaces][2] = {};
        for (int row = 0; row < layer.rows; ++row) {
          const int16_t* from = layer.input + row * layer.input_pitch + x * layer.step_across;
          for (int pair = 0; pair < layer.pairs; ++pair, from += 2, weights += 16) {
            OCELLUS_UNROLL
            for (int i = 0; i < kPlaces; ++i) {
              const auto values = as<I16x8>(splat<I32x4>(load<int32_t>(from + rows[i] * layer.step_down)));
              sums[i][0] += dot(values, load<I16x8>(weights));
              sums[i][1] += dot(values, load<I16x8>(weights + 8));
            }
          }
        }
        const auto activate = [&](I32x4 sum, int first) {
          const F32x4 steps =
              to_float(sum) * load<F32x4>(layer.scales + first) + load<F32x4>(layer.biases + first);
          return round_to_int(clamp(steps, splat<F32x4>(layer.least), splat<F32x4>(layer.most)));
        };
        OCELLUS_UNROLL
        for (int i = 0; i < kPlaces; ++i) {
          store(layer.output + rows[i] * layer.output_pitch + x * layer.filters + filter,
                narrow_signed(activate(sums[i][0], filter), activate(sums[i][1], filter + 4)));
        }
      }
    }
  }
#else
  static_cast<void>(layer);
#endif
}

}  // namespace ocellus
