// Border following: Suzuki and Abe, "Topological structural analysis of digitized binary images", CVGIP 1985.
//
// Shapes are the 8-connected pixels that are not zero, and all is zero outside the image. A contour runs over
// a shape's pixels, with the shape on its left, and starts at its first crack in raster order. As in OpenCV,
// a contour is listed before those inside it, and siblings in the reverse order of their starts.

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "image/lanes.h"
#include "shapes/cracks.h"

namespace ocellus::contours {

OCELLUS_SHARED enum class Mode : int { kExternal, kList, kTree };

// A contour as it is handed out.
OCELLUS_SHARED struct Entry {
  int start;
  int count;
  int parent;
  int is_hole;
};

// A pixel is 0, or one of these: on no contour yet, on one, or on one that has passed the crack to its right.
constexpr uint8_t kFresh = 1, kVisited = 2, kClosed = 3;

// Directions go anticlockwise from the east.
constexpr int kEast = 0, kWest = 4;
constexpr int8_t kStepX[8] = {1, 1, 0, -1, -1, -1, 0, 1}, kStepY[8] = {0, -1, -1, -1, 0, 1, 1, 1};

// Contours are numbered as they are found. Number 0 is the frame round the image, which counts as a hole.
struct Contour {
  int start;  // Its first point.
  int count;  // Of its points; 0 if it is too small to keep.
  int parent;
  bool is_hole;
};

// A contour that is being followed.
struct Walk {
  uint8_t* pixel;  // Null when there is none.
  int x, y;
  int back;  // The direction to the pixel before.
  const uint8_t *first, *last;
  int64_t double_area;
};

struct Scan {
  Image marks;  // With a margin of one zero on every side.
  int* owners;  // For a tree: the contour of each crack that has been passed, laid out as `marks`.
  Mode mode;
  bool all_points;
  double min_area;
  int left, top;
  int steps[16];  // To the neighbour in each direction, twice round.
  // The next crack to look at, and the one before it in that row, or -1.
  int x, y, previous;
  Walk walk;
  List<Contour> contours;
  List<uint16_t> xs, ys;
  int kept;
};

namespace {

// Follows the open contour for at most `budget` pixels, and returns how many that was.
OCELLUS_APART int follow(Scan& scan, int budget) {
  Walk walk = scan.walk;
  const int number = scan.contours.count - 1;
  uint16_t *const xs = scan.xs.reserve(budget), *const ys = scan.ys.reserve(budget);
  const int all_points = scan.all_points ? 1 : 0;
  int* const owners = scan.owners;
  int points = 0, taken = 0;
  while (walk.pixel != nullptr && taken++ < budget) {
    uint8_t* const pixel = walk.pixel;
    int turn = walk.back + 1;
    while (pixel[scan.steps[turn]] == 0) ++turn;
    // The zeros between `back` and `turn` lie beside this contour.
    const bool passes_east = turn > kEast + 8;
    *pixel = max(*pixel, passes_east ? kClosed : kVisited);
    if (owners != nullptr) {
      int* const owner = owners + (pixel - scan.marks.data);
      if (passes_east) owner[1] = number;
      if (((kWest - walk.back - 1) & 7) < turn - walk.back - 1) owner[0] = number;
    }
    const int direction = turn & 7, back = direction ^ 4;
    xs[points] = static_cast<uint16_t>(walk.x);
    ys[points] = static_cast<uint16_t>(walk.y);
    points += all_points | static_cast<int>(back != walk.back);
    walk.double_area += walk.x * kStepY[direction] - walk.y * kStepX[direction];
    walk.x += kStepX[direction];
    walk.y += kStepY[direction];
    walk.back = back;
    walk.pixel = pixel + scan.steps[turn];
    if (pixel == walk.last && walk.pixel == walk.first) walk.pixel = nullptr;
  }
  scan.xs.count = scan.ys.count += points;
  scan.walk = walk;
  return taken;
}

void finish_contour(Scan& scan) {
  Contour& contour = scan.contours.items[scan.contours.count - 1];
  if (__builtin_fabs(static_cast<double>(scan.walk.double_area)) >= 2 * scan.min_area) {
    contour.count = scan.xs.count - contour.start;
    ++scan.kept;
    return;
  }
  scan.xs.count = scan.ys.count = contour.start;
  // A tree still needs it, to find the parents of its neighbours. Those inside it are smaller, and go too.
  if (scan.owners == nullptr) --scan.contours.count;
}

// Opens the contour that starts at this crack of the scan's row.
void start_contour(Scan& scan, int crack, bool is_hole) {
  int parent = 0;
  int* const owners = scan.owners != nullptr ? scan.owners + scan.y * scan.marks.stride : nullptr;
  if (owners != nullptr && scan.previous >= 0) {
    // The contour of the crack before is a sibling if it is of the same kind, and otherwise the parent.
    parent = owners[scan.previous];
    const Contour& neighbour = scan.contours.items[parent];
    if (neighbour.is_hole == is_hole) parent = neighbour.parent;
  }
  scan.contours.push({scan.xs.count, 0, parent, is_hole});

  const int x = is_hole ? crack - 1 : crack, outward = is_hole ? kEast : kWest;
  uint8_t* const pixel = scan.marks.row(scan.y) + x;
  int back = outward + 7;
  while (back > outward && pixel[scan.steps[back]] == 0) --back;
  scan.walk = {pixel, scan.left + x, scan.top + scan.y, back & 7, pixel, pixel + scan.steps[back], 0};
  if (back > outward) return;

  // A pixel with no neighbour.
  *pixel = kClosed;
  if (owners != nullptr) owners[x] = owners[x + 1] = scan.contours.count - 1;
  scan.xs.push(static_cast<uint16_t>(scan.walk.x));
  scan.ys.push(static_cast<uint16_t>(scan.walk.y));
  scan.walk.pixel = nullptr;
  finish_contour(scan);
}

// Goes along the row up to the next contour, and returns false if it found one.
OCELLUS_APART bool scan_row(Scan& scan) {
  const uint8_t* row = scan.marks.row(scan.y);
  const bool is_external = scan.mode == Mode::kExternal;
  int previous = scan.previous, start = 0;
  const bool is_done = for_each_crack(row, scan.x, scan.marks.width, [&](int x) {
    // Holes are not followed for external contours, so a shape in one comes after a crack that was never
    // passed.
    const bool is_new = is_external ? row[x] == kFresh && (previous < 0 || row[previous - 1] == kClosed)
                                    : row[x] == kFresh || (row[x] == 0 && row[x - 1] != kClosed);
    (is_new ? start : previous) = x;
    return !is_new;
  });
  if (is_done) return true;
  scan.previous = previous;
  start_contour(scan, start, row[start] == 0);
  scan.previous = start;
  scan.x = start + 1;
  return false;
}

}  // namespace

// Prepares to scan an image of this size. (left, top) is added to every point, which must stay under 65,536.
OCELLUS_EXPORT OCELLUS_COLD Scan* contours_begin(int width, int height, Mode mode, bool all_points,
                                                 double min_area, int left, int top) {
  Scan& scan = *allocate_zeros<Scan>(1);
  const Image& padded = *new_image(width + 2, height + 2);
  __builtin_memset(padded.row(0), 0, padded.stride);
  __builtin_memset(padded.row(height + 1), 0, padded.stride);
  scan.marks = padded.region(1, 1, width, height);
  if (mode == Mode::kTree) scan.owners = allocate_array<int>(static_cast<uint64_t>(padded.stride) * height);
  scan.mode = mode;
  scan.all_points = all_points;
  scan.min_area = min_area;
  scan.left = left;
  scan.top = top;
  for (int i = 0; i < 16; ++i) scan.steps[i] = kStepY[i & 7] * padded.stride + kStepX[i & 7];
  scan.previous = -1;
  scan.contours.push({0, 0, 0, true});
  return &scan;
}

// Takes in a range of the image's rows. Ranges come from top to bottom.
OCELLUS_EXPORT void contours_take_rows(Scan& scan, const Image& image, int first_row, int end_row) {
  const int width = image.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* from = image.row(y);
    uint8_t* to = scan.marks.row(y);
    int x = 0;
#if OCELLUS_SIMD
    for (; x + kByteLanes <= width; x += kByteLanes)
      store(to + x, min(load<Bytes>(from + x), splat<Bytes>(kFresh)));
#endif
    for (; x < width; ++x) to[x] = from[x] != 0 ? kFresh : 0;
    to[-1] = to[width] = 0;
  }
}

