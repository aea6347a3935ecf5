// Burt and Adelson, "The Laplacian Pyramid as a Compact Image Code", IEEE Trans. Communications, 1983.
//
// One Gaussian pyramid level from the one before: the 5x5 sum S, weighted 1 4 6 4 1 on each axis, at chosen
// pixels. S + 128 is at most 65,408, so all of it fits 16-bit lanes, and nothing is rounded until the end.
//
// Columns are summed first, for kept rows only, with even and odd columns in separate buffers.

#include "core/arena.h"
#include "core/border.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus {
namespace {

#if OCELLUS_SIMD

using Words = U16x8;
OCELLUS_INLINE Words each(uint16_t value) { return splat<Words>(value); }
OCELLUS_INLINE Words high_bytes(Words words) { return words >> 8; }
OCELLUS_INLINE Words pack_high_bytes(Words low, Words high) {
  return as<Words>(narrow_unsigned(as<I16x8>(low >> 8), as<I16x8>(high >> 8)));
}

#else

// Four lanes in one integer.
using Words = uint64_t;
OCELLUS_INLINE Words each(uint16_t value) { return value * Words{0x0001000100010001}; }
OCELLUS_INLINE Words high_bytes(Words words) { return words >> 8 & each(255); }
OCELLUS_INLINE Words pack_high_bytes(Words low, Words high) {
  const auto pack = [](Words words) {
    const Words bytes = high_bytes(words);
    const Words pairs = (bytes | bytes >> 8) & 0x0000FFFF0000FFFF;
    return (pairs | pairs >> 16) & UINT32_MAX;
  };
  return pack(low) | pack(high) << 32;
}

#endif

constexpr int kLanes = sizeof(Words) / 2;

OCELLUS_INLINE Words binomial(Words a, Words b, Words c, Words d, Words e) {
  return a + e + c * 6 + ((b + d) << 2);
}

// The vertical sums of one row, with two columns of border on each side.
class ColumnSums {
 public:
  ColumnSums(const Image& source, Border border, int border_value)
      : source_(source), border_(border), border_sum_(16 * border_value) {
    const int length = source.width / 2 + 4 * kLanes + 4;
    even_ = allocate_array<uint16_t>(length) + kLanes;
    odd_ = allocate_array<uint16_t>(length) + kLanes;
    constant_row_ = new_image(source.width, 1)->data;
    __builtin_memset(constant_row_, border_value, source.width);
    for (int i = 0; i < 4; ++i) {
      const int x = i < 2 ? i - 2 : source.width + i - 2;
      const int inside = border_index(x, source.width, border);
      edges_[i] = {at(x), inside < 0 ? &border_sum_ : at(inside)};
    }
  }

  // Columns x, x + 2, x + 4 and so on follow this.
  uint16_t* at(int x) const { return ((x & 1) != 0 ? odd_ : even_) + (x >> 1); }

  void sum_around(int centre) const {
    const uint8_t* rows[5];
    const bool is_inside = centre >= 2 && centre + 2 < source_.height;
    OCELLUS_UNROLL
    for (int i = 0; i < 5; ++i)
      rows[i] = is_inside ? source_.row(centre + i - 2) : row_or_border(centre + i - 2);
    auto* even = reinterpret_cast<uint8_t*>(even_);
    auto* odd = reinterpret_cast<uint8_t*>(odd_);
    // Two words a turn share the work on addresses.
    for (int x = 0, width = source_.width; x < width; x += 4 * kLanes) {
      OCELLUS_UNROLL
      for (int next = 0; next < 4 * kLanes; next += 2 * kLanes) {
        Words pairs[5];
        OCELLUS_UNROLL
        for (int i = 0; i < 5; ++i) pairs[i] = load<Words>(rows[i] + x + next);
        const Words odd_sums = binomial(high_bytes(pairs[0]), high_bytes(pairs[1]), high_bytes(pairs[2]),
                                        high_bytes(pairs[3]), high_bytes(pairs[4]));
        // Summing whole lanes gives even + 256 * odd, which spares masking each row.
        store(even + x + next, binomial(pairs[0], pairs[1], pairs[2], pairs[3], pairs[4]) - (odd_sums << 8));
        store(odd + x + next, odd_sums);
      }
    }
    OCELLUS_UNROLL
    for (const Edge& edge : edges_) *edge.outside = *edge.stand_in;
  }

 private:
  OCELLUS_COLD const uint8_t* row_or_border(int y) const {
    const int inside = border_index(y, source_.height, border_);
    return inside < 0 ? constant_row_ : source_.row(inside);
  }

  struct Edge {
    uint16_t* outside;
    const uint16_t* stand_in;
  };

  Image source_;
  Border border_;
  uint16_t border_sum_;
  uint16_t* even_;
  uint16_t* odd_;
  uint8_t* constant_row_;
  Edge edges_[4];
};

// S for every other column, from the sums two columns and one column to the left of the first.
OCELLUS_INLINE Words sum_across(const uint16_t* two_left, const uint16_t* one_left) {
  return binomial(load<Words>(two_left), load<Words>(one_left), load<Words>(two_left + 1),
                  load<Words>(one_left + 1), load<Words>(two_left + 2));
}

}  // namespace

// Output (x, y) is (S(2x + left, 2y + top) + rounding) >> 8, for y from `first_row` to before `end_row`.
OCELLUS_EXPORT void pyr_down(const Image& source, const Image& target, int left, int top, int rounding,
                             Border border, int border_value, int first_row, int end_row) {
  const ScratchScope scope;
  const ColumnSums sums(source, border, border_value);
  const Words bias = each(rounding);
  for (int y = first_row; y < end_row; ++y) {
    sums.sum_around(2 * y + top);
    const uint16_t* two_left = sums.at(left - 2);
    const uint16_t* one_left = sums.at(left - 1);
    uint8_t* out = target.row(y);
    for (const uint8_t* end = out + target.width; out < end; out += 2 * kLanes) {
      store(out, pack_high_bytes(sum_across(two_left, one_left) + bias,
                                 sum_across(two_left + kLanes, one_left + kLanes) + bias));
      two_left += 2 * kLanes;
      one_left += 2 * kLanes;
    }
  }
}

// Output (x, y) is S(columns[x], rows[y]) >> 8, for y from `first_row` to before `end_row`.
OCELLUS_EXPORT void pyramid_sample(const Image& source, const Image& target, const int* columns,
                                   const int* rows, Border border, int border_value, int first_row,
                                   int end_row) {
  const ScratchScope scope;
  const ColumnSums sums(source, border, border_value);
  uint8_t* blurred = new_image(source.width, 1)->data;
  for (int y = first_row; y < end_row; ++y) {
    sums.sum_around(rows[y]);
    for (int x = 0; x < source.width; x += 2 * kLanes) {
      const Words even = sum_across(sums.at(x - 2), sums.at(x - 1));
      const Words odd = sum_across(sums.at(x - 1), sums.at(x));
      store(blurred + x, high_bytes(even) | (odd & each(0xFF00)));
    }
    uint8_t* out = target.row(y);
    for (int x = 0, width = target.width; x < width; ++x) out[x] = blurred[columns[x]];
  }
}

}  // namespace ocellus
