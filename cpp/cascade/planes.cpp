// A deviation is 256 sqrt(Q / A - (S / A)^2) over centred pixels, at most 32,640. Both terms are at most 2^14
// and take nine f32 roundings between them, so the variance is within 0.01. From 10 grey levels up, that
// moves the result by under 0.14, and rounding it adds 0.5.

#include "cascade/planes.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::cascade {
namespace {

#if OCELLUS_SIMD

OCELLUS_INLINE U32x4 even_lanes(U32x4 a, U32x4 b) { return __builtin_shufflevector(a, b, 0, 2, 4, 6); }

OCELLUS_INLINE U32x4 odd_lanes(U32x4 a, U32x4 b) { return __builtin_shufflevector(a, b, 1, 3, 5, 7); }

OCELLUS_INLINE U16x8 low_halves(U32x4 a, U32x4 b) {
  return __builtin_shufflevector(as<U16x8>(a), as<U16x8>(b), 0, 2, 4, 6, 8, 10, 12, 14);
}

OCELLUS_INLINE U16x8 high_halves(U32x4 a, U32x4 b) {
  return __builtin_shufflevector(as<U16x8>(a), as<U16x8>(b), 1, 3, 5, 7, 9, 11, 13, 15);
}

// `second` leads from the first eight of sixteen items to the rest, and `coarse`, unless it is 0, from the
// fine image to the coarse one. Both are in bytes.
OCELLUS_APART void narrow_row(const uint32_t* row, int count, int step, char* out, int second, int coarse,
                              int shift) {
  const int advance = step == 2 ? 16 : 32;
  // A shift by a variable would be three instructions.
  const auto lift = splat<U32x4>(opaque(65536U >> shift));
  for (const uint32_t* end = row + count; row < end; row += 16, out += advance) {
    U32x4 words[4];
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) words[i] = load<U32x4>(row + 4 * i);
    if (step == 2) {
      const auto [a, b, c, d] = words;
      words[0] = even_lanes(a, b);
      words[1] = even_lanes(c, d);
      words[2] = odd_lanes(a, b);
      words[3] = odd_lanes(c, d);
    }
    store(out, low_halves(words[0], words[1]));
    store(out + second, low_halves(words[2], words[3]));
    if (coarse == 0) continue;
    store(out + coarse, high_halves(words[0] * lift, words[1] * lift));
    store(out + coarse + second, high_halves(words[2] * lift, words[3] * lift));
  }
}

// For each of `count` windows, and up to three more: the sum of its rectangle, whose top left is at `corner`.
OCELLUS_APART void sum_rects(const uint32_t* corner, int across, int down, int step, int count, U32x4* out) {
  const auto four = [&](const uint32_t* at) {
    return load<U32x4>(at) - load<U32x4>(at + across) - load<U32x4>(at + down) +
           load<U32x4>(at + down + across);
  };
  const uint32_t* end = corner + count * step;
  if (step == 1) {
    for (; corner < end; corner += 4) *out++ = four(corner);
  } else {
    for (; corner < end; corner += 8) *out++ = even_lanes(four(corner), four(corner + 4));
  }
}

OCELLUS_INLINE void store_eight(char* to, I32x4 low, I32x4 high) { store(to, narrow_signed(low, high)); }

#else

// Only Haar cascades come here, so there is always a coarse image.
OCELLUS_APART void narrow_row(const uint32_t* row, int count, int step, char* out, int second, int coarse,
                              int shift) {
  const int next = step == 2 ? second : kLaneBytes;
  for (const uint32_t* end = row + count; row < end;
       row += 2, out += step == 2 ? kLaneBytes : 2 * kLaneBytes) {
    const uint32_t even = row[0], odd = row[1];
    store(out, even << kFractionBits);
    store(out + next, odd << kFractionBits);
    store(out + coarse, even >> shift << kFractionBits);
    store(out + coarse + next, odd >> shift << kFractionBits);
  }
}

