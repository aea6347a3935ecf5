// Finds which parts of a target's picture belong to the object, and leaves the rest out of predictions.
//
// A picture is grey, and has been laid over white. An alpha of 255 is opaque.

#include "core/image.h"
#include "core/simd.h"

namespace ocellus::tracking {

// Writes the fourth byte of each pixel, and returns whether all are opaque.
OCELLUS_EXPORT bool tracking_copy_alpha(const uint8_t* pixels, int count, uint8_t* alpha) {
  uint8_t common = 255;
  for (int i = 0; i < count; ++i) common &= alpha[i] = pixels[4 * i + 3];
  return common == 255;
}

// Lays the picture over the grey `ground` instead: it loses (255 - ground) * (255 - alpha) / 255, rounded
// down, but stays at least 0.
OCELLUS_EXPORT void tracking_change_ground(const Image& picture, const Image& alpha, int ground) {
  for (int y = 0; y < picture.height; ++y) {
    uint8_t* row = picture.row(y);
    for (int x = 0; x < picture.width; ++x)
      row[x] = max(0, row[x] - (255 - ground) * (255 - alpha.row(y)[x]) / 255);
  }
}

// Writes the least and the greatest value in each cell of a grid with `side` cells a side, row by row. A cell
// has every pixel that it touches.
OCELLUS_EXPORT void tracking_cell_ranges(const Image& image, int side, uint8_t* least, uint8_t* most) {
  for (int cell = 0; cell < side * side; ++cell) {
    const int column = cell % side, row = cell / side;
    uint8_t low = 255, high = 0;
    for (int y = row * image.height / side; y * side < (row + 1) * image.height; ++y) {
      for (int x = column * image.width / side; x * side < (column + 1) * image.width; ++x) {
        low = min(low, image.row(y)[x]);
        high = max(high, image.row(y)[x]);
      }
    }
    least[cell] = low;
    most[cell] = high;
  }
}

// Makes a prediction NaN where the sample of the mask is under half of 255.
OCELLUS_EXPORT void tracking_apply_mask(float* predicted, const float* mask, int count) {
  for (int i = 0; i < count; ++i) {
    if (mask[i] < 127.5F) predicted[i] = __builtin_nanf("");
  }
}

}  // namespace ocellus::tracking
