// How well a patch of an image correlates with its best twin elsewhere in that image. A patch that has a twin
// says little about where the image lies on another.
//
// A patch is 16 pixels a side, and is described by the sums of its 2x2 blocks, which forgive half a pixel.
// They are centred and scaled to a length of 1, in single precision. The image's edge is repeated.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {
namespace {

constexpr int kBlocks = 8, kLength = kBlocks * kBlocks;
// In pixels. A patch that is nearer than this shows the same detail, and is no twin.
constexpr int kMinGap = 10;

void describe(const Image& image, int x, int y, float* blocks) {
  int columns[2 * kBlocks];
  for (int i = 0; i < 2 * kBlocks; ++i) columns[i] = clamp(x - kBlocks + i, 0, image.width - 1);
  float sum = 0, squares = 0;
  for (int row = 0; row < kBlocks; ++row) {
    const uint8_t* upper = image.row(clamp(y - kBlocks + 2 * row, 0, image.height - 1));
    const uint8_t* lower = image.row(clamp(y - kBlocks + 2 * row + 1, 0, image.height - 1));
    for (int i = 0; i < kBlocks; ++i) {
      const int left = columns[2 * i], right = columns[2 * i + 1];
      sum += blocks[row * kBlocks + i] = upper[left] + upper[right] + lower[left] + lower[right];
    }
  }
  for (int i = 0; i < kLength; ++i) {
    blocks[i] -= sum / kLength;
    squares += blocks[i] * blocks[i];
  }
  const float scale = 1 / __builtin_sqrtf(max(squares, 1.F));
  for (int i = 0; i < kLength; ++i) blocks[i] *= scale;
}

}  // namespace

// `centres` has x and y for each of `count` patches. Each of the first `wanted` gets its greatest correlation
// with any other, or 0 if that is more.
OCELLUS_EXPORT void registration_twin_correlations(const Image& image, const int* centres, int count,
                                                   int wanted, float* correlations) {
  const ScratchScope scope;
  float* blocks = allocate_zeros<float>(count * kLength);
  for (int i = 0; i < count; ++i) describe(image, centres[2 * i], centres[2 * i + 1], blocks + i * kLength);
  for (int i = 0; i < wanted; ++i) {
    float best = 0;
    for (int j = 0; j < count; ++j) {
      const int across = centres[2 * i] - centres[2 * j], down = centres[2 * i + 1] - centres[2 * j + 1];
      if (across * across + down * down < kMinGap * kMinGap) continue;
      F32x4 sums = {};
      OCELLUS_UNROLL
      for (int at = 0; at < kLength; at += 4)
        sums += load<F32x4>(blocks + i * kLength + at) * load<F32x4>(blocks + j * kLength + at);
      best = max(best, (sums[0] + sums[1]) + (sums[2] + sums[3]));
    }
    correlations[i] = best;
  }
}

}  // namespace ocellus
