// Even light: a pixel v becomes min((v * gain + 128) >> 8, 255). A cell's gain is 256 * 255 * 100 / (white *
// light), rounded down, for a light of at least 32. Gains are interpolated between the cells' centres: along
// a row with a slope in 256ths, and then down the columns in 15 bits, rounded to nearest. The border is
// replicated.

#include "core/arena.h"
#include "core/image.h"
#include "image/lanes.h"

namespace ocellus {
namespace {

// A grey level. Brightening what is darker would show only noise.
constexpr int kMinLight = 32;

#if OCELLUS_SIMD
OCELLUS_INLINE void store_levels(uint8_t* to, Words levels) {
  store(to, as<U64x2>(narrow_unsigned(levels, levels))[0]);
}
#else
OCELLUS_INLINE Words multiply_q15(int a, int b) { return static_cast<Words>((a * b + 16384) >> 15); }
OCELLUS_INLINE void store_levels(uint8_t* to, Words level) { *to = min<int>(level, 255); }
#endif

void spread_gains(const uint8_t* light, int cells, int factor, int white, int16_t* gains, int width) {
  const auto gain_of = [=](int cell) { return 256 * 255 * 100 / (white * max<int>(light[cell], kMinLight)); };
  int gain = gain_of(0);
  int x = 0;
  for (; x < factor / 2; ++x) gains[x] = static_cast<int16_t>(gain);
  for (int cell = 1; cell < cells; ++cell) {
    const int next = gain_of(cell);
    const int slope = (next - gain) * 256 / factor;
    for (int i = 0; i < factor; ++i) gains[x++] = static_cast<int16_t>(gain + (i * slope >> 8));
    gain = next;
  }
  for (; x < width + kWordLanes; ++x) gains[x] = static_cast<int16_t>(gain);
}

}  // namespace

// Changes the rows from `first_row` to before `end_row` in place. A pixel of `light` covers `factor` of the
// image's each way. What has `white` percent of its light, from 50 to 100, becomes 255.
OCELLUS_EXPORT void page_even_light(const Image& image, const Image& light, int factor, int white,
                                    int first_row, int end_row) {
  const ScratchScope scratch;
  const int width = image.width;
  const int room = width + kImageSlack;
  auto* gains = allocate_array<int16_t>(2 * static_cast<uint64_t>(room));
  auto* evened = allocate_array<uint8_t>(room);
  // The gains of a row of cells lie in the half that its parity names.
  const auto gains_of = [=](int row) { return gains + (row & 1) * room; };
  const auto spread = [&](int row) {
    spread_gains(light.row(clamp(row, 0, light.height - 1)), light.width, factor, white, gains_of(row),
                 width);
  };
  for (int y = first_row; y < end_row; ++y) {
    const int from_centre = y + factor - factor / 2;
    const int below = from_centre / factor;
    const int within = from_centre % factor;
    if (y == first_row) spread(below - 1);
    if (y == first_row || within == 0) spread(below);
    const int16_t* upper = gains_of(below - 1);
    const int16_t* lower = gains_of(below);
    const auto weight = splat<Words>(static_cast<int16_t>((within << 15) / factor));
    uint8_t* row = image.row(y);
    for (int x = 0; x < width; x += kWordLanes) {
      const auto start = load<Words>(upper + x);
      const Words gain = start + multiply_q15(load<Words>(lower + x) - start, weight);
      store_levels(evened + x, multiply_q15(load_words(row + x) << 7, gain));
    }
    __builtin_memcpy(row, evened, width);
  }
}

}  // namespace ocellus
