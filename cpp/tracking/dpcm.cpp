// A grey image in four bits a pixel, by differential pulse-code modulation. This is part of a stored format.
//
// Each pixel is predicted from three neighbours as in LOCO-I (Weinberger, Seroussi and Sapiro, "The LOCO-I
// Lossless Image Compression Algorithm", IEEE TIP 2000), and then corrected by one of sixteen amounts, modulo
// 256. A row carries on from the end of the one before, and zeros lie above the first. The earlier of two
// pixels has the low half of their byte. Any bytes of the right number are an image.

#include "tracking/dpcm.h"

#include "core/arena.h"
#include "core/simd.h"

namespace ocellus {
namespace {

constexpr int16_t kCorrections[16] = {0, 3, 8, 16, 28, 45, 68, 96, 128, -96, -68, -45, -28, -16, -8, -3};

int corrected(int prediction, int code) { return (prediction + kCorrections[code]) & 255; }

// Of equally good codes, the lowest.
int best_code(int prediction, int grey) {
  const auto error = [=](int code) { return __builtin_abs(corrected(prediction, code) - grey); };
  int best = 0;
  for (int code = 1; code < 16; ++code) {
    if (error(code) < error(best)) best = code;
  }
  return best;
}

// Fills `image`. `code_at` gives a pixel's code from its number, its prediction and what it holds so far.
template <class CodeAt>
void reconstruct(const Image& image, CodeAt code_at) {
  for (int y = 0, at = 0, left = 0, corner = 0; y < image.height; ++y) {
    uint8_t* row = image.row(y);
    for (int x = 0; x < image.width; ++x, ++at) {
      const int above = y > 0 ? row[x - image.stride] : 0;
      const int prediction = clamp(left + above - corner, min(left, above), max(left, above));
      left = row[x] = corrected(prediction, code_at(at, prediction, row[x]));
      corner = above;
    }
  }
}

}  // namespace

void compress(const Image& image, uint8_t* codes) {
  const ScratchScope scope;
  // One more than the best code for each prediction and grey level, once that has been needed.
  uint8_t* known = allocate_zeros<uint8_t>(256 * 256);
  reconstruct(image, [=](int at, int prediction, int grey) {
    uint8_t& entry = known[256 * prediction + grey];
    if (entry == 0) entry = 1 + best_code(prediction, grey);
    codes[at >> 1] |= (entry - 1) << (4 * (at & 1));
    return entry - 1;
  });
}

void expand(const uint8_t* codes, const Image& image) {
  reconstruct(image, [=](int at, int, int) { return (codes[at >> 1] >> (4 * (at & 1))) & 15; });
}

}  // namespace ocellus
