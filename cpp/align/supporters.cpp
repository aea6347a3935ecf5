// A match of two oriented features implies a similarity. Another match supports it if that one lies nearby,
// turns and scales much as it does, and lands where the similarity puts it. All is in single precision.

#include "core/export.h"
#include "core/simd.h"

namespace ocellus {

// Four matches from (x, y) to (u, v), with the cosine and sine of each one's turn, and its change of scale.
// Unused lanes have a zoom of zero.
OCELLUS_SHARED struct MatchGroup {
  float x[4], y[4], u[4], v[4], cos[4], sin[4], zoom[4];
};

namespace {

// In pixels. A supporter lies within the first, in one view at least. Within the second it is the same
// corner, found at another level.
constexpr float kNeighbourhood = 100, kSameCorner = 3;
// These allow for perspective and for ORB's own errors: turns that differ by 30 degrees, zooms that differ by
// a factor of 1.5, and a miss of a third of the distance, or of 2 pixels.
constexpr float kMinCosine = 0.87F, kMaxZoomRatio = 1.4918247F;
constexpr float kSquaredMissShare = 0.1F, kSquaredMiss = 4;

}  // namespace

// Returns how many matches support number `match`. Unless `supporters` is null, it gets their numbers in
// order.
OCELLUS_EXPORT int align_supporters(const MatchGroup* groups, int group_count, int match, int* supporters) {
  const MatchGroup& own = groups[match / 4];
  const int lane = match % 4;
  const float x = own.x[lane], y = own.y[lane], u = own.u[lane], v = own.v[lane];
  const float cos = own.cos[lane], sin = own.sin[lane], zoom = own.zoom[lane];
  const float a = zoom * cos, b = zoom * sin, reach = kNeighbourhood / min(1.F, zoom);
  int count = 0;
  for (int group = 0; group < group_count; ++group) {
    const MatchGroup& other = groups[group];
    const F32x4 across = load<F32x4>(other.x) - x, down = load<F32x4>(other.y) - y;
    const F32x4 apart = across * across + down * down;
    const I32x4 is_near = as<I32x4>((apart <= reach * reach) & (apart >= kSameCorner * kSameCorner));
    if (!any(is_near)) continue;
    const F32x4 miss_x = a * across - b * down - (load<F32x4>(other.u) - u);
    const F32x4 miss_y = b * across + a * down - (load<F32x4>(other.v) - v);
    const F32x4 other_zoom = load<F32x4>(other.zoom);
    const I32x4 supports =
        is_near & as<I32x4>((cos * load<F32x4>(other.cos) + sin * load<F32x4>(other.sin) > kMinCosine) &
                            (other_zoom < kMaxZoomRatio * zoom) & (kMaxZoomRatio * other_zoom > zoom) &
                            (miss_x * miss_x + miss_y * miss_y <
                             kSquaredMissShare * zoom * zoom * apart + kSquaredMiss));
    for (int i = 0, next = count; supporters && i < 4; ++i) {
      if (supports[i]) supporters[next++] = 4 * group + i;
    }
    count -= sum_of_four(supports);
  }
  return count;
}

}  // namespace ocellus
