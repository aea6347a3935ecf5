// Paints over the slivers of desk that a sheet's bent or blurred edges leave along the border of its scan.
//
// Each row and column is followed inward from both ends, from `least` to `most` pixels deep, to the first
// pixel that is paper in every plane. All before it take its colour. Where there is none, the print runs to
// the edge, and the first `least` pixels take the colour of the next. The left and right sides go before the
// top and bottom.

#include "core/image.h"

namespace ocellus {

// The planes are whole images of one size, and may all be the same one. `most` is less than either side.
OCELLUS_EXPORT void page_hide_slivers(const Image& red, uint8_t* green, uint8_t* blue, int least, int most,
                                      int paper) {
  uint8_t* const planes[] = {red.data, green, blue};
  const int width = red.width;
  const auto is_paper = [&](int at) {
    return red.data[at] >= paper && green[at] >= paper && blue[at] >= paper;
  };
  const auto hide = [&](int start, int step) {
    int depth = least;
    while (depth <= most && !is_paper(start + depth * step)) ++depth;
    if (depth > most) depth = least;
    for (uint8_t* plane : planes) {
      for (int i = 0; i < depth; ++i) plane[start + i * step] = plane[start + depth * step];
    }
  };
  for (int y = 0; y < red.height; ++y) {
    hide(y * width, 1);
    hide(y * width + width - 1, -1);
  }
  for (int x = 0; x < width; ++x) {
    hide(x, width);
    hide((red.height - 1) * width + x, -width);
  }
}

}  // namespace ocellus
