// Fills the gaps of an image smoothly, by the pull and push of Gortler et al., "The Lumigraph" (1996). A
// halving holds the mean of each 2x2 block's known cells, and is filled in turn. A gap then takes its four
// nearest cells of that, weighted 9, 3, 3 and 1. The border is replicated, and means are rounded to nearest.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

// Changes the cells of a whole image at which `gaps` is not 0. If all are gaps, they become `otherwise`.
// NOLINTNEXTLINE(misc-no-recursion): each call halves the image.
OCELLUS_EXPORT void page_fill_gaps(const Image& image, const uint8_t* gaps, uint8_t otherwise) {
  const int width = image.width;
  const int height = image.height;
  if (width * height == 1) {
    if (*gaps != 0) *image.data = otherwise;
    return;
  }
  const ScratchScope scratch;
  const Image& half = *new_image((width + 1) / 2, (height + 1) / 2);
  auto* half_gaps = allocate_array<uint8_t>(static_cast<uint64_t>(half.width) * half.height);
  for (int y = 0, at = 0; y < height; y += 2) {
    for (int x = 0; x < width; x += 2, ++at) {
      int sum = 0;
      int count = 0;
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) {
        const int cell = min(y + i / 2, height - 1) * width + min(x + i % 2, width - 1);
        if (gaps[cell] != 0) continue;
        sum += image.data[cell];
        ++count;
      }
      half.data[at] = count == 4 ? (sum + 2) >> 2 : (sum + count / 2) / max(count, 1);
      half_gaps[at] = count == 0 ? 1 : 0;
    }
  }
  page_fill_gaps(half, half_gaps, otherwise);

  const auto second_nearest = [](int i, int count) { return clamp(i / 2 + 2 * (i % 2) - 1, 0, count - 1); };
  for (int y = 0; y < height; ++y) {
    const uint8_t* near = half.row(y / 2);
    const uint8_t* far = half.row(second_nearest(y, half.height));
    for (int x = 0; x < width; ++x) {
      if (gaps[y * width + x] == 0) continue;
      const int other = second_nearest(x, half.width);
      image.row(y)[x] = (9 * near[x / 2] + 3 * (near[other] + far[x / 2]) + far[other] + 8) >> 4;
    }
  }
}

}  // namespace ocellus
