// Box reduction: each channel of a cell of n pixels becomes (sum + n / 2) / n, rounded down. A cell with
// alpha is then drawn over white. A cell that overhangs the right or bottom edge sees that edge repeated.
//
// At most 128 rows of a cell are read, so a column's sum fits 16 bits. At most 2,048 pixels are read, so a
// product in single precision rounds as the division does.

#include "core/arena.h"
#include "core/image.h"
#include "core/over_white.h"
#include "image/lanes.h"

namespace ocellus {

OCELLUS_SHARED struct BoxCell {
  int width, height;
  // How many of its rows are read. Row i of them is (2i + 1) * height / (2 * rows).
  int rows;
  // 1, 3 or 4, interleaved.
  int channels;
};

namespace {

// The 2x2 grey cells of a mipmap need no buffer of column sums.
void halve_row(const uint8_t* upper, const uint8_t* lower, int source_width, uint8_t* to, int width) {
#if OCELLUS_SIMD
  const auto means = [=](int x) {
    const auto above = load<U16x8>(upper + 2 * x);
    const auto below = load<U16x8>(lower + 2 * x);
    return as<I16x8>(((above & 255) + (above >> 8) + (below & 255) + (below >> 8) + 2) >> 2);
  };
  for (int x = 0; x < width; x += 16) store(to + x, narrow_unsigned(means(x), means(x + 8)));
#else
  for (int x = 0; x < width; ++x) {
    to[x] = (upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1] + 2) >> 2;
  }
#endif
  if (2 * width > source_width) to[width - 1] = (upper[source_width - 1] + lower[source_width - 1] + 1) >> 1;
}

void average_cells(const int16_t* columns, BoxCell cell, uint8_t* to, int width, int plane_step) {
  using U16x4 = uint16_t __attribute__((vector_size(8)));
  const float scale = 1.0F / static_cast<float>(cell.width * cell.rows);
  for (const uint8_t* end = to + width; to < end; ++to) {
    I32x4 sum = {};
    for (int i = 0; i < cell.width; ++i, columns += cell.channels) {
      sum += __builtin_convertvector(load<U16x4>(columns), I32x4);
    }
    // The quarter sends ties upward, and changes no other result.
    const I32x4 mean = round_to_int((to_float(sum) + 0.25F) * scale);
    if (cell.channels == 1) {
      *to = mean[0];
      continue;
    }
    uint32_t pixel = mean[0] | mean[1] << 8 | mean[2] << 16;
    if (cell.channels == 4 && mean[3] != 255)
      pixel = over_white(pixel | static_cast<uint32_t>(mean[3]) << 24);
    to[0] = pixel;
    to[plane_step] = pixel >> 8;
    to[2 * plane_step] = pixel >> 16;
  }
}

}  // namespace

// Writes the target's rows from `first_row` to before `end_row`. The width of `source` counts bytes, and its
// first row is the top of the cells of `first_row`. For colour, `target` is the red plane, and green and blue
// follow it `plane_step` bytes apart.
OCELLUS_EXPORT void box_reduce(const Image& source, const BoxCell& cell, const Image& target, int plane_step,
                               int first_row, int end_row) {
  const ScratchScope scratch;
  const int length = source.width;
  const int covered = target.width * cell.width * cell.channels;
  const bool is_halving = cell.channels == 1 && cell.width == 2 && cell.rows == 2;
  auto* columns = allocate_array<int16_t>(max(length, covered) + 16);
  for (int y = first_row; y < end_row; ++y) {
    const auto row = [&](int i) {
      const int within = (2 * i + 1) * cell.height / (2 * cell.rows);
      return source.row(min((y - first_row) * cell.height + within, source.height - 1));
    };
    if (is_halving) {
      halve_row(row(0), row(1), length, target.row(y), target.width);
      continue;
    }
    __builtin_memset(columns, 0, (length + 16) * sizeof *columns);
    for (int i = 0; i < cell.rows; ++i) {
      const uint8_t* from = row(i);
      for (int x = 0; x < length; x += kWordLanes) {
        store<Words>(columns + x, load<Words>(columns + x) + load_words(from + x));
      }
    }
    for (int x = length; x < covered; ++x) columns[x] = columns[x - cell.channels];
    average_cells(columns, cell, target.row(y), target.width, plane_step);
  }
}

// Fills the outer `margin` pixels of `image` with the nearest of the rest. It writes nothing outside the
// view.
OCELLUS_EXPORT void replicate_margin(const Image& image, int margin) {
  const int inner = image.width - 2 * margin;
  for (int y = 0; y < image.height; ++y) {
    const uint8_t* from = image.row(clamp(y, margin, image.height - margin - 1)) + margin;
    uint8_t* to = image.row(y) + margin;
    if (to != from) __builtin_memcpy(to, from, inner);
    for (int i = 0; i < margin; ++i) {
      to[-1 - i] = from[0];
      to[inner + i] = from[inner - 1];
    }
  }
}

}  // namespace ocellus
