// sums(X, Y) adds up the pixels with x < X and y < Y, and tilted(X, Y) those with |x - X + 1| < Y - y.
//
// Each row of the latter is a difference of two prefix sums, whose ends move one column a row. So tilted is
// a running total along one diagonal less one along the other. Where a diagonal enters the band its total
// starts from zero: that is off by a constant, which cancels, as a rectangle has two corners on each.

#include "cascade/integrals.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::cascade {
namespace {

// Room before a plane, so that column 1, where rows are written from, is aligned.
constexpr int kLead = 3;
// A band of about this many pixels stays in the second-level cache.
constexpr int kBandPixels = 1 << 17;

#if OCELLUS_SIMD

OCELLUS_INLINE I16x8 prefix_sums(I16x8 v, I16x8 last_of_low_half) {
  v += as<I16x8>(as<U64x2>(v) << 16);
  v += as<I16x8>(as<U64x2>(v) << 32);
  return v + as<I16x8>(swizzle(as<U8x16>(v), as<U8x16>(last_of_low_half)));
}

OCELLUS_INLINE U32x4 last_lane(U32x4 v) { return __builtin_shufflevector(v, v, 3, 3, 3, 3); }

// `out` and `above` are at column 1.
void add_row(const uint8_t* pixels, int count, int centre, const uint32_t* above, uint32_t* out) {
  const auto centres = splat<I16x8>(static_cast<int16_t>(centre));
  const I16x8 last_of_low_half = {-1, -1, -1, -1, 0x0706, 0x0706, 0x0706, 0x0706};
  U32x4 carry = {};
  for (int x = 0; x < count; x += 8) {
    const I16x8 sums = prefix_sums(as<I16x8>(load_widened(pixels + x)) - centres, last_of_low_half);
    const U32x4 low = as<U32x4>(widen_low(sums)) + carry;
    const U32x4 high = as<U32x4>(widen_high(sums)) + carry;
    store(out + x, low + load<U32x4>(above + x));
    store(out + x + 4, high + load<U32x4>(above + x + 4));
    carry = last_lane(high);
  }
}

OCELLUS_INLINE U32x4 prefix_sums(U32x4 v, U32x4 last_of_low_half) {
  v += as<U32x4>(as<U64x2>(v) << 32);
  return v + as<U32x4>(swizzle(as<U8x16>(v), as<U8x16>(last_of_low_half)));
}

// Adds `count` cells, of which `four(x, half)` gives the sums of four, from x + 4 * half on.
template <class Four>
OCELLUS_INLINE void add_cells(int count, const uint32_t* above, uint32_t* out, Four four) {
  const U32x4 last_of_low_half = {~0U, ~0U, 0x07060504, 0x07060504};
  U32x4 carry = {};
  for (int x = 0; x < count; x += 8) {
    const U32x4 low = prefix_sums(four(x, 0), last_of_low_half) + carry;
    const U32x4 high = prefix_sums(four(x, 1), last_of_low_half) + last_lane(low);
    store(out + x, low + load<U32x4>(above + x));
    store(out + x + 4, high + load<U32x4>(above + x + 4));
    carry = last_lane(high);
  }
}

// `below` is the second row of cells of 2 x 2 pixels, or null where a cell is one pixel.
void add_row_of_squares(const uint8_t* pixels, const uint8_t* below, int count, const uint32_t* above,
                        uint32_t* out) {
  const auto centred = [](const uint8_t* from) { return as<I16x8>(load_widened(from)) - kMidGray; };
  if (below == nullptr) {
    add_cells(count, above, out, [=](int x, int half) {
      const auto squares = as<U16x8>(centred(pixels + x) * centred(pixels + x));
      return half ? widen_high(squares) : widen_low(squares);
    });
  } else {
    add_cells(count, above, out, [=](int x, int half) {
      const I16x8 upper = centred(pixels + 2 * x + 8 * half), lower = centred(below + 2 * x + 8 * half);
      return as<U32x4>(dot(upper, upper) + dot(lower, lower));
    });
  }
}

#else

void add_row(const uint8_t* pixels, int count, int centre, const uint32_t* above, uint32_t* out) {
  uint32_t sum = 0;
  for (int x = 0; x < count; ++x) {
    sum += pixels[x] - centre;
    out[x] = above[x] + sum;
  }
}

void add_row_of_squares(const uint8_t* pixels, const uint8_t* below, int count, const uint32_t* above,
                        uint32_t* out) {
  const auto square = [](int pixel) { return (pixel - kMidGray) * (pixel - kMidGray); };
  uint32_t sum = 0;
  for (int x = 0; x < count; ++x) {
    sum += below == nullptr ? square(pixels[x])
                            : square(pixels[2 * x]) + square(pixels[2 * x + 1]) + square(below[2 * x]) +
                                  square(below[2 * x + 1]);
    out[x] = above[x] + sum;
  }
}

#endif

// All are at column 0. `rising` and `falling` hold the totals of the diagonals through this row.
void add_tilted_row(const uint32_t* above, const uint32_t* sums, int count, uint32_t* rising,
                    uint32_t* falling, uint32_t* out) {
  for (int x = 0; x <= count; x += 4) {
    const auto prefix = [&](int end) { return load<U32x4>(sums + end) - load<U32x4>(above + end); };
    const U32x4 up = load<U32x4>(rising + x) + prefix(x);
    // Column -1 is padding, and only adds to the constant of a diagonal that starts here.
    const U32x4 down = load<U32x4>(falling + x) + prefix(x - 1);
    store(out + x, up - down);
    store(rising + x, up);
    store(falling + x, down);
  }
}

}  // namespace

