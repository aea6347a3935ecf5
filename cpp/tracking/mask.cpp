// Finds which parts of a target's picture belong to the object, and leaves the rest out of predictions.
//
// A picture is grey, and has been laid over white. An alpha of 255 is opaque.

#include "tracking/mask.h"

#include "core/image.h"
#include "core/simd.h"
#include "fast/fast.h"

namespace ocellus::tracking {
namespace {

constexpr int kHalfOpaque = 128;
// A shape that is lighter than this grey is expected on a dark ground, and any other on a light one.
constexpr int kLight = 170;
// In grey levels: how far a JPEG's plain bar strays from its colour.
constexpr int kBarTolerance = 24;
// Bars pad a picture to another shape: it fills at least the first share of one side, and at most the second
// of the other.
constexpr float kFilled = 0.88F, kPadded = 0.8F;

struct Range {
  int least = INT32_MAX, most = -1;

  void add(int value) { least = min(least, value), most = max(most, value); }
  int length() const { return most - least + 1; }
};

// The values in a cell, and in those within `margin` cells of it. A cell has every pixel that it touches.
__attribute__((noinline)) Range range_of(const Image& image, int cell, int margin = 0) {
  const int column = cell % kMaskSide, row = cell / kMaskSide;
  const int left = max(0, column - margin), right = min(kMaskSide, column + margin + 1);
  const int top = max(0, row - margin), bottom = min(kMaskSide, row + margin + 1);
  Range range;
  for (int y = top * image.height / kMaskSide; y * kMaskSide < bottom * image.height; ++y) {
    for (int x = left * image.width / kMaskSide; x * kMaskSide < right * image.width; ++x)
      range.add(image.row(y)[x]);
  }
  return range;
}

// Weighted by alpha, and rounded.
int mean_grey(const Image& picture, const Image& alpha) {
  uint64_t sum = 0, weight = 0;
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      sum += picture.row(y)[x] * alpha.row(y)[x];
      weight += alpha.row(y)[x];
    }
  }
  return weight > 0 ? (sum + weight / 2) / weight : 0;
}

// Lays the picture over the grey `ground` instead: it loses (255 - ground) * (255 - alpha) / 255, rounded
// down, but stays at least 0.
void change_ground(const Image& picture, const Image& alpha, int ground) {
  for (int y = 0; y < picture.height; ++y) {
    uint8_t* row = picture.row(y);
    for (int x = 0; x < picture.width; ++x)
      row[x] = max(0, row[x] - (255 - ground) * (255 - alpha.row(y)[x]) / 255);
  }
}

}  // namespace

// Writes the fourth byte of each pixel, and returns whether all are opaque.
OCELLUS_EXPORT bool tracking_copy_alpha(const uint8_t* pixels, int count, uint8_t* alpha) {
  uint8_t common = 255;
  for (int i = 0; i < count; ++i) common &= alpha[i] = pixels[4 * i + 3];
  return common == 255;
}

// Writes the mask of a picture that is partly transparent, and gives it another ground. A sticker has more
// corners inside than on its outline. Only its inside counts, and its ground adds few edges. The detail of a
// logo is its outline, which counts too, against a ground that shows it.
OCELLUS_EXPORT void tracking_cut_out(const Image& picture, const Image& alpha, const Corner* corners,
                                     int count, int outline_count, uint8_t* mask) {
  for (int cell = 0; cell < kMaskCells; ++cell)
    mask[cell] = range_of(alpha, cell).least >= kHalfOpaque ? kInside : 0;
  int inner_count = 0;
  for (const Corner* corner = corners; corner < corners + count; ++corner)
    inner_count +=
        mask[kMaskSide * corner->y / picture.height * kMaskSide + kMaskSide * corner->x / picture.width] != 0;
  const int grey = mean_grey(picture, alpha);
  if (inner_count > outline_count) return change_ground(picture, alpha, grey);
  change_ground(picture, alpha, grey > kLight ? 0 : 255);
  for (int cell = 0; cell < kMaskCells; ++cell)
    mask[cell] = range_of(alpha, cell, 1).most >= kHalfOpaque ? kInside : 0;
}

// Writes the mask of an opaque picture. A shop pads its pictures with plain bars, which the object lacks. An
// even margin, as of a QR code, is part of it.
OCELLUS_EXPORT void tracking_leave_out_bars(const Image& picture, uint8_t* mask) {
  const Range corner = range_of(picture, 0);
  const float colour = (corner.least + corner.most) / 2.F;
  Range columns, rows;
  for (int cell = 0; cell < kMaskCells; ++cell) {
    const Range range = range_of(picture, cell);
    if (max(colour - range.least, range.most - colour) <= kBarTolerance) continue;
    columns.add(cell % kMaskSide);
    rows.add(cell / kMaskSide);
  }
  const bool has_bars = max(columns.length(), rows.length()) >= kFilled * kMaskSide &&
                        min(columns.length(), rows.length()) <= kPadded * kMaskSide;
  for (int cell = 0; cell < kMaskCells; ++cell) {
    const int column = cell % kMaskSide, row = cell / kMaskSide;
    // The outermost cells are partly bar.
    const bool is_within =
        column > columns.least && column < columns.most && row > rows.least && row < rows.most;
    mask[cell] = is_within || !has_bars ? kInside : 0;
  }
}

// Makes a prediction NaN where the sample of the mask is under half of 255.
OCELLUS_EXPORT void tracking_apply_mask(float* predicted, const float* mask, int count) {
  for (int i = 0; i < count; ++i) {
    if (mask[i] < 127.5F) predicted[i] = __builtin_nanf("");
  }
}

}  // namespace ocellus::tracking
