// A target as it looks from afar: its grey levels and their squares, under the blurs that a camera may have.
#pragma once

#include "core/export.h"

namespace ocellus::tracking {

// A sample holds the grey level and the square of that under each of three blurs, the narrowest first.
OCELLUS_SHARED constexpr int kChannels = 6;

}  // namespace ocellus::tracking
