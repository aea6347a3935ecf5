// Three views of a pixel v, with a(p, q) = (p + q + 1) >> 1 and the border replicated. `around` is the mean,
// by a, of the four pixels that lie `reach` away on the diagonals. Its neighbours lie max(reach - 1, 1) away
// on the axes.
//   smooth = a(v, a(across, down)), for across = a(left, right) and down = a(above, below)
//   crisp  = max(around - v, |left - v|, |above - v|)
//   sharp  = max(min(v + max(v - around, 0), 255) - max(around - v, across - v, down - v, 0), 0)
// `crisp` is large on a fine line and on a sharp edge. `sharp` doubles a hairline and the gap between two
// letters. Without its `across` and `down`, a hairline would break where it meets a stem.
#pragma once

#include "core/image.h"
#include "image/lanes.h"

namespace ocellus {

OCELLUS_INLINE uint8_t mean_of(uint8_t a, uint8_t b) { return (a + b + 1) >> 1; }
OCELLUS_INLINE uint8_t excess(uint8_t a, uint8_t b) { return max(a - b, 0); }

#if OCELLUS_SIMD
OCELLUS_INLINE U8x16 mean_of(U8x16 a, U8x16 b) { return average(a, b); }
OCELLUS_INLINE U8x16 excess(U8x16 a, U8x16 b) { return sub_saturate(a, b); }
#endif

template <class Lanes>
struct Detail {
  Lanes smooth, crisp, sharp;
};

// Calls `use(x, detail)` along row `y`, with lanes of any width. A pixel may come twice.
template <class Use>
OCELLUS_INLINE void for_each_detail(const Image& image, int y, int reach, Use use) {
  const int width = image.width;
  const auto row_at = [&](int offset) { return image.row(clamp(y + offset, 0, image.height - 1)); };
  const int step = max(reach - 1, 1);
  const uint8_t* top = row_at(-reach);
  const uint8_t* above = row_at(-step);
  const uint8_t* row = row_at(0);
  const uint8_t* below = row_at(step);
  const uint8_t* bottom = row_at(reach);
  const auto visit = [=]<class Lanes>(Lanes v, int x, auto column) __attribute__((always_inline)) {
    const auto pair = [=](const uint8_t* from, int offset) {
      return mean_of(load<Lanes>(from + column(x - offset)), load<Lanes>(from + column(x + offset)));
    };
    const Lanes across = pair(row, step);
    const Lanes down = mean_of(load<Lanes>(above + x), load<Lanes>(below + x));
    const Lanes around = mean_of(pair(top, reach), pair(bottom, reach));
    const Lanes ridge = excess(around, v);
    const Lanes raised = ~excess(static_cast<Lanes>(~v), excess(v, around));
    const auto left = load<Lanes>(row + column(x - step));
    const auto upper = load<Lanes>(above + x);
    const Lanes jump = max(excess(max(left, upper), v), excess(v, min(left, upper)));
    use(x, Detail<Lanes>{mean_of(v, mean_of(across, down)), max(ridge, jump),
                         excess(raised, max(ridge, excess(max(across, down), v)))});
  };
  const auto inside = [](int x) { return x; };
  const int last = width - reach - kByteLanes;
  for (int x = 0; x < width; ++x) {
    if (x == reach && last >= reach) {
      // The last lanes overlap those before them.
      for (; x < last + kByteLanes; x += kByteLanes)
        visit(load<Bytes>(row + min(x, last)), min(x, last), inside);
      x = width - reach;
    }
    visit(row[x], x, [=](int column) { return clamp(column, 0, width - 1); });
  }
}

}  // namespace ocellus
