// OpenCV's INTER_LINEAR_EXACT: bilinear, with 8-bit weights and one rounding at the end. Nothing is rounded
// between the axes, so rows are blended first, which needs no gather.
//
// A tap is (index << 9 | weight of index + 1), with weights out of 256.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {
namespace {

// Rows are blended in bands of at most this many, and this many sums, which stay in the first-level cache.
constexpr int kBandRows = 12;
constexpr int kBandSums = 8192;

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
  ColumnBlender(const int* taps, int count) : blocks_(allocate_array<Columns>((count + 15) / 16)) {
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

  void blend(const uint16_t* rows, int pitch, const Image& target) const {
    close_ ? blend<true>(rows, pitch, target) : blend<false>(rows, pitch, target);
  }

 private:
  // Up to a ratio of two, one vector holds all that four outputs need. The rows share each block's loads.
  // Blocks go from right to left, so that what the last one spills into the next row is overwritten.
  template <bool kClose>
  void blend(const uint16_t* rows, int pitch, const Image target) const {
    const uint16_t* end = rows + target.height * pitch;
    for (int x = (target.width - 1) & -16; x >= 0; x -= 16) {
      const Columns& block = blocks_[x / 16];
      I16x8 weights[4];
      U8x16 picks[4];
      int starts[4];
      OCELLUS_UNROLL
      for (int group = 0; group < 4; ++group) {
        weights[group] = block.weights[group];
        picks[group] = block.picks[group];
        starts[group] = block.offsets[4 * group];
      }
      uint8_t* out = target.data + x;
      for (const uint16_t* row = rows; row < end; row += pitch, out += target.stride) {
        const auto* bytes = reinterpret_cast<const uint8_t*>(row);
        I32x4 sums[4];
        OCELLUS_UNROLL
        for (int group = 0; group < 4; ++group) {
          I32x4 pairs;
          if constexpr (kClose) {
            pairs = as<I32x4>(swizzle(load<U8x16>(bytes + starts[group]), picks[group]));
          } else {
            OCELLUS_UNROLL
            for (int i = 0; i < 4; ++i) pairs[i] = load<int>(bytes + block.offsets[4 * group + i]);
          }
          sums[group] = dot(as<I16x8>(pairs), weights[group]) >> 16;
        }
        const I8x16 centred = narrow_signed(narrow_signed(sums[0], sums[1]), narrow_signed(sums[2], sums[3]));
        store(out, as<U8x16>(centred) ^ 128);
      }
    }
  }

  Columns* blocks_;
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
  ColumnBlender(const int* taps, int /*count*/) : taps_(taps) {}

  void blend(const uint16_t* row, int pitch, const Image& target) const {
    for (int y = 0; y < target.height; ++y, row += pitch) {
      const int* taps = taps_;
      for (uint8_t *out = target.row(y), *end = out + target.width; out < end; ++out, ++taps) {
        const uint16_t* pair = row + tap_index(*taps);
        *out = (256 * pair[0] + (pair[1] - pair[0]) * tap_weight(*taps) + 32768) >> 16;
      }
    }
  }

 private:
  const int* taps_;
};

#endif

}  // namespace

// Writes the target's rows from `first_row` to before `end_row`.
OCELLUS_EXPORT void resize_linear(const Image& source, const Image& target, const int* column_taps,
                                  const int* row_taps, int first_row, int end_row) {
  const ScratchScope scope;
  const ColumnBlender columns(column_taps, target.width);
  const int pitch = round_up(source.width, 16) + 8;
  const int band = clamp(kBandSums / pitch, 1, kBandRows);
  auto* blended = allocate_array<uint16_t>(band * pitch);
  for (int top = first_row; top < end_row; top += band) {
    const int count = min(band, end_row - top);
    for (int i = 0; i < count; ++i) {
      const int tap = row_taps[top + i];
      const int upper = tap_index(tap), lower = min(upper + 1, source.height - 1);
      blend_rows(source.row(upper), source.row(lower), tap_weight(tap), blended + i * pitch, source.width);
    }
    columns.blend(blended, pitch, target.region(0, top, target.width, count));
  }
}

}  // namespace ocellus
