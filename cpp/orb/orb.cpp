// Rublee, Rabaud, Konolige and Bradski, "ORB: an Efficient Alternative to SIFT or SURF", ICCV 2011.
//
// OpenCV's ORB over a pyramid that the caller has built. Features come by level, then in raster order.

#include "orb/orb.h"

#include "core/simd.h"

namespace ocellus {

OCELLUS_SHARED struct Feature {
  float x;
  float y;
  float level;
  float score;
  float angle;
  uint8_t descriptor[kDescriptorBytes];
};

// After a mask is resized, this clears every pixel that an excluded one has darkened. It is a whole image.
OCELLUS_EXPORT void keep_only_white(const Image& mask) {
  uint8_t* const end = mask.row(mask.height);
#if OCELLUS_SIMD
  for (uint8_t* at = mask.data; at < end; at += 16) store(at, load<U8x16>(at) == 255);
#else
  for (uint8_t* at = mask.data; at < end; ++at) *at = *at == 255 ? 255 : 0;
#endif
}

OCELLUS_EXPORT List<Feature>* orb_features(const OrbLevel* levels, int level_count, int threshold,
                                           bool spread, const OrbPattern& pattern) {
  auto* chosen = allocate_zeros<Keypoints>(level_count);
  int total = 0;
  // The smallest level goes first, since it is the cheapest on which to learn the hint.
  for (int hint = 0, i = level_count - 1; i >= 0; --i) {
    if (levels[i].quota == 0) continue;
    chosen[i] =
        spread ? spread_keypoints(levels[i], threshold) : strongest_keypoints(levels[i], threshold, hint);
    total += chosen[i].count;
  }

  auto& features = List<Feature>::create();
  Feature* next = features.items = allocate_array<Feature>(total);
  features.count = total;
  auto* blurred = allocate_array<uint8_t>(levels[0].image->width * levels[0].image->height);
  auto* turns = allocate_array<Orientation>(total);
  for (int i = 0; i < level_count; ++i) {
    const Image& image = *levels[i].image;
    blur_around(image, chosen[i], blurred);
    // In a loop of their own, the long chains of arithmetic overlap.
    Orientation* turn = turns;
    for (const Keypoint& point : chosen[i]) *turn++ = orientation(image.row(point.y) + point.x, image.stride);
    turn = turns;
    for (const Keypoint& point : chosen[i]) {
      next->x = point.x;
      next->y = point.y;
      next->level = static_cast<float>(i);
      next->score = point.score;
      next->angle = turn->degrees;
      describe(blurred + point.y * image.width + point.x, image.width, *turn++, pattern, next->descriptor);
      ++next;
    }
  }
  return &features;
}

}  // namespace ocellus
