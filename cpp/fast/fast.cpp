// Rosten and Drummond, "Machine Learning for High-Speed Corner Detection", ECCV 2006.
//
// FAST-9/16. A pixel's strength is the most by which nine consecutive ring pixels are all brighter, or all
// darker, than it. It is a corner when that exceeds the threshold, and scores one less. Non-maximum
// suppression keeps a corner whose score is above all eight neighbours'.
//
// Each row passes through ever costlier tests, a block of lanes at a time. A test appends the blocks that
// survive to a list without branching, because which ones do is unpredictable.

#include "fast/fast.h"

#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus {
namespace {

#if OCELLUS_SIMD

using Block = U8x16;
constexpr int kLanes = 16;
OCELLUS_INLINE Block load_block(const uint8_t* from) { return load<Block>(from); }
OCELLUS_INLINE void store_block(uint8_t* to, Block block) { store(to, block); }
OCELLUS_INLINE Block each(int value) { return splat<Block>(static_cast<uint8_t>(value)); }
OCELLUS_INLINE Block ones_where_zero(Block block) { return as<Block>(block == 0); }
OCELLUS_INLINE unsigned nonzero_lanes(Block block) { return lane_bits(as<I8x16>(block == 0)) ^ 0xFFFF; }

#else

using Block = int;
constexpr int kLanes = 1;
OCELLUS_INLINE Block load_block(const uint8_t* from) { return *from; }
OCELLUS_INLINE void store_block(uint8_t* to, Block block) { *to = block; }
OCELLUS_INLINE Block each(int value) { return value; }
OCELLUS_INLINE Block ones_where_zero(Block block) { return block == 0 ? 255 : 0; }
OCELLUS_INLINE unsigned nonzero_lanes(Block block) { return block != 0 ? 1 : 0; }
OCELLUS_INLINE Block sub_saturate(Block a, Block b) { return max(a - b, 0); }
OCELLUS_INLINE bool any(Block block) { return block != 0; }

#endif

constexpr int kRingX[16] = {0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1};
constexpr int kRingY[16] = {3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1, 0, 1, 2, 3};

// The rows around one row, three pixels to the left, so that every offset is a positive constant.
struct Neighbourhood {
  const uint8_t* rows[7];

  OCELLUS_INLINE Neighbourhood(const Image& image, int y) {
    OCELLUS_UNROLL
    for (int i = 0; i < 7; ++i) rows[i] = image.row(y + i - 3) - 3;
  }

