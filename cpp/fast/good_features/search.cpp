// Chooses among the peaks of the score, from the strongest down: each that has more than `quality` of the
// best score, and lies at least `min_distance` from all that were chosen before. Few are needed, so they are
// never sorted.

#include "fast/good_features/search.h"

#include "core/scheduling.h"

namespace ocellus::good {
namespace {

// Puts the peak at or above the free place.
OCELLUS_APART void sift_up(Peak* peaks, int place, Peak peak) {
  for (; place > 0 && peaks[(place - 1) >> 1] < peak; place = (place - 1) >> 1)
    peaks[place] = peaks[(place - 1) >> 1];
  peaks[place] = peak;
}

Peak take_strongest(List<Peak>& list) {
  Peak* const peaks = list.items;
  const Peak strongest = peaks[0];
  const int last = --list.count;
  int place = 0;
  for (int child = 1; child < last; child = 2 * place + 1) {
    child += peaks[child] < peaks[child + 1] ? 1 : 0;
    peaks[place] = peaks[child];
    place = child;
  }
  sift_up(peaks, place, peaks[last]);
  return strongest;
}

bool is_crowded(const Search& search, const int* cell, const Corner& corner) {
  const double limit = search.settings.min_distance * search.settings.min_distance;
  for (int row = -1; row <= 1; ++row) {
    for (int column = -1; column <= 1; ++column) {
      for (int next = cell[row * search.columns + column]; next != 0;) {
        const Corner& other = search.corners.items[next - 1];
        const double dx = other.x - corner.x, dy = other.y - corner.y;
        if (dx * dx + dy * dy < limit) return true;
        next = other.neighbour;
      }
    }
  }
  return false;
}

}  // namespace

OCELLUS_COLD void add_peak(Search& search, float score, int x, int y) {
  search.peaks.reserve(1);
  sift_up(search.peaks.items, search.peaks.count++, Peak{as<uint32_t>(score)} << 32 | y << 16 | x);
}

// `min_distance` is at most 32,768.
OCELLUS_EXPORT OCELLUS_COLD Search* good_begin(const Image& image, const Settings& settings) {
  // Smaller cells would take more memory than they save time.
  constexpr int kLeastCellSide = 6;
  Search& search = *allocate_zeros<Search>(1);
  search.image = image;
  search.settings = settings;
  search.cell_side = max(kLeastCellSide, static_cast<int>(settings.min_distance) + 1);
  search.columns = image.width / search.cell_side + 3;
  search.cells =
      allocate_zeros<int>(static_cast<uint64_t>(search.columns) * (image.height / search.cell_side + 3));
  return &search;
}

// Once all rows are scored, looks at up to `budget` more peaks. Returns the corners if it has finished, and
// else null.
OCELLUS_EXPORT OCELLUS_COLD const List<Corner>* good_choose(Search& search, int budget) {
  while (search.peaks.count > 0 && search.corners.count < search.settings.max_corners) {
    if (--budget < 0) return nullptr;
    const Peak peak = take_strongest(search.peaks);
    const int x = static_cast<uint16_t>(peak), y = static_cast<uint16_t>(peak >> 16);
    const auto score = as<float>(static_cast<uint32_t>(peak >> 32));
    if (score <= search.best * search.settings.quality) break;
    int* const cell = search.cells + (y / search.cell_side + 1) * search.columns + x / search.cell_side + 1;
    const Corner corner = {static_cast<float>(x), static_cast<float>(y), score, *cell};
    if (is_crowded(search, cell, corner)) continue;
    search.corners.push(corner);
    *cell = search.corners.count;
  }
  return &search.corners;
}

}  // namespace ocellus::good
