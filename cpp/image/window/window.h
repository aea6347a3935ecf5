// What filters of a moving window share. Each first combines the window's rows into a line, then gives that
// line margins, and then works along it. So no inner loop meets a border.
#pragma once

#include "core/arena.h"
#include "core/border.h"
#include "core/image.h"
#include "core/scheduling.h"

namespace ocellus {

// The index that stands for each one from `first` up to `end`.
OCELLUS_COLD inline int* border_indices(int first, int end, int length, Border border) {
  int* indices = allocate_array<int>(end - first);
  for (int i = first; i < end; ++i) indices[i - first] = border_index(i, length, border);
  return indices;
}

class Window {
 public:
  // For these rows of a result, with a window that reaches so far from its centre. It allocates.
  Window(const Image& source, Border border, int reach_x, int reach_y, int first_row, int end_row)
      : columns_(border_indices(-reach_x, 0, source.width, border) + reach_x),
        rows_(allocate_array<const uint8_t*>(end_row - first_row + 2 * reach_y)),
        first_row_(first_row),
        width_(source.width),
        reach_x_(reach_x) {
    const int* indices = border_indices(first_row - reach_y, end_row + reach_y, source.height, border);
    for (int i = 0; i < end_row - first_row + 2 * reach_y; ++i) rows_[i] = source.row(indices[i]);
  }

  // The window's rows for row `y` of the result, from the top.
  const uint8_t* const* rows(int y) const { return rows_ + (y - first_row_); }

  // Where column 0 lies in a new line, which has room for its margins and for slack.
  template <class T>
  OCELLUS_COLD T* new_line() const {
    const int margin = round_up(reach_x_, 16);
    return allocate_array<T>(width_ + 2 * margin + kImageSlack) + margin;
  }

  template <class T>
  OCELLUS_APART void fill_margins(T* line) const {
    const int* columns = columns_;
    T* last = line + width_ - 1;
    for (int i = reach_x_; i > 0; --i) {
      line[-i] = line[columns[-i]];
      last[i] = last[-columns[-i]];
    }
  }

 private:
  // The column that stands for each one left of the image, by its negative index.
  int* columns_;
  const uint8_t** rows_;
  int first_row_;
  int width_;
  int reach_x_;
};

}  // namespace ocellus
