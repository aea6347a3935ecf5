// Connected components of the pixels that are not zero, by union and find over the runs of each row.
//
// Labels count from 1, in OpenCV's order. With 4-connectivity that is the raster order of each component's
// first pixel. With 8-connectivity it is the raster order of its first block of 2x2 pixels.

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "shapes/cracks.h"

namespace ocellus::components {

// `right` and `bottom` lie just outside. The sums are those of its pixels' coordinates.
OCELLUS_SHARED struct Totals {
  double sum_x, sum_y;
  int left, top, right, bottom, area;
};

struct Run {
  uint16_t start, end;
  // An earlier run of its component. The first run has its own number, and later minus the label.
  int link;
};

struct Labelling {
  List<Run> runs;
  int* row_starts;  // The number of each row's first run, and one more for the end.
  int width, height;
  int reach;  // 1 if runs that meet at a corner are joined, else 0.
  int count, labelled;
};

namespace {

int first_of(Run* runs, int run) {
  while (runs[run].link != run) run = runs[run].link = runs[runs[run].link].link;
  return run;
}

// Joins the runs from `begin` to before `end` with those that they touch of the row above, which starts at
// `above`.
OCELLUS_APART void join_rows(Labelling& work, int above, int begin, int end) {
  Run* const runs = work.runs.items;
  const int reach = work.reach;
  for (int run = begin; run < end; ++run) {
    while (above < begin && runs[above].end + reach <= runs[run].start) ++above;
    int first = run;
    for (int other = above; other < begin && runs[other].start < runs[run].end + reach; ++other) {
      const int other_first = first_of(runs, other);
      if (other_first == first) continue;
      runs[max(first, other_first)].link = min(first, other_first);
      first = min(first, other_first);
      --work.count;
    }
  }
}

OCELLUS_INLINE int label_of(Labelling& work, int run) {
  Run* const runs = work.runs.items;
  int first = run;
  while (runs[first].link >= 0 && runs[first].link != first) first = runs[first].link;
  const int link = runs[first].link < 0 ? runs[first].link : -++work.labelled;
  runs[first].link = runs[run].link = link;
  return -link;
}

}  // namespace

OCELLUS_EXPORT Labelling* components_begin(int width, int height, bool joins_corners) {
  Labelling& work = *allocate_zeros<Labelling>(1);
  work.row_starts = allocate_zeros<int>(height + 1);
  work.width = width;
  work.height = height;
  work.reach = joins_corners ? 1 : 0;
  return &work;
}

// Takes in a range of the image's rows, from top to bottom, and returns how many components there are so far.
OCELLUS_EXPORT int components_join(Labelling& work, const Image& image, int first_row, int end_row) {
  for (int y = first_row; y < end_row; ++y) {
    const int begin = work.runs.count;
    work.runs.reserve(image.width / 2 + 1);
    Run* const runs = work.runs.items;
    // Cracks are the starts and the ends of runs in turn.
    int cracks = 2 * begin;
    for_each_crack(image.row(y), 0, image.width, [&](int x) {
      Run& run = runs[cracks >> 1];
      ((cracks & 1) != 0 ? run.end : run.start) = static_cast<uint16_t>(x);
      run.link = cracks++ >> 1;
      return true;
    });
    const int end = work.row_starts[y + 1] = work.runs.count = cracks >> 1;
    work.count += end - begin;
    if (y > 0) join_rows(work, work.row_starts[y - 1], begin, end);
  }
  return work.count;
}

// Once all rows are joined, writes the labels of a range of them, and adds to the totals of each component,
// which need no clearing. Ranges come from top to bottom, and start at even rows.
OCELLUS_EXPORT void components_label(Labelling& work, Totals* totals, int* labels, int first_row,
                                     int end_row) {
  const Run* const runs = work.runs.items;
  const int* const starts = work.row_starts;
  __builtin_memset(labels, 0, sizeof(int) * work.width * (end_row - first_row));
  for (int top = first_row; top < end_row; top += 1 + work.reach) {
    // The runs of a row of blocks are taken from left to right, whichever of its two rows they lie in.
    const int upper_end = starts[top + 1], lower_end = starts[min(top + 1 + work.reach, work.height)];
    for (int upper = starts[top], lower = upper_end; upper < upper_end || lower < lower_end;) {
      const bool is_lower =
          upper == upper_end || (lower < lower_end && runs[lower].start < runs[upper].start);
      const int run = is_lower ? lower++ : upper++, y = is_lower ? top + 1 : top;
      const int start = runs[run].start, end = runs[run].end, length = end - start;
      const int known = work.labelled, label = label_of(work, run);
      Totals& total = totals[label - 1];
      if (label > known) total = {0, 0, start, y, end, y, 0};
      total.sum_x += 0.5 * (length * (start + end - 1));
      total.sum_y += length * y;
      total.left = min(total.left, start);
      total.top = min(total.top, y);
      total.right = max(total.right, end);
      total.bottom = max(total.bottom, y + 1);
      total.area += length;
      int* const row = labels + (y - first_row) * work.width;
      int x = start;
      for (; x + 4 <= end; x += 4) store(row + x, splat<I32x4>(label));
      for (; x < end; ++x) row[x] = label;
    }
  }
}

}  // namespace ocellus::components