// An odd number of cache lines a row spreads a window over all of the cache's sets.
Layout::Layout(const Model& model, int max_width)
    : rows(model.height + 2 * max(model.height, kBandPixels / 2 / max_width)),
      stride(round_up(max_width + 16, 32) + 16),
      plane_words(stride * (rows + 1)) {}

Integrals::Integrals(const Model& model, const Layout& layout, int step)
    : Layout(layout), cell_shift(step == 2 && (model.width | model.height) % 2 == 0) {
  const int planes = model.is_lbp ? 1 : 2 + model.has_tilted;
  sums = allocate_array<uint32_t>(planes * plane_words + kLead) + kLead;
  squares = model.is_lbp ? nullptr : sums + (planes - 1) * plane_words;
  tilted = model.has_tilted ? sums + plane_words : nullptr;
}

void Integrals::compute(const Image& band) {
  const int width = band.width, height = band.height;
  const size_t row_bytes = (width + 1) * sizeof *sums;
  __builtin_memset(sums, 0, row_bytes);
  for (int y = 0; y < height; ++y) {
    const int above = y * stride + 1;
    const int row = above + stride;
    sums[row - 1] = 0;
    add_row(band.row(y), width, squares ? 0 : kMidGray, sums + above, sums + row);
  }
  if (squares) {
    __builtin_memset(squares, 0, row_bytes);
    uint32_t* above = squares + 1;
    for (int y = 1; y + cell_shift < height - 1; y += 1 + cell_shift, above += stride) {
      above[stride - 1] = 0;
      add_row_of_squares(band.row(y) + 1, cell_shift ? band.row(y + 1) + 1 : nullptr,
                         (width - 2) / (1 + cell_shift), above, above + stride);
    }
  }
  if (!tilted) return;

  const ScratchScope scope;
  auto* rising = allocate_zeros<uint32_t>(2 * (stride + height));
  uint32_t* falling = rising + stride + 2 * height;
  __builtin_memset(tilted, 0, row_bytes);
  for (int y = 1; y <= height; ++y) {
    const uint32_t* row = sums + y * stride;
    add_tilted_row(row - stride, row, width, rising + y, falling - y, tilted + y * stride);
  }
}

}  // namespace ocellus::cascade
