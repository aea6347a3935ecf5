// Ink against paper, after Lu, Su and Tan, "Document image binarization using background estimation and
// stroke edges" (2010). With the paper's level p (at least 16), the darkest pixel d within `factor`, and the
// pixel's 3x3 binomial mean s, rounded down, a pixel v is ink when
//   p - d > (5p) >> 5                                  there is a stroke nearby,
//   p - v > (7 (p - d)) >> 4                           the pixel is inside it,
//   p - s > clamp(noise, p >> 4, (3p) >> 3)            and it is no lone grain.
// The border is replicated. Ink is 0 and paper 255.

#include "core/arena.h"
#include "image/lanes.h"
#include "image/morphology/morphology.h"

namespace ocellus {

// Fills `target` with the rows from `top` on. A pixel of `paper` covers `factor` of the image's each way, and
// its last row and column cover the rest.
OCELLUS_EXPORT void page_threshold(const Image& image, const Image& paper, const Image& target, int factor,
                                   int16_t noise, int top) {
  const ScratchScope scratch;
  const int width = image.width;
  const int room = width + kImageSlack;
  auto* columns = allocate_array<int16_t>(2 * room);
  auto* levels = reinterpret_cast<uint8_t*>(columns + room);
  uint8_t* darkest = levels + room;
  uint8_t* spare = allocate_morphology_row(width);
  const ElementBand square = {-factor, factor, factor, factor};

  for (int y = top; y < top + target.height; ++y) {
    if (y == top || y % factor == 0) {
      const uint8_t* cells = paper.row(min(y / factor, paper.height - 1));
      for (int x = 0, cell = 0, left = factor; x < width; ++x) {
        levels[x] = max<uint8_t>(cells[cell], 16);
        if (--left == 0 && cell < paper.width - 1) {
          ++cell;
          left = factor;
        }
      }
    }
    morphology_row(image, y, &square, 1, false, spare, darkest);
    const uint8_t* above = image.row(max(y - 1, 0));
    const uint8_t* row = image.row(y);
    const uint8_t* below = image.row(min(y + 1, image.height - 1));
    for (int x = 0; x < width; x += kWordLanes) {
      store<Words>(columns + x + 1, load_words(above + x) + load_words(row + x) * 2 + load_words(below + x));
    }
    columns[0] = columns[1];
    columns[width + 1] = columns[width];

    uint8_t* to = target.row(y - top);
    for (int x = 0; x < width; x += kWordLanes) {
      const Words level = load_words(levels + x);
      const Words depth = level - load_words(darkest + x);
      const Words mean =
          (load<Words>(columns + x) + load<Words>(columns + x + 1) * 2 + load<Words>(columns + x + 2)) >> 4;
      const auto grain = clamp<Words>(splat<Words>(noise), level >> 4, level * 3 >> 3);
      const Words inside = level - load_words(row + x) - (depth * 7 >> 4);
      store_inverted(to + x,
                     min(min<Words>(depth - (level * 5 >> 5), inside), Words(level - mean - grain)) > 0);
    }
  }
}

}  // namespace ocellus
