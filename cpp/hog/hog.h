// Dalal and Triggs, "Histograms of Oriented Gradients for Human Detection", CVPR 2005, a row of blocks at a
// time.
//
// In both variants a pixel's weight in a cell is a weight across times a weight down. So a row of blocks is
// made by adding each pixel's two votes to a histogram of its column, and then filtering those across.
// One vector holds two neighbouring bins of two rows of cells, which makes a pixel's votes a single update.
#pragma once

#include <stdint.h>

#include "core/border.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus::hog {

OCELLUS_SHARED enum class Norm : int { kL2Hys, kL2, kL1, kNone };

// The sizes along one axis, in pixels.
OCELLUS_SHARED struct Axis {
  int cell;
  int block;
  int stride;
  // How many pixels beyond a cell still vote in it.
  int reach;
  // [cell][pixel of the block], with a further cell of zeros.
  const float* weights;

  int cells() const { return block / cell; }
  int first(int index) const { return max(index * cell - reach, 0); }
  int end(int index) const { return min((index + 1) * cell + reach, block); }
};

OCELLUS_SHARED struct Definition {
  Axis x;
  Axis y;
  int bins;
  bool is_signed;
  bool gamma;
  Border border;
  int border_value;
  Norm norm;
  // Arm Compute Library's doubled phase for each |dy| * 256 + |dx|. Null for OpenCV's variant.
  const uint8_t* phases;
  float bins_per_phase;
  float clip;
};

// Four pixels' votes: where each one's lower bin lies, and what that bin and the next receive.
struct FourVotes {
  float* slots[4];
  F32x4 shares[2];
};

// The votes of `groups` × 4 columns from `left`, which may lie outside the image.
class Voter {
 public:
  // A column's histogram is [bin][2] floats from `histograms + column * pitch`.
  Voter(const Image& image, const Definition& definition, int left, int top, int groups, float* histograms,
        int pitch);

  // Rows count from `top`, and must be asked for from top to bottom.
  void vote(int y, FourVotes* votes);

 private:
  void read_line(int y);
  float* tones(int y) const { return tones_ + (y + 1) % 3 * length_; }

  const Image& image_;
  const Definition& definition_;
  int left_;
  int top_;
  int groups_;
  float* histograms_;
  int pitch_;
  int length_;
  uint8_t* line_;
  float* tones_;
  // The tone of each level. Looking it up is quicker than a square root.
  float curve_[256];
  int next_tones_ = -1;
};

// The floats that are filtered at once, ten bins of two rows: the usual nine, and the first again after the
// last.
constexpr int kPart = 20;

// A row of blocks is [pair of cell rows][block][cell column][bin][2] floats. A block has `pair_floats` of
// them in each pair, padded with zeros to whole vectors.
class BlockRows {
 public:
  BlockRows(const Image& image, const Definition& definition, int left, int top, int blocks_across);

  // Writes the next row, normalised, and may spill up to `capacity()`.
  void next(float* row);

  int capacity() const { return pairs * across * pair_floats + kPart; }

  const int across;
  const int pairs;
  const int pair_floats;

 private:
  void add_votes(int pair, int first_group, int count);
  void filter_across(const float* columns, int blocks, float* out) const;
  void normalise(float* row) const;

  const Definition& definition_;
  int groups_;
  int pitch_;
  float* histograms_;
  FourVotes* votes_;
  float* scales_;
  Voter voter_;
  int top_ = 0;
  int next_votes_ = 0;
};

}  // namespace ocellus::hog
