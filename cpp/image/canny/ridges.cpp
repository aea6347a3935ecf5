// Canny's first steps, as in OpenCV: Sobel's 3 x 3 gradient with a replicated border, its magnitude
// |dx| + |dy|, and the pixels where that peaks along the gradient, in the nearest of four directions.
//
// Outside the image the magnitude is 0. Of two equal pixels the left or upper one is a peak, and on a
// diagonal neither is. A peak above `high` is strong, and any other above `low` is weak.

#include "image/canny/marks.h"
#include "image/window/window.h"
#include "image/window/words.h"

namespace ocellus {
namespace {

// tan 22.5° in units of 2^-15.
constexpr int16_t kTangent = 13573;

struct Gradients {
  int16_t* dx;
  int16_t* dy;
  int16_t* magnitude;
};

class Sobel {
 public:
  OCELLUS_COLD Sobel(const Image& source, int first_row, int end_row)
      : window_(source, Border::kReplicate, 1, 1, first_row, end_row),
        smoothed_(new_line()),
        derived_(new_line()),
        width_(source.width) {}

  int16_t* new_line() const { return window_.new_line<int16_t>(); }

  OCELLUS_APART void write_row(int y, Gradients to) const {
    const uint8_t* above = window_.rows(y)[0];
    const uint8_t* middle = window_.rows(y)[1];
    const uint8_t* below = window_.rows(y)[2];
    int16_t* smoothed = smoothed_;
    int16_t* derived = derived_;
    const int width = width_;
    for (int x = 0; x < width; x += kWordLanes) {
      const Words top = load_words(above + x);
      const Words centre = load_words(middle + x);
      const Words bottom = load_words(below + x);
      store<Words>(smoothed + x, top + bottom + centre + centre);
      store<Words>(derived + x, bottom - top);
    }
    smoothed[-1] = smoothed[0];
    derived[-1] = derived[0];
    smoothed[width] = smoothed[width - 1];
    derived[width] = derived[width - 1];
    for (int x = 0; x < width; x += kWordLanes) {
      const int16_t* sums = opaque(smoothed + x - 1);
      const int16_t* steps = opaque(derived + x - 1);
      const Words dx = load<Words>(sums + 2) - load<Words>(sums);
      const Words dy = load<Words>(steps) + load<Words>(steps + 2) + 2 * load<Words>(steps + 1);
      store(to.dx + x, dx);
      store(to.dy + x, dy);
      store<Words>(to.magnitude + x, absolute(dx) + absolute(dy));
    }
  }

 private:
  Window window_;
  int16_t* smoothed_;
  int16_t* derived_;
  int width_;
};

// Rounded down. No multiple of the tangent by a gradient is whole, so comparisons with this are exact.
OCELLUS_INLINE Words times_tangent(Words v) {
#if OCELLUS_SIMD
  // The second term is -1 where the first was rounded up.
  return multiply_q15(v, splat<Words>(kTangent)) + (as<Words>(as<U16x8>(v) * (2 * kTangent)) >> 15);
#else
  return static_cast<Words>(v * kTangent >> 15);
#endif
}

// What a magnitude must exceed to be a peak. The lines of magnitudes start one pixel to its left.
OCELLUS_INLINE Words rival_of(Words dx, Words dy, const int16_t* above, const int16_t* middle,
                              const int16_t* below) {
  const auto greater = [](const int16_t* first, const int16_t* second, int16_t allowance) {
    return max<Words>(load<Words>(first), load<Words>(second) - allowance);
  };
  const Words across = absolute(dx);
  const Words excess = absolute(dy) - times_tangent(across);
  // tan 67.5° is 2 more than tan 22.5°.
  const Words steep = excess > across + across ? greater(above + 1, below + 1, 1)
                      : (dx ^ dy) < 0          ? greater(above + 2, below, 0)
                                               : greater(above, below + 2, 0);
  return excess > 0 ? steep : greater(middle, middle + 2, 1);
}

OCELLUS_APART void mark_row(const int16_t* above, Gradients row, const int16_t* below, int16_t low,
                            int16_t high, int width, uint8_t* to) {
  for (int x = 0; x < width; x += kByteLanes) {
    const int16_t* middle = opaque(row.magnitude + x - 1);
#if OCELLUS_SIMD
    const bool has_slope = any_of_temporary(max(load<Words>(middle + 1), load<Words>(middle + 9)) > low);
#else
    const bool has_slope = middle[1] > low;
#endif
    Bytes marks{};
    if (has_slope) {
      const int16_t* upper = opaque(above + x - 1);
      const int16_t* lower = opaque(below + x - 1);
      Words parts[kWordsPerBytes];
      OCELLUS_UNROLL
      for (int i = 0; i < kByteLanes; i += kWordLanes) {
        const Words rival = rival_of(load<Words>(row.dx + x + i), load<Words>(row.dy + x + i), upper + i,
                                     middle + i, lower + i);
        const auto magnitude = load<Words>(middle + i + 1);
        const Words mark = magnitude > high ? splat<Words, int16_t>(kStrong) : splat<Words, int16_t>(kWeak);
        parts[i / kWordLanes] = magnitude > max(rival, splat<Words>(low)) ? mark : Words{};
      }
      marks = to_bytes(parts);
    }
    store(to + x, marks);
  }
  to[width] = 0;
}

}  // namespace

// Fills these rows of two planes that have the source's size and no gaps, and room for kImageSlack more
// bytes.
OCELLUS_EXPORT void sobel_gradients(const Image& source, int16_t* dx, int16_t* dy, int first_row,
                                    int end_row) {
  const ScratchScope scratch;
  const Sobel sobel(source, first_row, end_row);
  int16_t* unused = sobel.new_line();
  for (int y = first_row; y < end_row; ++y)
    sobel.write_row(y, {dx + y * source.width, dy + y * source.width, unused});
}

// Fills these rows of the map, and the blank ones beside the first and the last. 0 <= low <= high < 2^15.
OCELLUS_EXPORT void canny_ridges(const Image& source, const Image& map, int low, int high, int first_row,
                                 int end_row) {
  const ScratchScope scratch;
  const int width = source.width;
  const Sobel sobel(source, first_row - 1, end_row + 1);
  // Row y is at place (y + 1) % 3.
  Gradients ring[3];
  for (Gradients& row : ring) row = {sobel.new_line(), sobel.new_line(), sobel.new_line()};
  if (first_row == 0) __builtin_memset(map.data, 0, 2 * map.stride);
  for (int y = first_row - 1; y <= end_row; ++y) {
    const Gradients& newest = ring[(y + 1) % 3];
    if (y >= 0 && y < source.height)
      sobel.write_row(y, newest);
    else
      __builtin_memset(newest.magnitude, 0, width * sizeof(int16_t));
    newest.magnitude[-1] = newest.magnitude[width] = 0;
    if (y <= first_row) continue;
    mark_row(ring[(y + 2) % 3].magnitude, ring[y % 3], newest.magnitude, static_cast<int16_t>(low),
             static_cast<int16_t>(high), width, marks_of_row(map, y - 1));
  }
  if (end_row == source.height) __builtin_memset(marks_of_row(map, end_row), 0, map.stride + kImageSlack);
}

}  // namespace ocellus
