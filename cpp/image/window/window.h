// What filters of a moving window share. Each first combines the window's rows into a line, then gives that
// line margins, and then works along it. So no inner loop meets a border.
#pragma once

#include "core/arena.h"
#include "core/border.h"
#include "core/image.h"
#include "core/scheduling.h"

namespace ocellus {

class Window {
 public:
  // For these rows of a result, with a window that reaches so far from its centre. It allocates.
  OCELLUS_COLD Window(const Image& source, Border border, int reach_x, int reach_y, int first_row,
                      int end_row)
      : rows_(allocate_array<const uint8_t*>(end_row - first_row + 2 * reach_y)),
        columns_(allocate_array<int>(reach_x + 1)),
        first_row_(first_row),
        width_(source.width),
        reach_x_(reach_x) {
    for (int i = 0; i < end_row - first_row + 2 * reach_y; ++i)
      rows_[i] = source.row(border_index(first_row - reach_y + i, source.height, border));
    for (int i = 0; i <= reach_x; ++i) columns_[i] = border_index(-i, width_, border);
  }

  // The window's rows for row `y` of the result, from the top.
  const uint8_t* const* rows(int y) const { return rows_ + (y - first_row_); }

  // Where column 0 lies in a new line, which has room for its margins and for slack.
  template <class T>
  T* new_line() const {
    const int margin = round_up(reach_x_, 16);
    return allocate_array<T>(width_ + 2 * margin + kImageSlack) + margin;
  }

  template <class T>
  void fill_margins(T* line) const {
    T* last = line + width_ - 1;
    for (int i = reach_x_; i > 0; --i) {
      line[-i] = line[columns_[i]];
      last[i] = last[-columns_[i]];
    }
  }

 private:
  const uint8_t** rows_;
  // The column that stands for column -i.
  int* columns_;
  int first_row_;
  int width_;
  int reach_x_;
};

}  // namespace ocellus
