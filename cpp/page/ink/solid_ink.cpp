// Tells solid ink from shadow. Both are dark and wide, but ink starts abruptly, is darker or lies within the
// page, and has no print that is darker still.
//
// A cell starts an area if its level is under `ratio` of its brightest neighbour's. The area floods the four
// neighbours of each of its cells that start one too, or that are at most 1.25 v + 4 for that cell's level v
// and under `ratio` + 0.15 of the paper that it was reached from. Seeds are taken in raster order.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {
namespace {

// In cells. The gaps between light letters on a dark band look like small areas with print.
constexpr int kMinPrintedArea = 1000;
// A grey level. What is darker is not taken for paper in shadow.
constexpr int kMinShadedPaper = 40;
// An area may rise by this share of the paper's level above the ratio at which it starts.
constexpr double kRise = 0.15;

// For each level v, the least level that is not under `ratio` * v.
const uint8_t* limits_of(double ratio) {
  auto* limits = allocate_array<uint8_t>(256);
  for (int v = 0; v < 256; ++v) limits[v] = static_cast<uint8_t>(__builtin_ceil(ratio * v));
  return limits;
}

// Whether one in a hundred of an area's cells is clearly darker than its lowest level.
bool has_print(const int* members, int count, const uint8_t* levels, const uint8_t* cells) {
  if (count < kMinPrintedArea) return false;
  int lowest = 255;
  int printed = 0;
  for (int i = 0; i < count; ++i) lowest = min<int>(lowest, levels[members[i]]);
  for (int i = 0; i < count; ++i) printed += 4 * (cells[members[i]] + 6) < 3 * lowest ? 1 : 0;
  return 100 * printed > count;
}

}  // namespace

// Gives areas of ink in `paper` the level of the paper around them. `brightest` holds each cell's brightest
// neighbour, and `cells` its level before the print was wiped off; both are packed as `paper`, a whole image.
// Ink has at most `share` of the image, and an area that reaches the border counts as all of it.
OCELLUS_EXPORT void page_lift_solid_ink(const Image& paper, const uint8_t* brightest, const uint8_t* cells,
                                        double ratio, double share) {
  const ScratchScope scratch;
  const int width = paper.width;
  const int area = width * paper.height;
  uint8_t* levels = paper.data;
  const uint8_t* start_limits = limits_of(ratio);
  const uint8_t* flood_limits = limits_of(ratio + kRise);
  int* members = allocate_array<int>(area);
  // For each cell that has been reached, the level of the paper that it was reached from.
  auto* around = allocate_zeros<uint8_t>(area);
  const auto starts_area = [=](int i) { return levels[i] < start_limits[brightest[i]]; };

  for (int seed = 0; seed < area; ++seed) {
    if (!starts_area(seed) || around[seed] != 0) continue;
    int count = 0;
    const auto reach = [&](int i, int from) {
      if (around[i] != 0) return;
      const int limit = flood_limits[around[from]];
      if (starts_area(i)) {
        // A mark within a shadow is an area of its own, or it would be dropped with the shadow.
        if (brightest[i] > kMinShadedPaper && brightest[i] < limit) return;
        around[i] = brightest[i];
      } else {
        if (4 * levels[i] > 5 * levels[from] + 16 || levels[i] >= limit) return;
        around[i] = around[from];
      }
      members[count++] = i;
    };
    reach(seed, seed);
    bool is_open = false;
    for (int next = 0; next < count; ++next) {
      const int at = members[next];
      const int x = at % width;
      if (x > 0) reach(at - 1, at);
      if (x < width - 1) reach(at + 1, at);
      if (at >= width) reach(at - width, at);
      if (at < area - width) reach(at + width, at);
      is_open = is_open || x == 0 || x == width - 1 || at < width || at >= area - width;
    }
    if ((is_open ? area : count) > share * area || has_print(members, count, levels, cells)) continue;
    for (int next = 0; next < count; ++next) levels[members[next]] = around[members[next]];
  }
}

}  // namespace ocellus
