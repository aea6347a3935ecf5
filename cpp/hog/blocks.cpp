// Votes to normalised blocks. With n values v in a block:
//
//   L2      v / (√Σv² + 0.1n)
//   L2-Hys  L2, capped at `clip`, then v / (√Σv² + 0.001)
//   L1      v / (Σv + 0.1n), or for Arm Compute Library v / (√Σv + 0.1n)

#include "core/arena.h"
#include "hog/hog.h"

namespace ocellus::hog {
namespace {

// The histograms of this many groups of four columns stay in the first cache. They are also enough that a
// column's update has left the store queue before the next, which may overlap it by half, is loaded.
constexpr int kGroupsAtOnce = 56;

OCELLUS_INLINE void add_to(float* slot, F32x4 shares) { store(slot, load<F32x4>(slot) + shares); }

constexpr int kPartVectors = kPart / 4;

OCELLUS_INLINE void add_columns(const float* column, int pitch, const float* weights, int count,
                                F32x4* sums) {
  for (const float* end = weights + count; weights != end; ++weights, column += pitch) {
    OCELLUS_UNROLL
    for (int i = 0; i < kPartVectors; ++i) sums[i] += load<F32x4>(column + 4 * i) * *weights;
  }
}

// The Dalal-Triggs geometry: two cells of 8 pixels and 9 bins. Each takes 12 columns, and the wrapped bin is
// folded in registers.
OCELLUS_INLINE void filter_dalal_triggs(const Axis& axis, const float* columns, int blocks, float* out) {
  for (int cell = 0; cell < 2 * blocks; ++cell, out += 18) {
    const int second = cell & 1;
    const float* column = columns + ((cell >> 1) * axis.stride + 4 * second) * kPart;
    const float* weights = axis.weights + second * (16 + 4);
    F32x4 sums[kPartVectors];
    OCELLUS_UNROLL
    for (int i = 0; i < kPartVectors; ++i) sums[i] = load<F32x4>(column + 4 * i) * *weights;
    add_columns(column + kPart, kPart, weights + 1, 11, sums);
    sums[0] += __builtin_shufflevector(sums[4], F32x4{}, 2, 3, 6, 7);
    OCELLUS_UNROLL
    for (int i = 0; i < kPartVectors; ++i) store(out + 4 * i, sums[i]);
  }
}

}  // namespace

BlockRows::BlockRows(const Image& image, const Definition& definition, int left, int top, int blocks_across)
    : across(blocks_across),
      pairs((definition.y.cells() + 1) / 2),
      pair_floats(round_up(2 * definition.bins * definition.x.cells(), 4)),
      definition_(definition),
      groups_(((across - 1) * definition.x.stride + definition.x.block + 3) / 4),
      pitch_(round_up(2 * (definition.bins + 1), kPart)),
      histograms_(allocate_array<float>(4 * groups_ * pitch_)),
      votes_(allocate_array<FourVotes>(groups_ * definition.y.block)),
      scales_(allocate_zeros<float>(across + 3)),
      voter_(image, definition, left, top, groups_, histograms_, pitch_) {}

void BlockRows::next(float* row) {
  const Axis& y = definition_.y;
  for (next_votes_ = max(next_votes_, top_); next_votes_ < top_ + y.block; ++next_votes_) {
    voter_.vote(next_votes_, votes_ + next_votes_ % y.block * groups_);
  }
  const Axis& x = definition_.x;
  for (int pair = 0; pair < pairs; ++pair) {
    for (int group = 0, block = 0; group < groups_; group += kGroupsAtOnce) {
      const int end = min(group + kGroupsAtOnce, groups_);
      add_votes(pair, group, end - group);
      // The blocks that these columns complete.
      const int blocks = min(across, (4 * end - x.block + x.stride) / x.stride);
      if (blocks <= block) continue;
      filter_across(histograms_ + block * x.stride * pitch_, blocks - block,
                    row + (pair * across + block) * pair_floats);
      block = blocks;
    }
  }
  if (definition_.norm != Norm::kNone) normalise(row);
  top_ += y.stride;
}

void BlockRows::add_votes(int pair, int first_group, int count) {
  const Axis axis = definition_.y;
  const int first = axis.first(2 * pair);
  const int end = axis.end(2 * pair + 1);
  const float* weights = axis.weights + 2 * pair * axis.block;
  __builtin_memset(histograms_ + 4 * first_group * pitch_, 0, 4 * count * pitch_ * sizeof(float));
  int ring_row = (top_ + first) % axis.block;
  for (int y = first; y < end; ++y) {
    const F32x4 weight = {weights[y], weights[axis.block + y], weights[y], weights[axis.block + y]};
    const FourVotes* votes = votes_ + ring_row * groups_ + first_group;
    for (const FourVotes* last = votes + count; votes != last; ++votes) {
      OCELLUS_UNROLL
      for (int half = 0; half < 2; ++half) {
        const F32x4 shares = votes->shares[half];
        add_to(votes->slots[2 * half], __builtin_shufflevector(shares, shares, 0, 0, 1, 1) * weight);
        add_to(votes->slots[2 * half + 1], __builtin_shufflevector(shares, shares, 2, 2, 3, 3) * weight);
      }
    }
    if (++ring_row == axis.block) ring_row = 0;
  }
}

// Each cell spills into the next, which is written after it.
void BlockRows::filter_across(const float* columns, int blocks, float* out) const {
  const Axis axis = definition_.x;
  const int bins = definition_.bins;
  if (bins == 9 && axis.cell == 8 && axis.block == 16 && axis.reach == 4) {
    filter_dalal_triggs(axis, columns, blocks, out);
    return;
  }
  const int pitch = pitch_;
  const int cells = axis.cells();
  for (int block = 0; block < blocks; ++block, columns += axis.stride * pitch) {
    for (int cell = 0; cell < cells; ++cell) {
      float* histogram = out + block * pair_floats + 2 * cell * bins;
      const int first = axis.first(cell);
      for (int part = 0; part < pitch; part += kPart) {
        F32x4 sums[kPartVectors] = {};
        add_columns(columns + first * pitch + part, pitch, axis.weights + cell * axis.block + first,
                    axis.end(cell) - first, sums);
        OCELLUS_UNROLL
        for (int i = 0; i < kPartVectors; ++i) store(histogram + part + 4 * i, sums[i]);
      }
      OCELLUS_UNROLL
      for (int i = 0; i < 2; ++i) {
        histogram[i] += histogram[2 * bins + i];
        histogram[2 * bins + i] = 0;
      }
    }
  }
}

// Each step covers the whole row, so that no block waits for its square root and division.
void BlockRows::normalise(float* row) const {
  const int blocks = across;
  const int length = pair_floats;
  const int pair_length = blocks * length;
  const float* end = row + pairs * pair_length;
  float* scales = scales_;
  const auto for_each_block = [&](auto visit) {
    for (int block = 0; block < blocks; ++block) {
      const F32x4 scale = splat<F32x4>(scales[block]);
      F32x4 total = {};
      for (float* values = row + block * length; values < end; values += pair_length) {
        for (float* four = values; four != values + length; four += 4) total += visit(four, scale);
      }
      scales[block] = sum_of_four(total);
    }
  };
  const auto invert = [&](bool takes_root, float floor) {
    for (int block = 0; block < blocks; block += 4) {
      const F32x4 totals = max(load<F32x4>(scales + block), F32x4{});
      store(scales + block, 1 / ((takes_root ? sqrt(totals) : totals) + floor));
    }
  };

  const Definition& definition = definition_;
  const bool is_l1 = definition.norm == Norm::kL1;
  if (is_l1) {
    for_each_block([](const float* four, F32x4) { return load<F32x4>(four); });
  } else {
    for_each_block([](const float* four, F32x4) { return load<F32x4>(four) * load<F32x4>(four); });
  }
  invert(!is_l1 || definition.phases,
         0.1F * static_cast<float>(definition.bins * definition.x.cells() * definition.y.cells()));
  if (definition.norm == Norm::kL2Hys) {
    const F32x4 clip = splat<F32x4>(definition.clip);
    for_each_block([clip](float* four, F32x4 scale) {
      const F32x4 capped = min(load<F32x4>(four) * scale, clip);
      store(four, capped);
      return capped * capped;
    });
    invert(true, 0.001F);
  }
  for_each_block([](float* four, F32x4 scale) {
    store(four, load<F32x4>(four) * scale);
    return F32x4{};
  });
}

// Writes a grid of blocks whose first lies at (left, top). Blocks, and the cells within them, run column by
// column or row by row.
OCELLUS_EXPORT void hog_describe(const Image& image, const Definition& definition, int left, int top,
                                 int across, int down, bool by_columns, float* descriptor) {
  const ScratchScope scope;
  BlockRows rows(image, definition, left, top, across);
  auto* row = allocate_array<float>(rows.capacity());
  const int bins = definition.bins;
  const int cells_across = definition.x.cells();
  const int cells_down = definition.y.cells();
  for (int y = 0; y < down; ++y) {
    rows.next(row);
    for (int cell_y = 0; cell_y < cells_down; ++cell_y) {
      for (int cell_x = 0; cell_x < cells_across; ++cell_x) {
        const int cell = by_columns ? cell_x * cells_down + cell_y : cell_y * cells_across + cell_x;
        const float* from = row + cell_y / 2 * across * rows.pair_floats + 2 * cell_x * bins + cell_y % 2;
        for (int x = 0; x < across; ++x, from += rows.pair_floats) {
          const int block = by_columns ? x * down + y : y * across + x;
          float* to = descriptor + (block * cells_across * cells_down + cell) * bins;
          for (int bin = 0; bin < bins; ++bin) to[bin] = from[2 * bin];
        }
      }
    }
  }
}

}  // namespace ocellus::hog
