// A number for each place at which a template fits inside an image.
#pragma once

#include "core/export.h"

namespace ocellus {

// The stride counts floats, and is a multiple of 4. A part of a map starts at a multiple of 4, and ends at
// one or with the map's row, so kernels work on whole vectors.
OCELLUS_SHARED struct PlaceMap {
  float* values;
  int width, height, stride;

  float* row(int y) const { return values + y * stride; }
};

}  // namespace ocellus
