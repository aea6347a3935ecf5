// Lucas and Kanade, "An Iterative Image Registration Technique with an Application to Stereo Vision", IJCAI
// 1981, over a pyramid as in Bouguet, "Pyramidal Implementation of the Lucas Kanade Feature Tracker", 2000.
//
// One level of Lucas-Kanade, with OpenCV's rules: step by -G^-1 * sum((J - I) * grad I), where G is the sum
// of grad I * grad I^T, until the step is under 0.01 pixel. See patch.h for units and bounds.
//
// J is sampled bilinearly, so sum(J * grad I) is a bilinear blend of its values at the four whole positions
// around. Those are summed once, and steps that stay between them touch no pixel.

#include "core/arena.h"
#include "core/border.h"
#include "core/scheduling.h"
#include "flow/patch.h"

namespace ocellus {
namespace {

constexpr int kMaxSteps = 30;
constexpr float kSmallStep = 0.01F;
// OpenCV's limits on G's smaller eigenvalue (for each pixel) and determinant, in this file's units.
constexpr double kMinEigenvalue = 1e-4 * 0x1p20;
constexpr double kMinDeterminant = 0x1p-23 * 0x1p40;

// A window may lie wholly outside, and has a rim and a pixel to blend with.
constexpr int margin_for(int side) { return side + 2; }

// sum(J * grad I) at the top left, top right, bottom left and bottom right of a pixel.
struct CornerSums {
  double x[4], y[4];
};

OCELLUS_APART CornerSums correlate(const uint8_t* window, int stride, int side, const int16_t* gradients) {
  CornerSums corner_sums = {};
  // A product is at most 255 * 4080, so a lane can hold a whole window's share, or 32 columns.
  constexpr int kBand = OCELLUS_SIMD ? 64 : 32;
  for (int band = 0; band < side; band += kBand) {
    Sums x[4] = {}, y[4] = {};
    for (int strip = band; strip < min(side, band + kBand); strip += kStrip) {
      const uint8_t* from = window + strip;
      Shorts pixels[4] = {{}, {}, read(from), read(from + 1)};
      for (const int16_t *at = gradients + strip, *end = at + side * kPatchStride; at < end;
           at += kPatchStride) {
        from += stride;
        pixels[0] = pixels[2];
        pixels[1] = pixels[3];
        pixels[2] = read(from);
        pixels[3] = read(from + 1);
        const Shorts across = read(at), down = read(at + kPatchLength);
        OCELLUS_UNROLL
        for (int i = 0; i < 4; ++i) {
          x[i] += dot(pixels[i], across);
          y[i] += dot(pixels[i], down);
        }
      }
    }
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) {
      corner_sums.x[i] += total(x[i]);
      corner_sums.y[i] += total(y[i]);
    }
  }
  return corner_sums;
}

OCELLUS_INLINE double blend(const double (&corners)[4], double across, double down) {
  const double top = corners[0] + (corners[1] - corners[0]) * across;
  return top + (corners[2] + (corners[3] - corners[2]) * across - top) * down;
}

// Positions here are those of a window's top left pixel, in an image with a margin.
class LucasKanadeSolver {
 public:
  LucasKanadeSolver(const Image& previous, const Image& next, int side)
      : previous_(previous), next_(next), side_(side), margin_(margin_for(side)) {}

  bool touches_image(float x, float y) const {
    return min(x, y) >= margin_ - side_ && x < next_.width - margin_ && y < next_.height - margin_;
  }

  // Says whether the window has enough texture to be followed.
  bool take_window(float x, float y) {
    if (!touches_image(x, y)) return false;
    sample_patch(previous_, x - 1, y - 1, side_ + 2, patch_);
    const int16_t* columns = weigh(x, previous_.width, partial_weights_);
    const int16_t* rows = weigh(y, previous_.height, partial_weights_ + kPatchStride);
    g_ = differentiate(patch_, side_, columns, rows, gradients_);
    determinant_ = g_.xx * g_.yy - g_.xy * g_.xy;
    const double gap = __builtin_sqrt((g_.xx - g_.yy) * (g_.xx - g_.yy) + 4 * g_.xy * g_.xy);
    return g_.xx + g_.yy - gap >= 2 * kMinEigenvalue * side_ * side_ && determinant_ >= kMinDeterminant;
  }

  // Says whether the window still touches the image.
  bool descend(float& x, float& y) const {
    const double gain = 32 / determinant_;
    const uint8_t* summed = nullptr;
    CornerSums corner_sums;
    float last_x = 1e9F, last_y = 1e9F;
    for (int step = 0; step < kMaxSteps && touches_image(x, y); ++step) {
      const int left = static_cast<int>(x), top = static_cast<int>(y);
      const uint8_t* window = next_.row(top) + left;
      if (window != summed) corner_sums = correlate(window, next_.stride, side_, gradients_);
      summed = window;
      const double bx = blend(corner_sums.x, x - left, y - top) - g_.xt / 8;
      const double by = blend(corner_sums.y, x - left, y - top) - g_.yt / 8;
      const auto dx = static_cast<float>((g_.xy * by - g_.yy * bx) * gain);
      const auto dy = static_cast<float>((g_.xy * bx - g_.xx * by) * gain);
      const bool is_small = dx * dx + dy * dy <= kSmallStep * kSmallStep;
      const bool swings = !is_small && max(abs(dx + last_x), abs(dy + last_y)) < kSmallStep;
      x += swings ? dx / 2 : dx;
      y += swings ? dy / 2 : dy;
      if (is_small || swings) break;
      last_x = dx;
      last_y = dy;
    }
    return touches_image(x, y);
  }

