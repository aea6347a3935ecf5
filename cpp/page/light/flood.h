#pragma once

#include "core/arena.h"
#include "core/image.h"

namespace ocellus {

// Splits the cells of a whole image into areas of four-connected cells. No cell joins two of them.
class Flood {
 public:
  explicit Flood(const Image& cells)
      : width_(cells.width),
        area_(cells.width * cells.height),
        members_(allocate_array<int>(area_)),
        is_taken_(allocate_zeros<bool>(area_)) {}

  bool is_taken(int cell) const { return is_taken_[cell]; }

  // Takes `seed` and all that it reaches through free cells that `belong`. They can then be iterated.
  template <class Test>
  void take(int seed, Test belongs) {
    count_ = 1;
    members_[0] = seed;
    is_taken_[seed] = true;
    for (int next = 0; next < count_; ++next) {
      const int at = members_[next];
      const int x = at % width_;
      const int neighbours[] = {x > 0 ? at - 1 : at, x < width_ - 1 ? at + 1 : at, at - width_, at + width_};
      for (const int cell : neighbours) {
        if (cell < 0 || cell >= area_ || is_taken_[cell] || !belongs(cell)) continue;
        is_taken_[cell] = true;
        members_[count_++] = cell;
      }
    }
  }

  int count() const { return count_; }
  const int* begin() const { return members_; }
  const int* end() const { return members_ + count_; }

 private:
  int width_;
  int area_;
  int* members_;
  bool* is_taken_;
  int count_ = 0;
};

// Whether two grey levels are of one area: the first is within a quarter, and four levels, of the second.
inline bool is_alike(int level, int other) { return 4 * __builtin_abs(level - other) <= other + 16; }

}  // namespace ocellus
