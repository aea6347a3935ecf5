#include "cascade/shapes.h"

#include "core/scheduling.h"

namespace ocellus::cascade {

OCELLUS_COLD ShapedFeature match_shape(const int* corners, const int* multipliers, int sign) {
  ShapedFeature shaped = {kOtherShape, {}, 0};
  if (abs(multipliers[0]) != 1) return shaped;

  int distinct[12];
  int weights[12];
  int count = 0;
  for (int i = 0; i < (multipliers[2] ? 12 : 8); ++i) {
    int at = 0;
    while (at < count && distinct[at] != corners[i]) ++at;
    if (at == count) {
      distinct[count] = corners[i];
      weights[count++] = 0;
    }
    weights[at] += ((i + 1) & 2 ? -sign : sign) * multipliers[i >> 2];
  }

  const auto matches = [&](const int8_t* pattern, int length, int multiplier) {
    if (count != length) return false;
    unsigned taken = 0;
    for (int i = 0; i < length; ++i) {
      int at = 0;
      while (at < count && (taken >> at & 1 || weights[at] != multiplier * pattern[i])) ++at;
      if (at == count) return false;
      taken |= 1 << at;
      shaped.corners[i] = distinct[at];
    }
    shaped.multiplier = multiplier;
    return true;
  };
  static constexpr int8_t kHalvesWeights[] = {1, -1, 1, -1, 2, -2};
  static constexpr int8_t kChequerWeights[] = {1, 1, 1, 1, -2, -2, -2, -2, 4};
  if (matches(kHalvesWeights, 6, 1)) {
    shaped.shape = kHalves;
  } else if (multipliers[2] == 0) {
    shaped.shape = kTwoRects;
    // Swapping a rectangle's left and right corners negates it.
    for (int i = 0; i < 8; ++i) shaped.corners[i] = corners[i ^ (i < 4 && sign != multipliers[0])];
    shaped.multiplier = sign * multipliers[1];
  } else if (matches(kChequerWeights, 9, 1) || matches(kChequerWeights, 9, -1)) {
    shaped.shape = kChequer;
  }
  return shaped;
}

}  // namespace ocellus::cascade
