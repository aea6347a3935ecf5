// OpenCV's INTER_NEAREST: along each axis, the target's pixel i is the source's pixel floor(i * step), where
// step is the ratio of the lengths, in double precision.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {
namespace {

double step_of(int source_length, int target_length) {
  return 1 / (static_cast<double>(target_length) / source_length);
}

int nearest(int index, double step, int length) { return min(static_cast<int>(index * step), length - 1); }

}  // namespace

// Writes the target's rows from `first_row` to before `end_row`.
OCELLUS_EXPORT void resize_nearest(const Image& source, const Image& target, int first_row, int end_row) {
  const ScratchScope scratch;
  const int width = target.width, count = round_up(width, 8);
  const double across = step_of(source.width, width), down = step_of(source.height, target.height);
  auto* columns = allocate_array<int>(count);
  for (int x = 0; x < count; ++x) columns[x] = nearest(x, across, source.width);
#if OCELLUS_SIMD
  // Up to a ratio of two, one vector holds all that eight pixels need.
  const bool is_close = across <= 2;
  auto* picks = allocate_zeros<uint8_t>(count + 8);
  for (int x = 0; x < count; ++x) picks[x] = columns[x] - columns[x & ~7];
#endif
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* from = source.row(nearest(y, down, source.height));
    uint8_t* to = target.row(y);
    int x = 0;
#if OCELLUS_SIMD
    for (; is_close && x < width; x += 8)
      store(to + x, as<U64x2>(swizzle(load<U8x16>(from + columns[x]), load<U8x16>(picks + x)))[0]);
#endif
    for (; x < width; x += 4) {
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) (to + x)[i] = from[(columns + x)[i]];
    }
  }
}

}  // namespace ocellus
