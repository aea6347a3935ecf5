// OpenCV's INTER_LINEAR_EXACT: bilinear, with 8-bit weights and one rounding at the end. Nothing is rounded
// between the axes, so rows are blended first, which needs no gather.
//
// A tap is (index << 9 | weight of index + 1), with weights out of 256.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {
namespace {

OCELLUS_INLINE int tap_index(int tap) { return tap >> 9; }
OCELLUS_INLINE int tap_weight(int tap) { return tap & 511; }

#if OCELLUS_SIMD

// A blended row is at most 65,280. This adds the rounding and recentres it for the signed dot product.
constexpr uint16_t kBias = 128 + 32768;

void blend_rows(const uint8_t* upper, const uint8_t* lower, int weight, uint16_t* blended, int count) {
  const auto lower_weight = static_cast<uint16_t>(weight);
  const auto upper_weight = static_cast<uint16_t>(256 - weight);
  for (int x = 0; x < count; x += 16) {
    OCELLUS_UNROLL
    for (int i = 0; i < 16; i += 8) {
      store(blended + x + i,
            load_widened(upper + x + i) * upper_weight + load_widened(lower + x + i) * lower_weight + kBias);
    }
  }
}

// Sixteen outputs, as four groups of four.
struct Columns {
  I16x8 weights[4];
  U8x16 picks[4];
  int offsets[16];
};

class ColumnBlender {
 public:
  ColumnBlender(const int* taps, int count)
      : blocks_(allocate_array<Columns>((count + 15) / 16)), count_(count) {
    for (int x = 0; x < round_up(count, 16); x += 4) {
      Columns& block = blocks_[x / 16];
      I32x4 group;
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) group[i] = taps[min(x + i, count - 1)];
      const I32x4 weights = group & 511;
      const I32x4 offsets = (group >> 9) * 2;
      block.weights[x / 4 % 4] = as<I16x8>(weights << 16 | (256 - weights));
      block.picks[x / 4 % 4] = as<U8x16>(as<U32x4>(offsets - offsets[0]) * 0x01010101 + 0x03020100);
      store(block.offsets + x % 16, offsets);
      close_ = close_ && offsets[3] - offsets[0] <= 12;
    }
  }

  void blend(const uint16_t* row, uint8_t* out) const {
    close_ ? blend<true>(row, out) : blend<false>(row, out);
  }

 private:
  // Up to a ratio of two, one vector holds all that four outputs need.
  template <bool kClose>
  void blend(const uint16_t* row, uint8_t* out) const {
    const auto* bytes = reinterpret_cast<const uint8_t*>(row);
    const uint8_t* end = out + count_;
    for (const Columns* block = blocks_; out < end; out += 16, ++block) {
      I32x4 sums[4];
      OCELLUS_UNROLL
      for (int group = 0; group < 4; ++group) {
        const int* offsets = block->offsets + 4 * group;
        I32x4 pairs;
        if constexpr (kClose) {
          pairs = as<I32x4>(swizzle(load<U8x16>(bytes + offsets[0]), block->picks[group]));
        } else {
          OCELLUS_UNROLL
          for (int i = 0; i < 4; ++i) pairs[i] = load<int>(bytes + offsets[i]);
        }
        sums[group] = dot(as<I16x8>(pairs), block->weights[group]) >> 16;
      }
      const I8x16 centred = narrow_signed(narrow_signed(sums[0], sums[1]), narrow_signed(sums[2], sums[3]));
      store(out, as<U8x16>(centred) ^ 128);
    }
  }

  Columns* blocks_;
  int count_;
  bool close_ = true;
};

#else

// Four 16-bit lanes in a 64-bit word.
void blend_rows(const uint8_t* upper, const uint8_t* lower, int weight, uint16_t* blended, int count) {
  const auto widen = [](const uint8_t* bytes) {
    const uint64_t four = load<uint32_t>(bytes);
    const uint64_t pairs = (four | four << 16) & 0x0000FFFF0000FFFF;
    return (pairs | pairs << 8) & 0x00FF00FF00FF00FF;
  };
  for (int x = 0; x < count; x += 4) {
    store(blended + x, widen(upper + x) * (256 - weight) + widen(lower + x) * weight);
  }
}

class ColumnBlender {
 public:
  ColumnBlender(const int* taps, int count) : taps_(taps), count_(count) {}

  void blend(const uint16_t* row, uint8_t* out) const {
    const int* taps = taps_;
    for (const uint8_t* end = out + count_; out < end; ++out, ++taps) {
      const uint16_t* pair = row + tap_index(*taps);
      *out = (256 * pair[0] + (pair[1] - pair[0]) * tap_weight(*taps) + 32768) >> 16;
    }
  }

 private:
  const int* taps_;
  int count_;
};

#endif

}  // namespace

// Writes the target's rows from `first_row` to before `end_row`.
OCELLUS_EXPORT void resize_linear(const Image& source, const Image& target, const int* column_taps,
                                  const int* row_taps, int first_row, int end_row) {
  const ScratchScope scope;
  const ColumnBlender columns(column_taps, target.width);
  auto* blended = allocate_array<uint16_t>(round_up(source.width, 16) + 8);
  for (int y = first_row; y < end_row; ++y) {
    const int upper = tap_index(row_taps[y]);
    const int lower = min(upper + 1, source.height - 1);
    blend_rows(source.row(upper), source.row(lower), tap_weight(row_taps[y]), blended, source.width);
    columns.blend(blended, target.row(y));
  }
}

}  // namespace ocellus