OCELLUS_APART void sum_rects(const uint32_t* corner, int across, int down, int step, int count, U32x4* out) {
  for (int i = 0; i < count; ++i, corner += step) {
    store(reinterpret_cast<uint32_t*>(out) + i,
          corner[0] - corner[across] - corner[down] + corner[down + across]);
  }
}

OCELLUS_INLINE void store_eight(char* to, I32x4 low, I32x4 high) {
  store(to, low);
  store(to + sizeof low, high);
}

#endif

unsigned first_lanes(int count) { return (1U << clamp(count, 0, kLanes)) - 1; }

}  // namespace

PlaneLayout::PlaneLayout(const Model& model, const Layout& integrals, int window_step)
    : step(window_step),
      stride(integrals.stride / step),
      plane_size((integrals.rows + step) / step * stride) {
  // The strongest usual feature sets the centre ninth of the window against the rest.
  while (model.width * model.height * 227 >> coarse_shift > 32700) ++coarse_shift;
}

Planes::Planes(const Model& cascade, const PlaneLayout& shape, const Integrals& source)
    : model(cascade), layout(shape), integrals(source) {
  const int image_bytes = kLaneBytes * (integrals.plane_words + integrals.stride);
  data = allocate_array<char>(image_bytes * (model.is_lbp ? 1 : 2 + 2 * model.has_tilted) + 32);
  deviations = allocate_array<char>(model.is_lbp ? 0 : image_bytes);
}

void Planes::compute(int width, int rows) {
  const int step = layout.step;
  const int second = step == 2 ? kLaneBytes * layout.plane_size : 16;
  const int coarse = model.is_lbp ? 0 : layout.offset({}, false, true);
  for (int is_tilted = 0; is_tilted <= model.has_tilted; ++is_tilted) {
    for (int y = 0; y <= rows; ++y) {
      const uint32_t* row = integrals.sums + is_tilted * integrals.plane_words + y * integrals.stride;
      narrow_row(row, width + 1, step, data + layout.offset({0, y}, is_tilted, false), second, coarse,
                 layout.coarse_shift);
    }
  }
}

Bundle* Planes::start_row(int row, int first, int count, Bundle* out) const {
  const int step = layout.step;
  int position = kLaneBytes * (row * layout.stride + first);
  if (model.is_lbp) {
    for (; count > 0; count -= kLanes, position += sizeof(Lanes)) *out++ = {position, first_lanes(count)};
    return out;
  }

  // The windows' sums of pixels, then their sums of squares.
  U32x4 sums[2 * kMaxColumns / 4];
  const int corner = (row * step + 1) * integrals.stride + first * step + 1;
  const int across = model.width - 2, down = model.height - 2, shift = integrals.cell_shift;
  sum_rects(integrals.sums + corner, across, down * integrals.stride, step, round_up(count, 8), sums);
  sum_rects(integrals.squares_at(first * step, row * step), across >> shift,
            (down >> shift) * integrals.stride, step >> shift, round_up(count, 8), sums + kMaxColumns / 4);
  const auto mid_sum = splat<U32x4>(static_cast<uint32_t>(kMidGray * model.inner_area()));
  const float inverse_area = 1 / static_cast<float>(model.inner_area());
  const auto mean_scale = splat<F32x4>(inverse_area * kDeviationScale);
  const auto square_scale = splat<F32x4>(inverse_area * kDeviationScale * kDeviationScale);
  char* const plane = deviations;
  for (const U32x4* sum = sums; count > 0; sum += 2) {
    const auto four = [&](int i) {
      const F32x4 mean = to_float(as<I32x4>(sum[i] - mid_sum)) * mean_scale;
      return round_to_int(
          sqrt(abs(to_float(as<I32x4>(sum[i + kMaxColumns / 4])) * square_scale - mean * mean)));
    };
    store_eight(plane + position, four(0), four(1));
    for (int lane = 0; lane < 8; lane += kLanes, count -= kLanes, position += sizeof(Lanes)) {
      const unsigned alive =
          bits_below(each(kLeastDeviation - 1), load<Lanes>(plane + position)) & first_lanes(count);
      *out = {position, alive};
      out += alive != 0;
    }
  }
  return out;
}

}  // namespace ocellus::cascade
