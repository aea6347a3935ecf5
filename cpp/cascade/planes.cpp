// A deviation is 256 sqrt(Q / A - (S / A)^2) over centred pixels, at most 32,640. Both terms are at most 2^14
// and take nine f32 roundings between them, so the variance is within 0.01. From 10 grey levels up, that
// moves the result by under 0.14, and rounding it adds 0.5.

#include "cascade/planes.h"

#include "core/arena.h"
#include "core/simd.h"

#if OCELLUS_SIMD

namespace ocellus::cascade {
namespace {

OCELLUS_INLINE U32x4 even_lanes(U32x4 a, U32x4 b) { return __builtin_shufflevector(a, b, 0, 2, 4, 6); }

OCELLUS_INLINE U16x8 low_halves(U32x4 a, U32x4 b) {
  return narrow_unsigned(as<I32x4>(a & 0xFFFF), as<I32x4>(b & 0xFFFF));
}

// `odd` is null for a step of one.
void narrow_row(const uint32_t* row, int count, int shift, char* even, char* odd) {
  for (int x = 0; x < count; x += 16) {
    const auto at = [&](int i) { return load<U32x4>(row + x + i) >> shift; };
    const U16x8 first = low_halves(at(0), at(4));
    const U16x8 second = low_halves(at(8), at(12));
    if (odd) {
      store(even + x, low_halves(as<U32x4>(first), as<U32x4>(second)));
      store(odd + x, narrow_unsigned(as<I32x4>(as<U32x4>(first) >> 16), as<I32x4>(as<U32x4>(second) >> 16)));
    } else {
      store(even + 2 * x, first);
      store(even + 2 * x + 16, second);
    }
  }
}

}  // namespace

OCELLUS_COLD Planes::Planes(const Model& cascade, const Integrals& source)
    : model(cascade), integrals(source) {
  // The strongest usual feature sets the centre ninth of the window against the rest.
  while (model.width * model.height * 227 >> coarse_shift > 32700) ++coarse_shift;
  const int image_bytes = 2 * (integrals.plane_words + integrals.stride);
  data = allocate_array<char>(image_bytes * (model.is_lbp ? 1 : 2 + 2 * model.has_tilted) + 32);
  deviations = allocate_array<char>(model.is_lbp ? 0 : image_bytes);
}

void Planes::set_step(int new_step) {
  step = new_step;
  stride = integrals.stride / step;
  plane_size = (integrals.plane_words / integrals.stride + step - 1) / step * stride;
}

void Planes::compute(int width, int rows) {
  for (int y = 0; y <= rows; ++y) {
    for (int image = 0; image < (model.is_lbp ? 1 : 2 + 2 * model.has_tilted); ++image) {
      const bool is_tilted = image >= 2;
      const bool is_coarse = image & 1;
      char* even = data + offset({0, y}, is_tilted, is_coarse);
      narrow_row((is_tilted ? integrals.tilted : integrals.sums) + y * integrals.stride, width + 1,
                 is_coarse ? coarse_shift : 0, even, step == 2 ? even + 2 * plane_size : nullptr);
    }
  }
}

Octet* Planes::start_row(int row, int first, int end, Octet* out) const {
  const int across = model.width - 2;
  const int down = (model.height - 2) * integrals.stride;
  const auto inverse_area = splat<F32x4>(1 / static_cast<float>(model.inner_area()));
  const auto mid_sum = splat<I32x4>(kMidGray * model.inner_area());
  const auto inner_sums = [&](const uint32_t* corner) {
    const auto four = [&](const uint32_t* at) {
      return load<U32x4>(at) - load<U32x4>(at + across) - load<U32x4>(at + down) +
             load<U32x4>(at + down + across);
    };
    return as<I32x4>(step == 1 ? four(corner) : even_lanes(four(corner), four(corner + 4)));
  };

  for (int x = first; x < end; x += 8) {
    const int position = 2 * (row * stride + x);
    unsigned alive = (1 << min(8, end - x)) - 1;
    if (!model.is_lbp) {
      I32x4 halves[2];
      OCELLUS_UNROLL
      for (int half = 0; half < 2; ++half) {
        const int corner = (row * step + 1) * integrals.stride + (x + 4 * half) * step + 1;
        const F32x4 mean = to_float(inner_sums(integrals.sums + corner) - mid_sum) * inverse_area;
        const F32x4 variance = to_float(inner_sums(integrals.squares + corner)) * inverse_area - mean * mean;
        halves[half] = round_to_int(sqrt(abs(variance)) * static_cast<float>(kDeviationScale));
      }
      const I16x8 eight = narrow_signed(halves[0], halves[1]);
      store(deviations + position, eight);
      alive &= lane_bits(eight >= kLeastDeviation);
    }
    *out = {position, alive};
    out += alive != 0;
  }
  return out;
}

}  // namespace ocellus::cascade

#endif
