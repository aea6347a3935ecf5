// Rosten and Drummond, "Machine Learning for High-Speed Corner Detection", ECCV 2006.
//
// FAST-9/16. A pixel's strength is the most by which nine consecutive ring pixels are all brighter, or all
// darker, than it. It is a corner when that exceeds the threshold, and scores one less. Non-maximum
// suppression keeps a corner whose score is above all eight neighbours'.
//
// Each band of rows passes through ever costlier tests, a block of lanes at a time. A test appends the blocks
// that survive to a list without branching, because which ones do is unpredictable.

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

// Where a block starts: `at` bytes after the band's first pixel, and at `place` among the strengths.
struct alignas(8) Spot {
  int at;
  int place;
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

OCELLUS_INLINE bool passes(Bounds bounds, int threshold) {
  return any_of_temporary(sub_saturate(max(bounds.bright, bounds.dark), each(threshold)));
}

// The first test takes this many pixels.
constexpr int kGlance = kLanes;

OCELLUS_INLINE bool passes_glance(const Neighbourhood& around, int at, int threshold) {
  return passes(bound_strength<4>(around, at), threshold);
}

// Lists the blocks that may hold a corner, and returns the end of the list. With all eight pairs only one
// kind of arc can remain, so each lane needs one search, not two: `darks` says which.
OCELLUS_INLINE Spot* list_candidates(const Neighbourhood& around, const Spot* spot, const Spot* end,
                                     int threshold, Spot* list, Block* darks) {
  int kept = 0;
  for (; spot < end; ++spot) {
    const auto both = load<uint64_t>(spot);
    const Bounds bounds = bound_strength<1>(around, as<Spot>(both).at);
    darks[kept] = ones_where_zero(bounds.bright);
    store(list + kept, both);
    kept += passes(bounds, threshold);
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
OCELLUS_INLINE uint64_t prefilter_word(const Neighbourhood& around, int x, int threshold) {
  const uint64_t half_threshold = (threshold + 1) / 2 * kOnes;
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

constexpr int kGlance = 8;

OCELLUS_INLINE bool passes_glance(const Neighbourhood& around, int at, int threshold) {
  return prefilter_word<4>(around, at, threshold) != 0;
}

// Lists the pixels that may be corners, and returns the end of the list. `darks` says which kind of arc each
// may have.
OCELLUS_APART Spot* list_candidates(Neighbourhood around, const Spot* word, const Spot* end, int threshold,
                                    Spot* list, Block* darks) {
  const Spot* first = list;
  for (; word < end; ++word) {
    const auto [at, place] = *word;
    for (uint64_t tops = prefilter_word<1>(around, at, threshold); tops != 0; tops &= tops - 1) {
      const int lane = __builtin_ctzll(tops) / 8;
      *list++ = {at + lane, place + lane};
    }
  }
  // An arc of nine leaves only seven pixels to be of the other kind.
  for (const Spot* pixel = first; pixel < list; ++pixel) {
    int darker = 0;
    OCELLUS_UNROLL
    for (int k = 0; k < 16; ++k) darker += around.ring(pixel->at, k) < around.centre(pixel->at);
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

OCELLUS_INLINE Block strongest_neighbour(const uint8_t* above, const uint8_t* middle, const uint8_t* below) {
  // A strength of one is a score of zero, which does not beat a neighbour that is no corner.
  Block strongest = max(each(1), max(load_block(middle - 1), load_block(middle + 1)));
  OCELLUS_UNROLL
  for (int dx = -1; dx <= 1; ++dx)
    strongest = max(strongest, max(load_block(above + dx), load_block(below + dx)));
  return strongest;
}

struct Area {
  int left, top, right, bottom;
};

// Each list ends in a mispredicted branch, so one holds as many rows as stay in the first-level cache.
constexpr int kBandPixels = 8192;

// The strengths of a band of rows, after those of the two rows before it. They are zero except at corners.
class Band {
 public:
  // It scores the columns from `margin` to that far from the right.
  Band(const Image& image, int margin)
      : rows(clamp(kBandPixels / image.width, 2, 32)),
        image_(image),
        left_(margin),
        right_(image.width - margin),
        shift_(32 - __builtin_clz(image.width + kRowSlack)) {}

  // Fills `count` rows of the band with those of the image from `top` on.
  OCELLUS_INLINE void score(int top, int count, int threshold) {
    const Neighbourhood around(image_, top);
    Spot* end = glances_;
    for (int row = 0; row < count; ++row) {
      const int start = row * image_.stride;
      auto both = as<uint64_t>(Spot{start + left_, ((row + 2) << shift_) + left_});
      for (const int last = start + right_; as<Spot>(both).at < last;
           both += as<uint64_t>(Spot{kGlance, kGlance})) {
        const bool is_kept = passes_glance(around, as<Spot>(both).at, threshold);
        store(end, both);
        end += is_kept;
      }
    }
    end = list_candidates(around, glances_, end, threshold, candidates_, darks_);

    const Block limit = each(threshold);
    const Block* darks = darks_;
    uint8_t* strengths = strengths_;
    int* kept = end_;
    for (const Spot* spot = candidates_; spot < end; ++spot) {
      const Block strength = arc_strength(around, spot->at, *darks++);
      const Block corners = strength & ~ones_where_zero(sub_saturate(strength, limit));
      const int place = spot->place;
      store_block(strengths + place, corners);
      *kept = place;
      kept += any(corners);
    }
    end_ = kept;
    for (int row = 2; row < count + 2; ++row) store(strengths + (row << shift_) + right_, U64x2{});
  }

  // Appends the corners that lie in `area`, of the row before the band and of all of its own but the last,
  // which still lacks its lower neighbours. Then it makes way for the next band.
  OCELLUS_INLINE void collect(int top, Area area, bool suppress, List<Corner>& corners) {
    const int pitch = 1 << shift_;
    const int* first = skip_to(places_, area.top - top + 2);
    const int* end = skip_to(first, min(area.bottom - top + 2, rows + 1));
    Corner* next = corners.reserve((end - first) * kLanes + 1);
    for (const int* place = first; place < end; ++place) {
      const uint8_t* strengths = strengths_ + *place;
      const int start = *place & (pitch - 1);
      const auto y = static_cast<uint16_t>(top - 2 + (*place >> shift_));
      Block lead = load_block(strengths);
      if (suppress)
        lead = sub_saturate(lead, strongest_neighbour(strengths - pitch, strengths, strengths + pitch));
      // Most blocks have one corner or none, and writing one either way spares a branch.
      unsigned lanes = nonzero_lanes(lead);
      do {
        const int lane = __builtin_ctz(lanes | 1 << kLanes), x = start + lane;
        *next = {static_cast<uint16_t>(x), y, static_cast<uint16_t>(strengths[lane] - 1), 0};
        next += (lanes != 0) &
                (static_cast<unsigned>(x - area.left) < static_cast<unsigned>(area.right - area.left));
        lanes &= lanes - 1;
      } while (lanes != 0);
    }
    corners.count = next - corners.items;
    advance();
  }

  const int rows;

 private:
  // The first place from `first` on that is in this row of the strengths or a later one.
  OCELLUS_INLINE const int* skip_to(const int* first, int row) const {
    for (int count = end_ - first; count > 0; count /= 2) {
      first += first[count / 2] >> shift_ < row ? count - count / 2 : 0;
    }
    return first;
  }

  OCELLUS_INLINE void advance() {
    const int distance = rows << shift_;
    uint8_t* strengths = strengths_;
    __builtin_memcpy(strengths, strengths + distance, (1 << shift_) + image_.width);
    const int* end = end_;
    int* kept = places_;
    for (const int* next = places_; next < end; ++next) {
      const int place = *next;
      // The row before the band is clear of this, having just been replaced.
      store_block(strengths + max(place, 2 << shift_), each(0));
      *kept = place - distance;
      kept += place - distance >= 1 << shift_;
    }
    end_ = kept;
  }

  const Image image_;
  const int left_, right_;
  // Rows of strengths lie 2^shift apart.
  const int shift_;
  const int capacity_ = (rows + 1) * (image_.width + kRowSlack) / kLanes + 1;
  uint8_t* const strengths_ = allocate_zeros<uint8_t>((rows + 2) << shift_);
  Spot* const glances_ = allocate_array<Spot>(capacity_ * kLanes / kGlance + 1);
  Spot* const candidates_ = allocate_array<Spot>(capacity_);
  Block* const darks_ = allocate_array<Block>(capacity_);
  // The places of the blocks that have corners, in rising order.
  int* const places_ = allocate_array<int>(capacity_);
  int* end_ = places_;
};

}  // namespace

List<Corner>* fast_corners(const Image& image, int threshold, bool suppress, int margin, int first_row,
                           int end_row) {
  auto& corners = List<Corner>::create();
  const Area area = {margin, max(first_row, margin), image.width - margin,
                     min(end_row, image.height - margin)};
  if (area.left >= area.right || area.top >= area.bottom) return &corners;

  const int scored_margin = max(margin - 1, kRingRadius);
  const int scored_end = min(area.bottom + 1, image.height - scored_margin);
  Band band(image, scored_margin);
  for (int top = max(area.top - 1, scored_margin); top <= area.bottom; top += band.rows) {
    band.score(top, min(band.rows, scored_end - top), threshold);
    band.collect(top, area, suppress, corners);
  }
  return &corners;
}

}  // namespace ocellus
