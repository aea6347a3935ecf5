// Straight segments in an edge image, by a Hough transform around one pixel at a time.
//
// In raster order, the neighbours of each fresh pixel vote on 32 directions through it. A clear winner is
// followed: see follow.h. So there is no accumulator for a long line or a crowded picture to drown a short
// line in.

#include "image/lanes.h"
#include "shapes/lines/follow.h"

namespace ocellus {
namespace {

// The first half have slopes from -1 up in eighths, and the rest are the same turned by a right angle.
constexpr int kDirections = 32;
// Neighbours this far away vote first. The table's whole reach is for a pixel with fewer than `kFew` of them.
constexpr int kNearReach = 8;
constexpr int kFew = 6;

// One byte a direction. No more than 255 pixels within reach lie along one.
struct Votes {
  U64x2 halves[2];
};

Votes* ballot_at(const LineSearch& search, int dx, int dy) {
  return reinterpret_cast<Votes*>(search.ballots) + (dy + search.reach) * 2 * search.reach + dx +
         search.reach;
}

OCELLUS_INLINE unsigned top_bits(Bytes marks) {
#if OCELLUS_SIMD
  return lane_bits(as<I8x16>(marks));
#else
  return marks >> 7;
#endif
}

// Returns the number of voters.
OCELLUS_APART int count_votes(const LineSearch& search, const uint8_t* centre, int reach, Votes& result) {
  Votes votes{};
  int voters = 0;
  for (int dy = -reach; dy < reach; ++dy) {
    for (int dx = -reach; dx < reach; dx += kByteLanes) {
      const Votes* ballots = ballot_at(search, dx, dy);
      for (unsigned bits = top_bits(load<Bytes>(centre + dy * search.marks.stride + dx)); bits != 0;
           bits &= bits - 1) {
        const Votes& ballot = ballots[__builtin_ctz(bits)];
        votes = {{votes.halves[0] + ballot.halves[0], votes.halves[1] + ballot.halves[1]}};
        ++voters;
      }
    }
  }
  result = votes;
  return voters;
}

// The winner, or -1 if none stands out.
int direction_at(const LineSearch& search, const uint8_t* centre) {
  Votes votes;
  const bool is_sparse = count_votes(search, centre, kNearReach, votes) < kFew;
  if (is_sparse) count_votes(search, centre, search.reach, votes);
  const auto* counts = reinterpret_cast<const uint8_t*>(&votes);
  int best = 0, total = 0;
  for (int i = 0; i < kDirections; ++i) {
    best = max(best, counts[i] * kDirections + i);
    total += counts[i];
  }
  const int needed = is_sparse ? 2 : min(search.threshold / 2, 4);
  return best / kDirections >= needed + 2 * total / kDirections ? best % kDirections : -1;
}

}  // namespace

// A neighbour votes for the lines that pass near it, unless it is too close to tell them apart.
OCELLUS_EXPORT OCELLUS_COLD void prepare_line_votes(const LineSearch& search) {
  for (int dy = -search.reach; dy < search.reach; ++dy) {
    for (int dx = -search.reach; dx < search.reach; ++dx) {
      auto* ballot = reinterpret_cast<uint8_t*>(ballot_at(search, dx, dy));
      for (int i = 0; i < kDirections; ++i) {
        const int along = i < 16 ? dx : dy, across = i < 16 ? dy : -dx, distance = __builtin_abs(along);
        ballot[i] = static_cast<uint8_t>(
            distance > 1 && __builtin_abs(16 * across - 2 * (i % 16 - 8) * along) <= 8 + distance);
      }
    }
  }
}

// Any pixel that is not zero is an edge. It blanks the margin between these rows too.
OCELLUS_EXPORT void mark_line_pixels(const Image& edges, const LineSearch& search, int first_row,
                                     int end_row) {
  const int width = edges.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* from = edges.row(y);
    uint8_t* to = search.marks.row(y);
    for (int x = 0; x < width; x += kByteLanes) {
      store<Bytes>(to + x, load<Bytes>(from + x) != 0 ? splat<Bytes>(kFresh) : Bytes{});
    }
    __builtin_memset(to + width, 0, search.marks.stride - width);
  }
}

// The segments that start from pixels in these rows.
OCELLUS_EXPORT List<LineSegment>* find_segments(const LineSearch& search, int first_row, int end_row) {
  auto& segments = List<LineSegment>::create();
  const int width = search.marks.width, stride = search.marks.stride;
  for (int y = first_row; y < end_row; ++y) {
    uint8_t* row = search.marks.row(y);
    for (int x = 0; x < width; ++x) {
      const auto eight = load<uint64_t>(row + x);
      const uint64_t fresh = eight & eight << 1 & 0x8080808080808080;
      x += fresh == 0 ? 7 : __builtin_ctzll(fresh) / 8;
      if (fresh == 0) continue;
      if (const int direction = direction_at(search, row + x); direction >= 0) {
        const bool is_steep = direction >= 16;
        const float slope = static_cast<float>(direction % 16 - 8) / (is_steep ? -8.F : 8.F);
        Follower(search, x, y, is_steep, slope).find(segments);
      }
      // Its nearest neighbours would fare no better.
      for (int dy = 0; dy < 3; ++dy) {
        for (int dx = -2; dx < 3; ++dx) row[dy * stride + x + dx] = min(row[dy * stride + x + dx], kTried);
      }
    }
  }
  return &segments;
}

}  // namespace ocellus
