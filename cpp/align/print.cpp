// How much of a template's print an image lacks. Filling in a form only adds ink, so a patch that does not
// match is no objection while all of its print is there under the writing.
//
// A sample's darkness is the share of the paper's light that it takes, 1 - grey / paper, which a shadow does
// not change. The paper is the lightest sample, and at least 1. With p the template's darkness and i the
// image's,
//
//   lost = sum(p * max(0, p - 2 i / gain)) / sum(p * p),   gain = sum(p * i) / sum(p * p) of the guides
//
// so a sample starts to count as lost at half of the darkness that is expected. The edges are repeated.

#include "core/arena.h"
#include "image/samples/bilinear.h"

namespace ocellus {

OCELLUS_SHARED struct PrintPatch {
  // Its top left pixel in the image, where the matrix puts it, and how far from there it was found.
  float x, y, shift_x, shift_y;
  // Not 0 if it matches so well that it shows how the paper bends, and how light that is under a blot.
  float is_guide;
  // These are written: the share of its print that is lost, which is 0 for a guide, and by how many pixels
  // its shift differs from that of the nearest other guide.
  float lost, slip;
};

namespace {

constexpr int kSide = 16, kGroups = kSide * kSide / 4;
constexpr float kIdentity[9] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
// Added to the sum of p * p, so that dirt or a tint is not missed as print is.
constexpr float kFaintPrint = 0.5F;

// Returns the lightest.
float sample(const Image& image, const float* m, float left, float top, F32x4* greys) {
  const BilinearSampler sampler(image);
  F32x4 lightest = splat<F32x4>(1.F);
  for (int group = 0; group < kGroups; ++group) {
    const int column = 4 * group % kSide, row = 4 * group / kSide;
    const F32x4 x = left + to_float(column + I32x4{0, 1, 2, 3});
    const float y = top + static_cast<float>(row);
    const F32x4 scale = 1 / (m[6] * x + (m[7] * y + m[8]));
    greys[group] =
        sampler.anywhere((m[0] * x + (m[1] * y + m[2])) * scale, (m[3] * x + (m[4] * y + m[5])) * scale);
    lightest = max(lightest, greys[group]);
  }
  return __builtin_reduce_max(lightest);
}

float sum_of(F32x4 lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }

float squared_length(float across, float down) { return across * across + down * down; }

}  // namespace

// `matrix` maps the image to the template.
OCELLUS_EXPORT void align_compare_print(const Image& printed, const Image& image, const float* matrix,
                                        PrintPatch* patches, int count) {
  const ScratchScope scope;
  F32x4 *print = allocate_zeros<F32x4>(2 * kGroups), *ink = print + kGroups;
  float* papers = allocate_zeros<float>(count);
  // Fills `print` and `ink` with darknesses, and returns the image's paper.
  const auto darken = [&](const PrintPatch& patch, const PrintPatch& guide, float least_paper) {
    const float printed_paper = sample(printed, matrix, patch.x, patch.y, print);
    const float paper =
        max(least_paper, sample(image, kIdentity, patch.x + guide.shift_x, patch.y + guide.shift_y, ink));
    for (int i = 0; i < kGroups; ++i) {
      print[i] = 1 - print[i] / printed_paper;
      ink[i] = 1 - ink[i] / paper;
    }
    return paper;
  };

  F32x4 products = {}, squares = {};
  for (int at = 0; at < count; ++at) {
    if (patches[at].is_guide == 0) continue;
    papers[at] = darken(patches[at], patches[at], 1);
    for (int i = 0; i < kGroups; ++i) {
      products += print[i] * ink[i];
      squares += print[i] * print[i];
    }
  }
  const float gain = sum_of(products) / sum_of(squares);

  for (int at = 0; at < count; ++at) {
    PrintPatch& patch = patches[at];
    int nearest = at;
    float least_gap = __builtin_inff();
    for (int other = 0; other < count; ++other) {
      if (other == at || patches[other].is_guide == 0) continue;
      const float gap = squared_length(patches[other].x - patch.x, patches[other].y - patch.y);
      if (gap < least_gap) nearest = other;
      least_gap = min(least_gap, gap);
    }
    const PrintPatch& guide = patches[nearest];
    patch.slip =
        __builtin_sqrtf(squared_length(patch.shift_x - guide.shift_x, patch.shift_y - guide.shift_y));
    patch.lost = 0;
    if (patch.is_guide != 0) continue;
    darken(patch, guide, papers[nearest]);
    F32x4 lost = {}, whole = {};
    for (int i = 0; i < kGroups; ++i) {
      lost += print[i] * max(F32x4{}, print[i] - 2 / gain * ink[i]);
      whole += print[i] * print[i];
    }
    patch.lost = sum_of(lost) / (sum_of(whole) + kFaintPrint);
  }
}

}  // namespace ocellus
