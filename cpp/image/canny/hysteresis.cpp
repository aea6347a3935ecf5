// Canny's last step: a weak pixel becomes strong if any of its eight neighbours is, and the strong are edges.
//
// One scan finds the weak pixels beside strong ones, and a flood goes on from those. A pixel joins the flood
// only as it turns strong, which it does once, so the time is linear on any image.

#include "core/arena.h"
#include "image/canny/marks.h"
#include "image/lanes.h"

namespace ocellus {
namespace {

// Pixels that have turned strong, and whose neighbours are yet to be seen.
using Flood = List<uint8_t*>;

template <class Visit>
OCELLUS_INLINE void for_neighbours(uint8_t* pixel, int stride, Visit visit) {
  OCELLUS_UNROLL
  for (int i = 0; i < 9; ++i)
    if (i != 4) visit(pixel - 1 + (i / 3 - 1) * stride + i % 3);
}

// Bit i says whether pixel i of a vector is weak, and has a strong neighbour.
OCELLUS_INLINE unsigned seeds_at(uint8_t* pixels, int stride) {
  const auto marks = load<Bytes>(pixels);
  if (!OCELLUS_SIMD && load<uint8_t>(pixels) != kWeak) return 0;
  Bytes around{};
  for_neighbours(pixels, stride, [&around](const uint8_t* neighbour) { around |= load<Bytes>(neighbour); });
  const auto are_seeds = ((marks + marks) & around) == kStrong;
#if OCELLUS_SIMD
  return lane_bits(as<I8x16>(are_seeds));
#else
  return are_seeds ? 1 : 0;
#endif
}

}  // namespace

OCELLUS_EXPORT void* canny_new_flood() { return &Flood::create(); }

// Adds to the flood the seeds in these rows of a finished map.
OCELLUS_EXPORT void canny_seed(const Image& map, void* pending, int first_row, int end_row) {
  auto& flood = *static_cast<Flood*>(pending);
  const int stride = map.stride;
  const uint8_t* end = marks_of_row(map, end_row);
  for (uint8_t* pixels = marks_of_row(map, first_row); pixels < end; pixels += kByteLanes) {
    for (unsigned seeds = seeds_at(pixels, stride); seeds != 0; seeds &= seeds - 1) {
      uint8_t* seed = pixels + __builtin_ctz(seeds);
      *seed = kStrong;
      flood.push(seed);
    }
  }
}

// Takes up to `limit` pixels from the flood, and returns whether any are left.
OCELLUS_EXPORT bool canny_spread(const Image& map, void* pending, int limit) {
  auto& kept = *static_cast<Flood*>(pending);
  Flood flood = kept;
  const int stride = map.stride;
  for (; flood.count > 0 && limit > 0; --limit) {
    flood.reserve(8);
    // No branch depends on a mark, since none could be predicted.
    for_neighbours(flood.items[--flood.count], stride, [&flood](uint8_t* neighbour) {
      const int is_weak = *neighbour & kWeak;
      *neighbour += is_weak;
      flood.items[flood.count] = neighbour;
      flood.count += is_weak;
    });
  }
  kept = flood;
  return flood.count > 0;
}

// Writes 255 for the strong pixels of these rows, and 0 for the rest.
OCELLUS_EXPORT void canny_edges(const Image& map, const Image& target, int first_row, int end_row) {
  const int width = target.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* marks = marks_of_row(map, y);
    uint8_t* to = target.row(y);
    for (int x = 0; x < width; x += kByteLanes)
      store<Bytes>(to + x, load<Bytes>(marks + x) == kStrong ? splat<Bytes, uint8_t>(255) : Bytes{});
  }
}

}  // namespace ocellus
