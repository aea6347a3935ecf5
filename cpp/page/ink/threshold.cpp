// Ink against its ground g, which is at least 16. In 255ths of g, a cell's depth is how far its darkest
// `smooth` pixel lies under g, and its crispness is its greatest `crisp` less the noise (detail.h). With d
// the greatest depth of the cells around, a cell is marked if d is over `faintest`. A pixel of a marked cell
// is ink if
//   sharp < g - g * d * edge / 25500   and   smooth < g - clamp(noise, g * grain / 100, 3g / 8).
// Print that shows through from the back is widespread, pale beside the page's dark print, and blurred.
// Pencil and coloured print are only pale. So where many cells are pale and blurred, those are paper, and
// `smooth` must have `floor` of the greatest pale depth in the other blurred cells. Quotients are rounded
// down. The last row and column of cells cover the rest of the image. Ink is 0 and paper 255.

#include "core/arena.h"
#include "page/ink/detail.h"

namespace ocellus {

OCELLUS_SHARED struct StrokeTuning {
  int faintest, edge, grain, print_rank, pale, deepest, blurred, widespread, floor;
};

// The images are whole and have a pixel for each cell of `factor` pixels each way.
OCELLUS_SHARED struct InkCells {
  const Image* ground;
  const Image* depth;
  const Image* crispness;
  int factor, reach;
};

namespace {

constexpr int kMinGround = 16;

int end_of_cell(int cell, int cells, int factor, int pixels) {
  return cell == cells - 1 ? pixels : (cell + 1) * factor;
}

// The level that `percent` of the counted cells reach, and at least 1.
int level_at_rank(const int* counts, int total, int percent) {
  int level = 255;
  for (int count = counts[level]; level > 1 && 100 * count < percent * total;) count += counts[--level];
  return level;
}

// Leaves in each cell's first column the greatest of its first `factor`. Each step reads only at or after its
// lanes.
void gather_greatest(uint8_t* columns, int width, int factor) {
  for (int span = 1; span < factor;) {
    const int step = min(span, factor - span);
    for (int x = 0; x < width; x += kByteLanes) {
      store(columns + x, max(load<Bytes>(columns + x), load<Bytes>(columns + x + step)));
    }
    span += step;
  }
}

}  // namespace

// Fills the depth and the crispness of the rows of cells from `first_row` to before `end_row`.
OCELLUS_EXPORT void page_measure_strokes(const Image& image, const InkCells& cells, int noise, int first_row,
                                         int end_row) {
  const ScratchScope scratch;
  const Image& ground = *cells.ground;
  const int factor = cells.factor;
  const int room = image.width + factor + kImageSlack;
  auto* darkness = allocate_array<uint8_t>(2 * static_cast<uint64_t>(room));
  uint8_t* crisps = darkness + room;
  for (int row = first_row; row < end_row; ++row) {
    __builtin_memset(darkness, 0, 2 * room);
    for (int y = row * factor; y < end_of_cell(row, ground.height, factor, image.height); ++y) {
      for_each_detail(image, y, cells.reach, [=]<class Lanes>(int x, Detail<Lanes> detail) {
        store(darkness + x, max<Lanes>(load<Lanes>(darkness + x), ~detail.smooth));
        store(crisps + x, max(load<Lanes>(crisps + x), detail.crisp));
      });
    }
    const int last = (ground.width - 1) * factor;
    for (int x = last + factor; x < image.width; ++x) {
      darkness[last] = max(darkness[last], darkness[x]);
      crisps[last] = max(crisps[last], crisps[x]);
    }
    gather_greatest(darkness, image.width, factor);
    gather_greatest(crisps, image.width, factor);
    for (int cell = 0; cell < ground.width; ++cell) {
      const int level = max<int>(ground.row(row)[cell], kMinGround);
      cells.depth->row(row)[cell] = 255 * max(level - 255 + darkness[cell * factor], 0) / level;
      cells.crispness->row(row)[cell] = clamp(255 * (crisps[cell * factor] - noise) / level, 0, 255);
    }
  }
}

// Replaces each cell's depth by the limit of `sharp`, and its crispness by the limit of `smooth`.
OCELLUS_EXPORT void page_choose_limits(const InkCells& cells, const uint8_t* is_solid,
                                       const StrokeTuning& tuning, int noise) {
  const ScratchScope scratch;
  const int area = cells.ground->width * cells.ground->height;
  uint8_t* depth = cells.depth->data;
  uint8_t* crispness = cells.crispness->data;
  const auto [faintest, edge, grain, print_rank, pale, deepest, blurred, widespread, floor] = tuning;
  const auto is_marked = [=](int i) { return 100 * depth[i] > 255 * faintest; };
  const auto is_blurred = [=](int i) { return 100 * crispness[i] < blurred * depth[i] && is_solid[i] == 0; };
  auto* counts = allocate_zeros<int>(512);
  int* blurred_counts = counts + 256;
  int marked = 0;
  for (int i = 0; i < area; ++i) {
    if (!is_marked(i) || is_solid[i] != 0) continue;
    ++marked;
    ++counts[depth[i]];
    blurred_counts[depth[i]] += is_blurred(i) ? 1 : 0;
  }
  const int print_depth = level_at_rank(counts, marked, print_rank);
  const int pale_depth = min(print_depth * print_depth * pale / 25500, 255 * deepest / 100);
  int ghosts = 0;
  for (int level = 0; level < pale_depth; ++level) ghosts += blurred_counts[level];
  const bool shows_through = 100 * ghosts > widespread * marked;

  for (int i = 0; i < area; ++i) {
    const int level = max<int>(cells.ground->data[i], kMinGround);
    const bool is_doubtful = shows_through && is_blurred(i);
    const bool has_strokes = is_marked(i) && !(is_doubtful && depth[i] < pale_depth);
    const int least = is_doubtful ? level * pale_depth * floor / 25500 : 0;
    depth[i] = has_strokes ? level - level * depth[i] * edge / 25500 : 0;
    crispness[i] = level - max(least, clamp(noise, level * grain / 100, 3 * level / 8));
  }
}

// Fills `target` with the rows from `top` on, by the limits that `page_choose_limits` left in `cells`.
OCELLUS_EXPORT void page_threshold(const Image& image, const InkCells& cells, const Image& target, int top) {
  const ScratchScope scratch;
  const int factor = cells.factor;
  const int room = image.width + kImageSlack;
  auto* sharp_limits = allocate_array<uint8_t>(2 * static_cast<uint64_t>(room));
  uint8_t* smooth_limits = sharp_limits + room;
  const int columns = cells.ground->width;
  for (int y = top; y < top + target.height; ++y) {
    if (y == top || y % factor == 0) {
      const int row = min(y / factor, cells.ground->height - 1);
      const uint8_t* sharp = cells.depth->row(row);
      const uint8_t* smooth = cells.crispness->row(row);
      for (int cell = 0; cell < columns; ++cell) {
        for (int x = cell * factor; x < end_of_cell(cell, columns, factor, image.width); x += kByteLanes) {
          store(sharp_limits + x, splat<Bytes>(sharp[cell]));
          store(smooth_limits + x, splat<Bytes>(smooth[cell]));
        }
      }
    }
    uint8_t* to = target.row(y - top);
    for_each_detail(image, y, cells.reach, [=]<class Lanes>(int x, Detail<Lanes> detail) {
      const Lanes margin = min(excess(load<Lanes>(sharp_limits + x), detail.sharp),
                               excess(load<Lanes>(smooth_limits + x), detail.smooth));
      store<Lanes>(to + x, margin == 0 ? static_cast<Lanes>(~Lanes{}) : Lanes{});
    });
  }
}

}  // namespace ocellus
