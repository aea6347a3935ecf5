// What tells a target from a picture that is much like it, summed over the cells of a grid on the target.
//
// Glare, shadow and blur weaken a target's detail, but only other print reverses it. If that lies in front of
// the target, as a hand or a book does, it comes in across the outline. Another picture of a series differs
// within it. Each cell counts once for each of its pixels.

#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"
#include "registration/cells.h"

namespace ocellus::tracking {

// Shares are of the visible area, in which plain cells count less.
OCELLUS_SHARED struct Evidence {
  // How many pixels were compared.
  float visible;
  // The mean correlation of the target's detail.
  float likeness;
  // The share that differs.
  float differing;
  // How far from a perfect correlation the typical cell is, of those that are not wrong.
  float haze;
  // The share of the outline that something covers.
  float covered;
  // How much detail runs against the target's.
  float opposed;
  // The share where strong detail is reversed, in the midst of cells that agree.
  float reversed;
  // The share with other, darker print, beyond what the covered part of the outline would explain.
  float overprinted;
  // The share with other, darker print that no cover joins to the outline.
  float enclosed;
};

namespace {

// The weight of a cell that is plain both in the target and in the frame.
constexpr float kPlainWeight = 0.25F;
// In grey levels. A plain cell that is this much too light or too dark shows something in front of the
// target.
constexpr float kMaxShade = 25;
// From this share of something else in it, a cell can be part of a cover.
constexpr float kMinCover = 0.4F;
// Where the frame's edge cuts the target off, any picture of a series differs. That part of the rim has this
// weight.
constexpr float kCutWeight = 0.1F;
// A cell counts as reversed in full when this share of its pixels is.
constexpr float kReversedShare = 0.015F;

// From 0 to 1: whether it shows other detail, or another shade where the target is plain.
float cover_of(const CellMeasures& cell) {
  return cell.wrongness + (cell.pixels > 0 && abs(cell.lightness) > kMaxShade ? 1 - cell.contrast : 0);
}

// What lies above, below, left and right of a cell.
struct Surroundings {
  // -1 beyond the grid.
  int neighbours[4];
  bool is_on_outline;
  // 1 on the outline, less where the target is cut off, and else 0.
  float rim;
  // The mean correlation of the neighbours.
  float agreement;
};

OCELLUS_INLINE Surroundings surroundings_of(const CellMeasures* cells, int i, int columns, int rows,
                                            const bool* outlines) {
  const int column = i % columns, row = i / columns;
  Surroundings around = {{row > 0 ? i - columns : -1, row + 1 < rows ? i + columns : -1,
                          column > 0 ? i - 1 : -1, column + 1 < columns ? i + 1 : -1},
                         false,
                         0,
                         0};
  for (int side = 0; side < 4; ++side) {
    const int next = around.neighbours[side];
    around.is_on_outline |= next < 0 && outlines[side];
    if (next < 0 || cells[next].pixels == 0) around.rim = kCutWeight;
    around.agreement += (next < 0 ? 1 : max(0.F, cells[next].correlation)) / 4;
  }
  if (around.is_on_outline) around.rim = 1;
  return around;
}

// Marks the cells of the cover that cell `i` is part of, if any. The grid has a few hundred cells at most.
OCELLUS_COLD void flood_cover(const CellMeasures* cells, const Surroundings* around, int i, bool* is_cover) {
  if (i < 0 || is_cover[i] || !(cover_of(cells[i]) > kMinCover)) return;
  is_cover[i] = true;
  for (const int next : around[i].neighbours) flood_cover(cells, around, next, is_cover);
}

// The median of the cells that have detail and are not wrong.
OCELLUS_INLINE float typical_correlation(const CellMeasures* cells, int count) {
  float* sorted = allocate_array<float>(count);
  int length = 0;
  for (const CellMeasures* cell = cells; cell < cells + count; ++cell) {
    if (!(cell->template_contrast > 0.5F && cell->correlation > kWrong)) continue;
    int at = length++;
    for (; at > 0 && sorted[at - 1] > cell->correlation; --at) sorted[at] = sorted[at - 1];
    sorted[at] = cell->correlation;
  }
  return length > 0 ? sorted[length / 2] : kWrong;
}

}  // namespace

// `outlines` says whether the grid's top, bottom, left and right are the target's own, and not the frame's
// edge. `is_right` gets a byte for each cell.
OCELLUS_EXPORT void tracking_weigh_cells(const CellMeasures* cells, int columns, int rows,
                                         const bool* outlines, Evidence& evidence, bool* is_right) {
  const ScratchScope scope;
  const int count = columns * rows;
  auto* around = allocate_array<Surroundings>(count);
  bool* is_cover = allocate_zeros<bool>(count);
  for (int i = 0; i < count; ++i) around[i] = surroundings_of(cells, i, columns, rows, outlines);
  for (int i = 0; i < count; ++i) {
    if (around[i].is_on_outline) flood_cover(cells, around, i, is_cover);
  }

  Evidence sums = {};
  float area = 0, detail = 0, rim = 0;
  for (int i = 0; i < count; ++i) {
    const CellMeasures& cell = cells[i];
    is_right[i] = cell.in_place > kRight;
    area += cell.pixels * (cell.contrast + (1 - cell.contrast) * kPlainWeight);
    detail += cell.pixels * cell.template_contrast;
    rim += cell.pixels * around[i].rim;

    const float wrong = cell.pixels * cell.wrongness;
    const float print = wrong * cell.image_contrast * min(1.F, cell.darkened / kFullVariance);
    // A near copy's print is as strong as the target's, where a sticker's or a hand's is mostly weaker.
    const float belief = cell.strength * around[i].agreement;
    sums.visible += cell.pixels;
    sums.likeness += cell.pixels * cell.template_contrast * cell.correlation;
    sums.differing += wrong;
    sums.covered += cell.pixels * around[i].rim * cover_of(cell);
    sums.opposed += wrong * cell.opposed;
    sums.reversed += wrong * belief * belief * min(1.F, cell.reversed / kReversedShare);
    sums.overprinted += print;
    sums.enclosed += is_cover[i] ? 0 : print * cell.template_contrast;
  }
  const float covered = rim > 0 ? sums.covered / rim : 0;
  evidence = {.visible = sums.visible,
              .likeness = sums.likeness / detail,
              .differing = area > 0 ? sums.differing / area : 1,
              .haze = 1 - typical_correlation(cells, count),
              .covered = covered,
              .opposed = sums.opposed / area,
              .reversed = sums.reversed / area,
              .overprinted = max(0.F, sums.overprinted / area - covered),
              .enclosed = sums.enclosed / area};
}

}  // namespace ocellus::tracking
