// The steps of ORB, each for one level of the pyramid.
#pragma once

#include "core/arena.h"
#include "core/image.h"

namespace ocellus {

// Keypoints lie at least this far inside their level.
constexpr int kEdge = 31;
// How far from a keypoint the rotated pattern reads.
constexpr int kReach = 18;

struct Keypoint {
  uint16_t x;
  uint16_t y;
  float score;
};

// Always in raster order. A `List<Keypoint>` starts the same way, and serves as one.
struct Keypoints {
  Keypoint* items;
  int count;

  Keypoint* begin() const { return items; }
  Keypoint* end() const { return items + count; }
  Keypoints range(int first, int last) const { return {items + first, last - first}; }
};

OCELLUS_SHARED constexpr int kTests = 256;
OCELLUS_SHARED constexpr int kDescriptorBytes = 32;

// The x of the tests' first points and of their second points, then the y of each.
OCELLUS_SHARED struct OrbPattern {
  float coordinates[4 * kTests];
};

struct Orientation {
  float degrees;
  float cosine;
  float sine;
};

// Writes the Gaussian blur of `image`, at least within kReach of each keypoint, to a packed image of the same
// size.
void blur_around(const Image& image, Keypoints keypoints, uint8_t* blurred);

// The direction of the intensity centroid, in degrees from 0 to 360.
Orientation orientation(const uint8_t* centre, int stride);

// Writes 32 bytes. `centre` is in the blurred level.
void describe(const uint8_t* centre, int stride, const Orientation& turn, const OrbPattern& pattern,
              uint8_t* descriptor);

}  // namespace ocellus
