// Box reduction: each channel of a cell of n pixels becomes rne(sum * (1 / n)), in single precision. A cell
// with alpha is then drawn over white. A cell has at most 128 rows, so a column's sum fits 16 bits.

#include "core/arena.h"
#include "core/image.h"
#include "core/over_white.h"
#include "page/lanes.h"

namespace ocellus {

// Reduces `band`, which is rows of interleaved pixels, to row `y` of a plane for each colour. A cell is
// `factor` pixels wide. The planes lie one below the other in `planes`. The first and last cells are repeated
// `margin` times.
OCELLUS_EXPORT void page_reduce(const Image& band, int channels, int factor, const Image& planes, int y,
                                int margin) {
  using U16x4 = uint16_t __attribute__((vector_size(8)));
  const ScratchScope scratch;
  const int length = band.width;
  auto* columns = allocate_zeros<int16_t>(length + 16);
  for (int row = 0; row < band.height; ++row) {
    const uint8_t* from = band.row(row);
    for (int x = 0; x < length; x += kWordLanes) {
      store<Words>(columns + x, load<Words>(columns + x) + load_words(from + x));
    }
  }

  const float scale = 1.0F / static_cast<float>(factor * band.height);
  const int width = planes.width;
  const int plane_step = channels == 1 ? 0 : static_cast<int>(planes.row(planes.height / 3) - planes.row(0));
  uint8_t* to = planes.row(y);
  for (int x = 0; x < width; ++x, ++to) {
    const int16_t* cell = columns + clamp(x - margin, 0, width - 2 * margin - 1) * factor * channels;
    I32x4 sum = {};
    for (int i = 0; i < factor; ++i, cell += channels)
      sum += __builtin_convertvector(load<U16x4>(cell), I32x4);
    const I32x4 mean = round_to_int(to_float(sum) * scale);
    uint32_t pixel = mean[0] | mean[1] << 8 | mean[2] << 16;
    if (channels == 4 && mean[3] != 255) pixel = over_white(pixel | static_cast<uint32_t>(mean[3]) << 24);
    // Red goes last, because it is all that a grey image keeps.
    to[2 * plane_step] = pixel >> 16;
    to[plane_step] = pixel >> 8;
    to[0] = pixel;
  }
}

}  // namespace ocellus
