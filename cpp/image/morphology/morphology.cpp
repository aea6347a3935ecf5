// Grey erosion and dilation: the least or greatest pixel under an element, which is clipped to the image.
//
// A row costs as much as the element's width and height together. cpp/image/rectangle/ is for large
// rectangles.

#include "image/morphology/morphology.h"

#include "core/arena.h"
#include "image/morphology/fold.h"

namespace ocellus {

uint8_t* allocate_morphology_row(int width) {
  constexpr int kMargin = round_up(kMaxElementSide + kImageSlack, 16);
  return allocate_array<uint8_t>(width + 2 * kMargin) + kMargin;
}

OCELLUS_APART void morphology_row(const Image& image, int y, const ElementBand* bands, int band_count,
                                  bool is_dilation, uint8_t* scratch, uint8_t* to) {
  const int width = image.width;
  for (int i = 0; i < band_count; ++i) {
    const ElementBand& band = bands[i];
    int top = max(y + band.top, 0);
    const int bottom = min(y + band.bottom, image.height - 1);
    const uint8_t* so_far = i == 0 ? image.row(top++) : scratch;
    fold(is_dilation, so_far, image.row(min(top, image.height - 1)), image.stride, bottom - top + 1, scratch,
         width);
    const bool is_last = i == band_count - 1;
    if (band.left + band.right == 0 && !is_last) continue;
    pad_row(is_dilation, scratch, width, band.left, band.right);
    // Widening in place moves the row to the left.
    scratch -= band.left;
    fold(is_dilation, scratch, scratch + 1, 1, band.left + band.right, is_last ? to : scratch, width);
  }
}

// Writes the target's rows from `first_row` to before `end_row`.
OCELLUS_EXPORT void morphology(const Image& source, const Image& target, const ElementBand* bands,
                               int band_count, bool is_dilation, int first_row, int end_row) {
  const ScratchScope scope;
  uint8_t* scratch = allocate_morphology_row(source.width);
  for (int y = first_row; y < end_row; ++y) {
    morphology_row(source, y, bands, band_count, is_dilation, scratch, target.row(y));
  }
}

}  // namespace ocellus