// Goes on for about as long as `budget` pixels of a contour take, and returns whether there is more to do.
OCELLUS_EXPORT bool contours_scan(Scan& scan, int budget) {
  // Room is reserved for so many points at a time, and a step along a contour costs as much as so many along
  // a row.
  constexpr int kStretch = 1024, kRowPixelsPerStep = 4;
  while (scan.y < scan.marks.height) {
    if (budget <= 0) return true;
    if (scan.walk.pixel != nullptr) {
      budget -= follow(scan, min(budget, kStretch));
      if (scan.walk.pixel == nullptr) finish_contour(scan);
    } else if (scan_row(scan)) {
      budget -= 1 + scan.marks.width / kRowPixelsPerStep;
      ++scan.y;
      scan.x = 0;
      scan.previous = -1;
    } else {
      --budget;
    }
  }
  return false;
}

// How many contours have been kept so far.
OCELLUS_EXPORT int contours_count(const Scan& scan) { return scan.kept; }

// One coordinate of all their points.
OCELLUS_EXPORT const List<uint16_t>* contours_points(const Scan& scan, bool is_y) {
  return is_y ? &scan.ys : &scan.xs;
}

// The kept contours of a finished scan, in their order.
OCELLUS_EXPORT Entry* contours_entries(const Scan& scan) {
  struct Place {
    int size;   // How many are kept of a contour and all inside it.
    int index;  // Its own.
    int end;    // The next child, with all inside that, ends before this.
  };
  const Contour* contours = scan.contours.items;
  auto* entries = allocate_array<Entry>(scan.kept);
  const ScratchScope scope;
  auto* places = allocate_zeros<Place>(scan.contours.count);
  for (int i = scan.contours.count - 1; i > 0; --i) {
    if (contours[i].count > 0) places[contours[i].parent].size += ++places[i].size;
  }
  places[0] = {0, -1, scan.kept};
  for (int i = 1; i < scan.contours.count; ++i) {
    const Contour& contour = contours[i];
    if (contour.count == 0) continue;
    Place &place = places[i], &parent = places[contour.parent];
    place.end = parent.end;
    place.index = parent.end -= place.size;
    entries[place.index] = {contour.start, contour.count, parent.index, contour.is_hole ? 1 : 0};
  }
  return entries;
}

}  // namespace ocellus::contours