  OCELLUS_INLINE const uint8_t* centre_at(int x) const { return rows[3] + x + 3; }
  OCELLUS_INLINE const uint8_t* ring_at(int x, int k) const {
    return rows[3 + kRingY[k]] + x + 3 + kRingX[k];
  }
  OCELLUS_INLINE Block centre(int x) const { return load_block(centre_at(x)); }
  OCELLUS_INLINE Block ring(int x, int k) const { return load_block(ring_at(x, k)); }
};

// A block or a word that starts in a row ends within this many pixels of it.
constexpr int kRowSlack = 16;

#if OCELLUS_SIMD

// Upper bounds on the strength of a bright and of a dark arc.
struct Bounds {
  Block bright;
  Block dark;
};

// An arc of nine holds one pixel of every opposite pair. This looks at every kStep-th pair.
template <int kStep>
OCELLUS_INLINE Bounds bound_strength(const Neighbourhood& around, int x) {
  Block brightest = each(255);
  Block darkest = each(0);
  OCELLUS_UNROLL
  for (int k = 0; k < 8; k += kStep) {
    const Block a = around.ring(x, k);
    const Block b = around.ring(x, k + 8);
    brightest = min(brightest, max(a, b));
    darkest = max(darkest, min(a, b));
    if (k != 3) continue;
    settle(brightest);
    settle(darkest);
  }
  return {sub_saturate(brightest, around.centre(x)), sub_saturate(around.centre(x), darkest)};
}

// Lists the blocks from `left` to `right` that may hold a corner, and returns the end of the list. With all
// eight pairs only one kind of arc can remain, so each lane needs one search, not two: `darks` says which.
OCELLUS_INLINE int* list_candidates(const Neighbourhood& around, int left, int right, int threshold,
                                    int* list, Block* darks) {
  const auto passes = [limit = each(threshold)](Bounds bounds) {
    return any_of_temporary(sub_saturate(max(bounds.bright, bounds.dark), limit));
  };
  int* end = list;
  for (int x = left; x < right; x += kLanes) {
    const bool is_kept = passes(bound_strength<4>(around, x));
    *end = x;
    end += is_kept;
  }
  int kept = 0;
  for (const int* block = list; block < end; ++block) {
    const int x = *block;
    const Bounds bounds = bound_strength<1>(around, x);
    darks[kept] = ones_where_zero(bounds.bright);
    list[kept] = x;
    kept += passes(bounds);
  }
  return list + kept;
}

#else

constexpr uint64_t kOnes = 0x0101010101010101;
constexpr uint64_t kTops = 0x80 * kOnes;

// Sets the top bit of the bytes of eight pixels that may be corners: an arc of nine holds one pixel of every
// opposite pair, and this looks at every kStep-th pair. Pixels are halved, which leaves the top bit free for
// a comparison and lets a few more through.
template <int kStep>
OCELLUS_INLINE uint64_t prefilter_word(const Neighbourhood& around, int x, uint64_t half_threshold) {
  const auto halves = [](const uint8_t* pixels) { return load<uint64_t>(pixels) >> 1 & ~kTops; };
  const uint64_t centre = halves(around.centre_at(x));
  const uint64_t high = centre + half_threshold;
  const uint64_t low = (centre | kTops) - half_threshold;
  const uint64_t lift = kTops - (high & ~kTops);
  uint64_t bright = ~high;
  uint64_t dark = low;
  OCELLUS_UNROLL
  for (int k = 0; k < 8; k += kStep) {
    const uint64_t a = halves(around.ring_at(x, k));
    const uint64_t b = halves(around.ring_at(x, k + 8));
    bright &= (a + lift) | (b + lift);
    dark &= ((low | kTops) - a) | ((low | kTops) - b);
  }
  return (bright | dark) & kTops;
}

// Lists the pixels from `left` to `right` that may be corners, and returns the end of the list. `darks` says
// which kind of arc each may have.
OCELLUS_APART int* list_candidates(Neighbourhood around, int left, int right, int threshold, int* list,
                                   Block* darks) {
  const uint64_t half_threshold = (threshold + 1) / 2 * kOnes;
  // The words wait at the far end of the list, which their pixels cannot reach before they are read.
  int* const words = list + right - left - (right - left) / 8 + 8;
  const int* first = list;
  int* end = words;
  for (int x = left; x < right; x += 8) {
    *end = x;
    end += prefilter_word<4>(around, x, half_threshold) != 0;
  }
  for (const int* word = words; word < end; ++word) {
    const int x = *word;
    for (uint64_t tops = prefilter_word<1>(around, x, half_threshold); tops != 0; tops &= tops - 1) {
      *list++ = x + __builtin_ctzll(tops) / 8;
    }
  }
  // An arc of nine leaves only seven pixels to be of the other kind.
  for (const int* pixel = first; pixel < list; ++pixel) {
    int darker = 0;
    OCELLUS_UNROLL
    for (int k = 0; k < 16; ++k) darker += around.ring(*pixel, k) < around.centre(*pixel);
    *darks++ = darker > 8 ? 255 : 0;
  }
  return list;
}

#endif

// The strength of the best bright arc; of the best dark one in lanes where `invert` is all ones.
//
// That is the maximum of sixteen minima of nine. Neighbouring arcs are joined in twos, fours and eights, and
// the pixels that a group shares are taken out of its maximum, which leaves 41 operations. The ring is read
// in the order that keeps the fewest values waiting in registers.
OCELLUS_INLINE Block arc_strength(const Neighbourhood& around, int x, Block invert) {
  Block ring[16];
  const auto read = [&](auto... k) { ((ring[k] = around.ring(x, k) ^ invert), ...); };
  const auto pair = [&](int k) { return min(ring[k % 16], ring[(k + 1) % 16]); };
  // These are for the two, four and eight arcs that start from pixel k, less the pixels that they all share.
  const auto two = [&](int k) { return max(ring[k], ring[(k + 9) % 16]); };
  const auto four = [&](int k) { return max(min(two(k), pair(k + 1)), min(two(k + 2), pair(k + 9))); };
  const auto eight = [&](int k, Block first_four) {
    return max(first_four, min(four(k + 4), min(pair(k + 9), pair(k + 11))));
  };
  read(0, 1, 2, 3, 4, 8, 9, 10, 11, 12);
  Block from_0 = settle(four(0)), from_8 = settle(four(8));
  read(5, 6, 13, 14);
  from_0 = settle(min(from_0, min(pair(3), pair(5))));
  from_8 = settle(min(from_8, min(pair(11), pair(13))));
  read(7, 15);
  const Block best = max(min(eight(0, from_0), pair(7)), min(eight(8, from_8), pair(15)));
  return sub_saturate(best, around.centre(x) ^ invert);
}

// The strengths of one row: zero except at corners, which lie in the listed blocks.
struct Row {
  uint8_t* strengths;
  int* blocks;
  int count;
};

void clear(Row& row) {
  for (int i = 0; i < row.count; ++i) store_block(row.strengths + row.blocks[i], each(0));
  row.count = 0;
}

// Fills a clear row for left <= x < right.
void score_row(const Image& image, int y, int left, int right, int threshold, Block* darks, Row& row) {
  const Neighbourhood around(image, y);
  const Block limit = each(threshold);
  int* blocks = row.blocks;
  uint8_t* strengths = row.strengths;
  const int* end = list_candidates(around, left, right, threshold, blocks, darks);
  int* kept = blocks;
  for (const int* block = blocks; block < end; ++block) {
    const int x = *block;
    const Block strength = arc_strength(around, x, *darks++);
    const Block corners = strength & (ones_where_zero(sub_saturate(strength, limit)) ^ each(255));
    store_block(strengths + x, corners);
    *kept = x;
    kept += any(corners);
  }
  store_block(strengths + right, each(0));
  row.count = kept - blocks;
}

OCELLUS_INLINE Block strongest_neighbour(const uint8_t* above, const uint8_t* middle, const uint8_t* below) {
  // A strength of one is a score of zero, which does not beat a neighbour that is no corner.
  Block strongest = max(each(1), max(load_block(middle - 1), load_block(middle + 1)));
  OCELLUS_UNROLL
  for (int dx = -1; dx <= 1; ++dx)
    strongest = max(strongest, max(load_block(above + dx), load_block(below + dx)));
  return strongest;
}

void collect_row(const Row& above, const Row& row, const Row& below, int y, int left, int right,
                 bool suppress, List<Corner>& corners) {
  Corner* const first = corners.reserve(row.count * kLanes + 1);
  Corner* next = first;
  const uint8_t* strengths = row.strengths;
  for (int i = 0; i < row.count; ++i) {
    const int start = row.blocks[i];
    Block lead = load_block(strengths + start);
    if (suppress) {
      lead = sub_saturate(
          lead, strongest_neighbour(above.strengths + start, strengths + start, below.strengths + start));
    }
    // Most blocks have one corner or none, and writing one either way spares a branch.
    unsigned lanes = nonzero_lanes(lead);
    do {
      const int x = start + __builtin_ctz(lanes | 1 << kLanes);
      *next = {static_cast<uint16_t>(x), static_cast<uint16_t>(y), static_cast<uint16_t>(strengths[x] - 1),
               0};
      next += (lanes != 0) & (static_cast<unsigned>(x - left) < static_cast<unsigned>(right - left));
      lanes &= lanes - 1;
    } while (lanes != 0);
  }
  corners.count += next - first;
}

}  // namespace

List<Corner>* fast_corners(const Image& image, int threshold, bool suppress, int margin, int first_row,
                           int end_row) {
  auto& corners = List<Corner>::create();
  const int top = max(first_row, margin), bottom = min(end_row, image.height - margin);
  if (image.width <= 2 * margin || top >= bottom) return &corners;

  Row rows[3];
  for (Row& row : rows) {
    row = {allocate_zeros<uint8_t>(image.width + kRowSlack),
           allocate_array<int>(image.width / kLanes + kRowSlack), 0};
  }
  auto* darks = allocate_array<Block>(image.width / kLanes + kRowSlack);
  const int scored_margin = max(margin - 1, kRingRadius);
  for (int y = max(top - 1, scored_margin); y <= bottom; ++y) {
    Row& newest = rows[y % 3];
    clear(newest);
    if (y < image.height - scored_margin) {
      score_row(image, y, scored_margin, image.width - scored_margin, threshold, darks, newest);
    }
    if (y > top) {
      collect_row(rows[(y - 2) % 3], rows[(y - 1) % 3], newest, y - 1, margin, image.width - margin, suppress,
                  corners);
    }
  }
  return &corners;
}

}  // namespace ocellus
