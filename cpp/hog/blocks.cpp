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
constexpr int kGroupsAtOnce = 24;

OCELLUS_INLINE void add_to(float* slot, F32x4 shares) { store(slot, load<F32x4>(slot) + shares); }

}  // namespace

BlockRows::BlockRows(const Image& image, const Definition& definition, int left, int top, int blocks_across)
    : across(blocks_across),
      pairs((definition.y.cells() + 1) / 2),
      piece(round_up(2 * definition.bins * definition.x.cells(), 4)),
      definition_(definition),
      groups_(((across - 1) * definition.x.stride + definition.x.block + 3) / 4),
      pitch_(round_up(2 * (definition.bins + 1), kSpill)),
      histograms_(allocate_array<float>(4 * groups_ * pitch_)),
      votes_(allocate_array<FourVotes>(groups_ * definition.y.block)),
      scales_(allocate_zeros<float>(across + 3)),
      voter_(image, definition, left, top, groups_, histograms_, pitch_) {}

void BlockRows::next(float* row) {
  const Axis& y = definition_.y;
  for (next_votes_ = max(next_votes_, top_); next_votes_ < top_ + y.block; ++next_votes_) {
    voter_.vote(next_votes_, votes_ + next_votes_ % y.block * groups_);
  }
  for (int pair = 0; pair < pairs; ++pair) {
    add_votes(pair);
    filter_across(row + pair * across * piece);
  }
  if (definition_.norm != Norm::kNone) normalise(row);
  top_ += y.stride;
}

__attribute__((noinline)) void BlockRows::add_votes(int pair) {
  const Axis axis = definition_.y;
  const int groups = groups_;
  const int first = axis.first(2 * pair);
  const int end = axis.end(2 * pair + 1);
  const float* weights = axis.weights + 2 * pair * axis.block;
  for (int start = 0; start < groups; start += kGroupsAtOnce) {
    const int count = min(kGroupsAtOnce, groups - start);
    __builtin_memset(histograms_ + 4 * start * pitch_, 0, 4 * count * pitch_ * sizeof(float));
    int ring_row = (top_ + first) % axis.block;
    for (int y = first; y < end; ++y) {
      const F32x4 weight = {weights[y], weights[axis.block + y], weights[y], weights[axis.block + y]};
      const FourVotes* votes = votes_ + ring_row * groups + start;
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
}

// Each cell spills into the next, which is written after it.
__attribute__((noinline)) void BlockRows::filter_across(float* out) const {
  const Axis axis = definition_.x;
  const int pitch = pitch_;
  const int cells = axis.cells();
  const int cell_length = 2 * definition_.bins;
  for (int block = 0; block < across; ++block) {
    for (int cell = 0; cell < cells; ++cell) {
      float* histogram = out + block * piece + cell * cell_length;
      const float* weights = axis.weights + cell * axis.block;
      const int first = axis.first(cell);
      const float* end = weights + axis.end(cell);
      for (int part = 0; part < pitch; part += kSpill) {
        F32x4 sums[kSpill / 4] = {};
        const float* column = histograms_ + (block * axis.stride + first) * pitch + part;
        for (const float* weight = weights + first; weight != end; ++weight, column += pitch) {
          OCELLUS_UNROLL
          for (int i = 0; i < kSpill / 4; ++i) sums[i] += load<F32x4>(column + 4 * i) * *weight;
        }
        OCELLUS_UNROLL
        for (int i = 0; i < kSpill / 4; ++i) store(histogram + part + 4 * i, sums[i]);
      }
      OCELLUS_UNROLL
      for (int i = 0; i < 2; ++i) {
        histogram[i] += histogram[cell_length + i];
        histogram[cell_length + i] = 0;
      }
    }
  }
}

// Each step covers the whole row, so that no block waits for its square root and division.
__attribute__((noinline)) void BlockRows::normalise(float* row) const {
  const int blocks = across;
  const int length = piece;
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
        const float* from = row + cell_y / 2 * across * rows.piece + 2 * cell_x * bins + cell_y % 2;
        for (int x = 0; x < across; ++x, from += rows.piece) {
          const int block = by_columns ? x * down + y : y * across + x;
          float* to = descriptor + (block * cells_across * cells_down + cell) * bins;
          for (int bin = 0; bin < bins; ++bin) to[bin] = from[2 * bin];
        }
      }
    }
  }
}

}  // namespace ocellus::hog