  // It overwrites the gradients.
  float mean_difference(float x, float y) const {
    sample_patch(next_, x, y, side_, gradients_);
    Sums sum = {};
    for (int strip = 0; strip < side_; strip += kStrip) {
      const Shorts weight = read(full_weights_ + strip) >> 12;
      for (int at = strip; at < side_ * kPatchStride; at += kPatchStride) {
        sum += dot(abs(read(gradients_ + at) - read(patch_ + at + kPatchStride + 1)), weight);
      }
    }
    return static_cast<float>(total(sum) / (8 * side_ * side_));
  }

 private:
  int16_t* make_full_weights() const {
    int16_t* weights = allocate_zeros<int16_t>(kPatchStride);
    for (int i = 0; i < side_; ++i) weights[i] = kFullWeight;
    return weights;
  }

  // Gradients fade to zero over the first pixel outside the image.
  OCELLUS_APART const int16_t* weigh(float start, int length, int16_t* weights) const {
    const int before = static_cast<int>((start - (margin_ - 1)) * kFullWeight);
    const int after = static_cast<int>((length - margin_ - start) * kFullWeight);
    if (before >= kFullWeight && after >= side_ * kFullWeight) return full_weights_;
    for (int i = 0; i < side_; ++i) {
      weights[i] = clamp(min(before + i * kFullWeight, after - i * kFullWeight), 0, kFullWeight);
    }
    return weights;
  }

  Image previous_, next_;
  int side_, margin_;
  int16_t* patch_ = allocate_zeros<int16_t>(3 * kPatchLength + 2 * kPatchStride);
  int16_t* gradients_ = patch_ + kPatchLength;
  int16_t* partial_weights_ = patch_ + 3 * kPatchLength;
  const int16_t* full_weights_ = make_full_weights();
  Moments g_ = {};
  double determinant_ = 0;
};

}  // namespace

// Writes a range of the rows of `padded`: `image` inside the reflected margin that `flow_level` needs.
OCELLUS_EXPORT void flow_pad(const Image& image, int side, const Image& padded, int first_row, int end_row) {
  const int margin = margin_for(side), width = image.width;
  const ScratchScope scope;
  int* columns = allocate_array<int>(2 * margin);
  for (int i = 0; i < 2 * margin; ++i) {
    columns[i] = border_index(i - margin + (i < margin ? 0 : width), width, Border::kReflect);
  }
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* from = image.row(border_index(y - margin, image.height, Border::kReflect));
    uint8_t* to = padded.row(y);
    for (int x = 0; x < width; x += 16) store(to + margin + x, load<U64x2>(from + x));
    for (int i = 0; i < margin; ++i) {
      to[i] = from[columns[i]];
      to[margin + width + i] = from[columns[margin + i]];
    }
  }
}

// Whether `flow_pad` made `padded` of these very pixels, in a range of the rows of `image`.
OCELLUS_EXPORT bool flow_holds(const Image& image, int side, const Image& padded, int first_row,
                               int end_row) {
  using Word = uint64_t __attribute__((vector_size(OCELLUS_SIMD ? 16 : 8)));
  constexpr int kBytes = sizeof(Word);
  const int margin = margin_for(side), width = image.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* given = image.row(y);
    const uint8_t* held = padded.row(margin + y) + margin;
    Word differences = {};
    int x = 0;
    for (; x + kBytes <= width; x += kBytes) differences |= load<Word>(given + x) ^ load<Word>(held + x);
    uint64_t difference = __builtin_reduce_or(differences);
    for (; x < width; ++x) difference |= given[x] ^ held[x];
    if (difference != 0) return false;
  }
  return true;
}

// Improves each track's destination. Tracks are in the pixels of level 0, where alone they can be lost.
OCELLUS_EXPORT void flow_level(const Image& previous, const Image& next, int level, int side,
                               PointTrack* track, int count) {
  const ScratchScope scope;
  LucasKanadeSolver solver(previous, next, side);
  const auto size = static_cast<float>(1 << level);
  const float to_corner = margin_for(side) - (side - 1) * 0.5F;
  for (const PointTrack* end = track + count; track < end; ++track) {
    track->error = __builtin_nanf("");
    if (!solver.take_window(track->x / size + to_corner, track->y / size + to_corner)) continue;
    float x = track->to_x / size + to_corner, y = track->to_y / size + to_corner;
    if (solver.descend(x, y) && level == 0) track->error = solver.mean_difference(x, y);
    track->to_x = (x - to_corner) * size;
    track->to_y = (y - to_corner) * size;
  }
}

}  // namespace ocellus
