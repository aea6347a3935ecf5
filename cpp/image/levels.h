#pragma once

#include "core/image.h"

namespace ocellus {

// Four counts of each level, 256 apart, since neighbours are often equal and would wait on one counter.
OCELLUS_SHARED struct Histogram {
  int counts[4 * 256];
};

// Adds the rows from `first_row` to before `end_row` to the histogram.
OCELLUS_EXPORT void count_levels(const Image& image, Histogram& histogram, int first_row, int end_row);

}  // namespace ocellus
