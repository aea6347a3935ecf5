// Rublee, Rabaud, Konolige and Bradski, "ORB: an Efficient Alternative to SIFT or SURF", ICCV 2011.
//
// Turns the keypoints that were chosen in one level of the pyramid into OpenCV's features.

#include "orb/orb.h"

#include "core/simd.h"

namespace ocellus {

OCELLUS_SHARED struct Feature {
  float x;
  float y;
  float score;
  float angle;
  uint8_t descriptor[kDescriptorBytes];
};

// After a mask is resized, this clears every pixel that an excluded one has darkened.
// It is whole rows of a whole image.
OCELLUS_EXPORT void keep_only_white(const Image& mask) {
  uint8_t* const end = mask.row(mask.height);
#if OCELLUS_SIMD
  for (uint8_t* at = mask.data; at < end; at += 16) store(at, load<U8x16>(at) == 255);
#else
  for (uint8_t* at = mask.data; at < end; ++at) *at = *at == 255 ? 255 : 0;
#endif
}

// Describes a range of the keypoints. `blurred` is scratch, with a byte for each pixel.
OCELLUS_EXPORT void orb_features(const Image& image, const Keypoints& all, int first, int end,
                                 const OrbPattern& pattern, uint8_t* blurred, Feature* next) {
  const ScratchScope scope;
  const Keypoints keypoints = all.range(first, end);
  blur_around(image, keypoints, blurred);
  // In a loop of their own, the long chains of arithmetic overlap.
  auto* turns = allocate_array<Orientation>(keypoints.count);
  Orientation* turn = turns;
  for (const Keypoint& point : keypoints) *turn++ = orientation(image.row(point.y) + point.x, image.stride);
  turn = turns;
  for (const Keypoint& point : keypoints) {
    next->x = point.x;
    next->y = point.y;
    next->score = point.score;
    next->angle = turn->degrees;
    describe(blurred + point.y * image.width + point.x, image.width, *turn++, pattern, next->descriptor);
    ++next;
  }
}

}  // namespace ocellus
