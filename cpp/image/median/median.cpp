// The median of a square of any odd side up to 255, with a replicated border.
//
// Without SIMD, one histogram slides along each row, and the median moves from where it was (Huang, Yang and
// Tang, 1979). Its time grows with the side.

#include "image/median/median.h"

#include "image/window/window.h"

namespace ocellus {

// Ranges follow each other from row 0, with the same `counts`.
OCELLUS_EXPORT void median_filter(const Image& source, const Image& target, int side,
                                  [[maybe_unused]] uint8_t* counts, int first_row, int end_row) {
  const ScratchScope scratch;
#if OCELLUS_SIMD
  if (side == 3 || side == 5)
    median_by_network(source, target, side, first_row, end_row);
  else
    median_by_columns(source, target, side, counts, first_row, end_row);
#else
  const int reach = side / 2;
  const int rank = side * side / 2;
  const int last = source.width - 1;
  const Window window(source, Border::kReplicate, 0, reach, first_row, end_row);
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* const* rows = window.rows(y);
    uint8_t* to = target.row(y);
    // The window starts wholly outside the image, where every column is the first.
    int histogram[256] = {};
    for (int i = 0; i < side; ++i) histogram[rows[i][0]] += side;
    uint8_t median = 0;
    int darker = 0;
    for (int x = -reach; x <= last; ++x) {
      const int entering = min(x + reach, last);
      const int leaving = max(x - reach - 1, 0);
      for (int i = 0; i < side; ++i) {
        const int added = rows[i][entering];
        const int removed = rows[i][leaving];
        ++histogram[added];
        --histogram[removed];
        darker += static_cast<int>(added < median) - static_cast<int>(removed < median);
      }
      while (darker > rank) darker -= histogram[--median];
      while (darker + histogram[median] <= rank) darker += histogram[median++];
      to[max(x, 0)] = median;
    }
  }
#endif
}

}  // namespace ocellus
