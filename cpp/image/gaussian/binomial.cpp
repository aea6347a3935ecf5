// The Gaussians of side 3 and 5 that have no sigma. The border is reflect-101, and the one rounding takes
// halves up. Sums are at most 65,408, so both passes fit 16 bits.

#include "image/window/window.h"
#include "image/window/words.h"

namespace ocellus {
namespace {

// The taps 1 2 1 or 1 4 6 4 1.
template <int kReach, class Value>
OCELLUS_INLINE UnsignedWords binomial(Value at) {
  if constexpr (kReach == 1) return at(0) + at(2) + at(1) + at(1);
  return at(0) + at(4) + at(2) + at(2) + ((at(1) + at(2) + at(3)) << 2);
}

template <int kReach>
OCELLUS_APART void binomial_row(const Window& window, int y, int width, int16_t* line, uint8_t* to) {
  const uint8_t* rows[2 * kReach + 1];
  OCELLUS_UNROLL
  for (int i = 0; i <= 2 * kReach; ++i) rows[i] = window.rows(y)[i];
  for (int x = 0; x < width; x += kByteLanes) {
    OCELLUS_UNROLL
    for (int j = 0; j < kByteLanes; j += kWordLanes)
      store(line + x + j, binomial<kReach>([&](int i) { return load_unsigned_words(rows[i] + x + j); }));
  }
  window.fill_margins(line);
  const auto half = splat<UnsignedWords, uint16_t>(opaque(1 << (4 * kReach - 1)));
  for (int x = 0; x < width; x += kByteLanes) {
    const int16_t* from = opaque(line + x - kReach);
    Words means[kWordsPerBytes];
    OCELLUS_UNROLL
    for (int j = 0; j < kWordsPerBytes; ++j) {
      const auto sum =
          binomial<kReach>([&](int i) { return load<UnsignedWords>(from + j * kWordLanes + i); });
      means[j] = as<Words, UnsignedWords>((sum + half) >> 4 * kReach);
    }
    store(to + x, to_bytes(means));
  }
}

}  // namespace

// Blurs with the taps 1 2 1 or 1 4 6 4 1 both ways, for a `reach` of 1 or 2.
OCELLUS_EXPORT void binomial_blur(const Image& source, const Image& target, int reach, int first_row,
                                  int end_row) {
  const ScratchScope scratch;
  const Window window(source, Border::kReflect, reach, reach, first_row, end_row);
  auto* line = window.new_line<int16_t>();
  for (int y = first_row; y < end_row; ++y) {
    if (reach == 1)
      binomial_row<1>(window, y, source.width, line, target.row(y));
    else
      binomial_row<2>(window, y, source.width, line, target.row(y));
  }
}

}  // namespace ocellus
