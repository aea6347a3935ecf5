// Colour edges, thinned as in Canny, "A computational approach to edge detection" (1986).
//
// Each plane's gradient is the 5x5 Sobel operator's: 48 for a step of one level, and at most 12,240. With
// m = (r + b) >> 1 they combine into brightness (m + g) >> 2 and the opponent colours r - b - ((r - b) >> 2)
// and (g - m) >> 1. Colour counts for more, since noise, print and shadows change it less. A pixel takes the
// first of these three with the greatest max(|x|, |y|) + (min(|x|, |y|)
// >> 1). It is an edge if that is at least `threshold`, above that of the pixel before it and no less than
// that of the pixel after it: in its row if |x| > |y|, or else in its column. The outer three pixels have no
// edges.

#include "core/arena.h"
#include "core/image.h"
#include "image/lanes.h"

namespace ocellus {
namespace {

constexpr int kBorder = 3;

struct Gradient {
  Words x;
  Words y;
};

OCELLUS_INLINE Words smooth(const Words (&v)[5]) { return v[0] + v[4] + (v[1] + v[3]) * 4 + v[2] * 6; }
OCELLUS_INLINE Words differ(const Words (&v)[5]) { return v[4] - v[0] + (v[3] - v[1]) * 2; }

// Sets `across` and `down` from column 2 on.
void sobel_row(const Image& planes, int y, int16_t* across, int16_t* down) {
  const int width = planes.width;
  const uint8_t* top = planes.row(y - 2);
  const int stride = static_cast<int>(planes.row(1) - planes.row(0));
  Words taps[5];
  for (int x = 0; x < width; x += kWordLanes) {
    OCELLUS_UNROLL
    for (int i = 0; i < 5; ++i) taps[i] = load_words(top + i * stride + x);
    store(across + x + 2, smooth(taps));
    store(down + x + 2, differ(taps));
  }
  for (int x = 0; x < width; x += kWordLanes) {
    OCELLUS_UNROLL
    for (int i = 0; i < 5; ++i) taps[i] = load<Words>(across + x + i);
    store(across + x, differ(taps));
    OCELLUS_UNROLL
    for (int i = 0; i < 5; ++i) taps[i] = load<Words>(down + x + i);
    store(down + x, smooth(taps));
  }
}

// Turns red, green and blue gradients, `step` apart, into brightness and the opponent colours.
OCELLUS_INLINE void to_opponents(int16_t* at, int step) {
  const Words red = load<Words>(at);
  const Words green = load<Words>(at + step);
  const Words blue = load<Words>(at + 2 * step);
  const Words magenta = (red + blue) >> 1;
  store<Words>(at, (magenta + green) >> 2);
  store<Words>(at + step, red - blue - ((red - blue) >> 2));
  store<Words>(at + 2 * step, (green - magenta) >> 1);
}

}  // namespace

// `planes` holds `count` planes, 1 or 3, one below the other. Returns a plane of x gradients and then one of
// y gradients, tightly packed, which are zero where there is no edge.
OCELLUS_EXPORT int16_t* page_edges(const Image& planes, int count, int16_t threshold) {
  const int width = planes.width;
  const int height = planes.height / count;
  const int area = width * height;
  auto* across = allocate_zeros<int16_t>(3 * area + 16);
  int16_t* down = across + area;
  int16_t* strength = down + area;
  const int step = width + 16;
  auto* rows = allocate_zeros<int16_t>(6 * step);

  for (int y = 2; y < height - 2; ++y) {
    for (int c = 0; c < 3; ++c)
      sobel_row(planes, c % count * height + y, rows + c * step, rows + (3 + c) * step);
    for (int x = 0; x < width; x += kWordLanes) {
      for (int axis = 0; axis < 6; axis += 3) to_opponents(rows + axis * step + x, step);
      Words best = {};
      Gradient chosen = {};
      for (int c = 0; c < 3; ++c) {
        const Gradient g = {load<Words>(rows + c * step + x), load<Words>(rows + (3 + c) * step + x)};
        const Words size = max(absolute(g.x), absolute(g.y)) + (min(absolute(g.x), absolute(g.y)) >> 1);
        chosen = {size > best ? g.x : chosen.x, size > best ? g.y : chosen.y};
        best = max(best, size);
      }
      store(across + y * width + x, chosen.x);
      store(down + y * width + x, chosen.y);
      store(strength + y * width + x, best);
    }
  }

  for (int i = width; i < area - width; i += kWordLanes) {
    const Gradient g = {load<Words>(across + i), load<Words>(down + i)};
    const auto is_in_row = absolute(g.x) > absolute(g.y);
    const Words size = load<Words>(strength + i);
    const Words before = is_in_row ? load<Words>(strength + i - 1) : load<Words>(strength + i - width);
    const Words after = is_in_row ? load<Words>(strength + i + 1) : load<Words>(strength + i + width);
    const auto is_edge = (size >= threshold) & (size > before) & (size >= after);
    store<Words>(across + i, is_edge ? g.x : Words{});
    store<Words>(down + i, is_edge ? g.y : Words{});
  }
  // The two planes are cleared as one image of twice the height.
  for (int y = 0; y < 2 * height; ++y) {
    const bool is_border = (y % height) < kBorder || (y % height) >= height - kBorder;
    const int bytes = 2 * (is_border ? width : kBorder);
    __builtin_memset(across + y * width, 0, bytes);
    __builtin_memset(across + (y + 1) * width - bytes / 2, 0, bytes);
  }
  return across;
}

}  // namespace ocellus
