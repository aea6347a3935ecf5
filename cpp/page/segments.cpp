// Straight runs of edge pixels, and the support that edges give a line. Pixels of like direction grow into
// segments, as in von Gioi, Jakubowicz, Morel and Randall, "LSD: a line segment detector" (2012). An edge
// whose gradient is g is trusted by g g / (g g + s s), for the gradient s of a step that counts as a half.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

// The gradient that a step of one level gives in edges.cpp.
OCELLUS_SHARED constexpr int kEdgeLevel = 24;
// A segment is so many numbers: the sums of 1, x, y, xx, xy, yy and trust over its pixels.
OCELLUS_SHARED constexpr int kSegmentSums = 7;

namespace {

constexpr int kMinSegment = 5;
// The squared cosine of 25 degrees, by which a gradient may differ from its line's normal.
constexpr float kAligned = 0.82F;
// That of 18 degrees, for a growing segment, which must not follow an edge round a bend.
constexpr float kStraight = 0.9F;
// In levels. Support saturates just above noise, since a page's edge is often fainter than its print. The
// roughness beside the line adds to this, so that texture supports no line.
constexpr float kFaintStep = 2;
// A segment's weight saturates later, so that the grain of a desk does not crowd out a short side.
constexpr float kStrongStep = 14;
// Beyond the image nothing speaks for a line or against it.
constexpr float kUnseenSupport = 0.35F;
// In levels, so that one edge that crosses a line does not make it rough.
constexpr int kMostRoughness = 20;

struct Gradient {
  float x, y;
  float squared() const { return x * x + y * y; }
};

// The two planes that `page_edges` returns.
struct Edges {
  const int16_t* across;
  int area;
  Gradient at(int i) const { return {static_cast<float>(across[i]), static_cast<float>(across[area + i])}; }
};

float trust(float squared, float levels) {
  return squared / (squared + levels * levels * kEdgeLevel * kEdgeLevel);
}

int nearest(float value) { return static_cast<int>(__builtin_floorf(value + 0.5F)); }

// Takes the free pixels that follow on from `members[0]` into `members`, and returns how many that holds.
int grow(Edges edges, int width, uint8_t* is_free, int* members) {
  Gradient normal = {};
  int count = 1;
  is_free[members[0]] = 0;
  for (int next = 0; next < count; ++next) {
    const int at = members[next];
    const Gradient own = edges.at(at);
    const float scale = 1 / __builtin_sqrtf(own.squared());
    normal = {normal.x + own.x * scale, normal.y + own.y * scale};
    // A bit for each free neighbour, a byte to a column. Testing them one by one mispredicts too often.
    uint32_t free = 0;
    for (int row = 0; row < 3; ++row) free |= load<uint32_t>(is_free + at + (row - 1) * width - 1) << row;
    for (free &= 0xFFFFFF; free != 0; free &= free - 1) {
      const int bit = __builtin_ctz(free);
      const int i = at + (bit % 8 - 1) * width + bit / 8 - 1;
      const Gradient other = edges.at(i);
      const float dot = other.x * normal.x + other.y * normal.y;
      if (dot * __builtin_fabsf(dot) < kStraight * normal.squared() * other.squared()) continue;
      is_free[i] = 0;
      members[count++] = i;
    }
  }
  return count;
}

}  // namespace

// Returns the number of segments, and then the sums of each.
OCELLUS_EXPORT double* page_segments(const int16_t* gradients, int width, int height) {
  const int area = width * height;
  const Edges edges = {gradients, area};
  auto* is_free = allocate_array<uint8_t>(area + 4);
  int pixels = 0;
  for (int i = 0; i < area; ++i) {
    is_free[i] = (gradients[i] | gradients[area + i]) != 0 ? 1 : 0;
    pixels += is_free[i];
  }
  int* members = allocate_array<int>(pixels);
  auto* list = allocate_zeros<double>(1 + pixels / kMinSegment * kSegmentSums);
  double* sums = list + 1;
  for (int seed = 0; seed < area; ++seed) {
    if (is_free[seed] == 0) continue;
    members[0] = seed;
    const int count = grow(edges, width, is_free, members);
    if (count < kMinSegment) continue;
    for (int i = 0; i < count; ++i) {
      const int y = members[i] / width;
      const int x = members[i] - y * width;
      const int terms[6] = {1, x, y, x * x, x * y, y * y};
      for (int k = 0; k < 6; ++k) sums[k] += terms[k];
      sums[6] += trust(edges.at(members[i]).squared(), kStrongStep);
    }
    sums += kSegmentSums;
    ++list[0];
  }
  return list;
}

// Returns running totals of the trust in edges along the line through (x, y) in the direction (dx, dy).
// Entry `reach + t` holds the total up to t pixels from that point. `levels` is tightly packed.
OCELLUS_EXPORT float* page_support(const int16_t* gradients, const Image& levels, float x, float y, float dx,
                                   float dy, int reach) {
  const int width = levels.width;
  const Edges edges = {gradients, width * levels.height};
  auto* totals = allocate_zeros<float>(2 * reach + 1);
  const int aside = __builtin_fabsf(dx) > __builtin_fabsf(dy) ? width : 1;
  const int beside = nearest(3 * dx) * width - nearest(3 * dy);
  const int ahead = nearest(2 * dy) * width + nearest(2 * dx);
  const auto change_at = [&](int i) {
    const int last = edges.area - 1;
    const int change = levels.data[clamp(i + ahead, 0, last)] - levels.data[clamp(i - ahead, 0, last)];
    return static_cast<float>(min(kMostRoughness, __builtin_abs(change)));
  };
  // Running means of the change along the line, on its two sides.
  float left = 0;
  float right = 0;
  for (int t = -reach; t < reach; ++t) {
    const int column = nearest(x + static_cast<float>(t) * dx);
    const int row = nearest(y + static_cast<float>(t) * dy);
    float support = kUnseenSupport;
    if (column > 3 && row > 3 && column < width - 4 && row < levels.height - 4) {
      const int at = row * width + column;
      float best = 0;
      for (int i = at - aside; i <= at + aside; i += aside) {
        const Gradient g = edges.at(i);
        const float normal = g.x * dy - g.y * dx;
        if (normal * normal > kAligned * g.squared()) best = max(best, g.squared());
      }
      if (best > 0) {
        left += (change_at(at + beside) - left) / 5;
        right += (change_at(at - beside) - right) / 5;
      }
      support = trust(best, kFaintStep + min(left, right));
    }
    totals[reach + t + 1] = totals[reach + t] + support;
  }
  return totals;
}

}  // namespace ocellus
