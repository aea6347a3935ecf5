// A target as it looks from afar: its grey levels and their squares, under the blurs that a camera may have.
#pragma once

#include "core/export.h"

namespace ocellus::tracking {

// A sample holds the grey level and the square of that under each of three blurs, the narrowest first.
OCELLUS_SHARED constexpr int kChannels = 6;

// From one sample to the next, in the frame's pixels.
OCELLUS_SHARED constexpr double kSampleSpacing = 0.6;

OCELLUS_SHARED struct BlurredTemplate {
  // From the samples to the target's source.
  double to_source[9];
  const float* samples;
  int width, height;
};

}  // namespace ocellus::tracking
