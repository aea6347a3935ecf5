// The noise of a photo of paper: the first quintile of |S(x, y) - S(x + 4, y)| at 1,000 scattered places, for
// the 3x3 binomial sum S. That is six deviations of the noise in a 3x3 binomial mean, and print hardly raises
// so low a quantile.

#include "core/arena.h"
#include "core/image.h"

namespace ocellus {
namespace {

constexpr int kPlaces = 1000;
// A prime, which scatters the places over the columns.
constexpr int kColumnStep = 7919;
constexpr int kLargestSum = 16 * 255;

int binomial_sum(const uint8_t* corner, int stride) {
  const auto column = [=](int x) { return corner[x] + 2 * corner[x + stride] + corner[x + 2 * stride]; };
  return column(0) + 2 * column(1) + column(2);
}

}  // namespace

// In grey levels. It is 0 for an image under 7x3.
OCELLUS_EXPORT int page_noise(const Image& image) {
  if (image.width < 7 || image.height < 3) return 0;
  const ScratchScope scratch;
  auto* counts = allocate_zeros<uint16_t>(kLargestSum + 1);
  for (int i = 0; i < kPlaces; ++i) {
    const uint8_t* at = image.row(i * (image.height - 2) / kPlaces) + i * kColumnStep % (image.width - 6);
    ++counts[__builtin_abs(binomial_sum(at, image.stride) - binomial_sum(at + 4, image.stride))];
  }
  int difference = 0;
  for (int passed = counts[0]; passed <= kPlaces / 5; passed += counts[difference]) ++difference;
  return difference;
}

}  // namespace ocellus
