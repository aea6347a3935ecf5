// Gradients are unhalved central differences. A pixel whose direction lies t bins round the circle gives
// magnitude × (1 − f) to bin ⌊t⌋ and magnitude × f to the next, where f = t − ⌊t⌋.
//
//   OpenCV:              t = angle × bins per degree − 0.5, by the polynomial of its fastAtan2.
//   Arm Compute Library: t = phase × bins per phase + 0.5, where phase and magnitude are whole numbers.

#include "core/arena.h"
#include "core/scheduling.h"
#include "hog/hog.h"

namespace ocellus::hog {
namespace {

OCELLUS_INLINE F32x4 rounded(F32x4 v) { return v + kRounder - kRounder; }

OCELLUS_INLINE F32x4 where(I32x4 mask, F32x4 v) { return as<F32x4>(mask & as<I32x4>(v)); }

// A row of levels, and where their tones go.
struct Line {
  const uint8_t* levels;
  const float* curve;
  float* tones;

  OCELLUS_INLINE void convert_four() {
    const uint8_t* four = opaque(levels);
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) store(tones + i, load<uint32_t>(curve + four[i]));
    levels += 4;
    tones += 4;
  }
};

struct Row {
  const float* above;
  const float* middle;
  const float* below;
  FourVotes* votes;
  int groups;
  int bins;
  float* histograms;
  int pitch;
  // It replaces `above`. Its look-ups fill the time that the votes spend waiting for their arithmetic.
  Line next;
};

// What the first of a row's two loops leaves in place of the votes. One loop would be a chain of
// instructions too long for the processor to overlap with the next.
struct FourGradients {
  // For OpenCV, its square.
  F32x4 magnitude;
  // The direction in bins is `axis`, plus for OpenCV the arctangent of `slope`.
  F32x4 axis;
  F32x4 slope;
};
static_assert(sizeof(FourGradients) == sizeof(FourVotes));

template <class Measure>
OCELLUS_INLINE void find_gradients(const Row& row, Measure measure) {
  FourVotes* out = row.votes;
  for (int x = 0; x < 4 * row.groups; x += 4, ++out) {
    const FourGradients four = measure(load<F32x4>(row.middle + x + 2) - load<F32x4>(row.middle + x),
                                       load<F32x4>(row.below + x + 1) - load<F32x4>(row.above + x + 1));
    store(out->slots, four.magnitude);
    out->shares[0] = four.axis;
    out->shares[1] = four.slope;
  }
}

// Bin (rounded direction + `first_bin`) is the lower of a pixel's two. That sum is from 0 to under 2 × bins.
template <bool kIsSquared, class Direction>
OCELLUS_INLINE void cast_votes(const Row& row, int first_bin, Direction direction) {
  const F32x4 rounder = splat<F32x4>(kRounder + static_cast<float>(first_bin));
  const auto bins = as<U16x8>(splat<I32x4>(row.bins));
  const auto column_bytes = static_cast<uint32_t>(row.pitch * sizeof(float));
  U32x4 columns =
      as<uint32_t>(row.histograms) - (as<uint32_t>(kRounder) << 3) + U32x4{0, 1, 2, 3} * column_bytes;
  Line next = row.next;
  next.convert_four();
  for (FourVotes* votes = row.votes; votes != row.votes + row.groups; ++votes, columns += 4 * column_bytes) {
    // The first loop keeps the divider busy, so the root is taken here.
    const auto magnitude = kIsSquared ? sqrt(load<F32x4>(votes->slots)) : load<F32x4>(votes->slots);
    const F32x4 position = direction(votes->shares[0], votes->shares[1]);
    const F32x4 bin = position + rounder;
    const F32x4 upper = magnitude * (position + 0.5F - (bin - rounder));
    const F32x4 lower = magnitude - upper;
    store(votes->slots, columns + (as<U32x4>(min(as<U16x8>(bin), as<U16x8>(bin) - bins)) << 3));
    votes->shares[0] = __builtin_shufflevector(lower, upper, 0, 4, 1, 5);
    votes->shares[1] = __builtin_shufflevector(lower, upper, 2, 6, 3, 7);
    next.convert_four();
  }
}

OCELLUS_INLINE void vote_as_opencv(const Row& row, bool is_signed) {
  const float half_turn = static_cast<float>(row.bins) / (is_signed ? 2.0F : 1.0F);
  const F32x4 quarter_turn = splat<F32x4>(half_turn / 2);
  const auto from_nearest_axis = [&](F32x4 dx, F32x4 dy, bool tells_sign) {
    const F32x4 across = dx * dx;
    const F32x4 down = dy * dy;
    const auto steep = as<I32x4>(across < down);
    // As integers, positive floats keep their order.
    const F32x4 ratio = dx * dy / (as<F32x4>(max(as<I32x4>(across), as<I32x4>(down))) + 1e-30F);
    F32x4 axis = where(steep, quarter_turn);
    if (tells_sign) axis += where(as<I32x4>((steep ? dy : dx) < 0), 2 * quarter_turn);
    return FourGradients{across + down, axis, as<F32x4>(as<U32x4>(ratio) ^ as<U32x4>(steep) << 31)};
  };
  if (is_signed) {
    find_gradients(row, [&](F32x4 dx, F32x4 dy) { return from_nearest_axis(dx, dy, true); });
  } else {
    find_gradients(row, [&](F32x4 dx, F32x4 dy) { return from_nearest_axis(dx, dy, false); });
  }

  const F32x4 radian = splat<F32x4>(half_turn / 3.14159265F);
  const F32x4 terms[] = {0.9997878412794807F * radian, -0.3258083974640975F * radian,
                         0.1555786518463281F * radian, -0.04432655554792128F * radian};
  cast_votes<true>(row, row.bins - 1, [&](F32x4 axis, F32x4 slope) {
    const F32x4 square = slope * slope;
    return (terms[3] * square + terms[2]) * (square * square * slope) +
           ((terms[1] * square + terms[0]) * slope + axis);
  });
}

OCELLUS_INLINE void vote_as_acl(const Row& row, const Definition& definition) {
  const uint8_t* phases = definition.phases;
  const float bins_per_phase = definition.bins_per_phase;
  const int half_turn = definition.is_signed ? 256 : 360;
  const int whole_turn = definition.is_signed ? 512 : 360;
  find_gradients(row, [=](F32x4 dx, F32x4 dy) {
    const I32x4 index = round_to_int(abs(dy) * 256 + abs(dx));
    I32x4 doubled = {phases[index[0]], phases[index[1]], phases[index[2]], phases[index[3]]};
    doubled = dx < 0 ? half_turn - doubled : doubled;
    doubled = dy < 0 ? whole_turn - doubled : doubled;
    const F32x4 phase = as<F32x4>((doubled >> 1 & 255) | as<int>(kRounder)) - kRounder;
    return FourGradients{rounded(sqrt(dx * dx + dy * dy)), phase * bins_per_phase, {}};
  });
  cast_votes<false>(row, 0, [](F32x4 axis, F32x4) { return axis; });
}

}  // namespace

Voter::Voter(const Image& image, const Definition& definition, int left, int top, int groups,
             float* histograms, int pitch)
    : image_(image),
      definition_(definition),
      left_(left),
      top_(top),
      groups_(groups),
      histograms_(histograms),
      pitch_(pitch),
      length_(4 * (groups + 1)),
      line_(allocate_array<uint8_t>(length_)),
      tones_(allocate_array<float>(3 * length_)) {
  F32x4 levels = {0, 1, 2, 3};
  for (int i = 0; i < 256; i += 4, levels += 4) {
    store(curve_ + i, !definition.gamma   ? levels
                      : definition.phases ? rounded(sqrt(255 * levels))
                                          : sqrt(levels));
  }
}

void Voter::read_line(int y) {
  const Border border = definition_.border;
  const int source_y = border_index(top_ + y, image_.height, border);
  const uint8_t* source = image_.row(max(source_y, 0));
  for (int x = 0; x < length_;) {
    const int at = left_ - 1 + x;
    const int source_x = source_y < 0 ? -1 : border_index(at, image_.width, border);
    if (source_x < 0 || source_x != at) {
      line_[x++] = source_x < 0 ? definition_.border_value : source[source_x];
    } else {
      const int inside = min(length_ - x, image_.width - at);
      __builtin_memcpy(line_ + x, source + at, inside);
      x += inside;
    }
  }
}

void Voter::vote(int y, FourVotes* votes) {
  for (next_tones_ = max(next_tones_, y - 1); next_tones_ <= y + 1; ++next_tones_) {
    read_line(next_tones_);
    for (Line line = {line_, curve_, tones(next_tones_)}; line.levels < line_ + length_;) line.convert_four();
  }
  read_line(next_tones_++);
  const Definition& definition = definition_;
  const Row row = {tones(y - 1), tones(y), tones(y + 1),
                   votes,        groups_,  definition.bins,
                   histograms_,  pitch_,   {line_, curve_, tones(y + 2)}};
  if (definition.phases) {
    vote_as_acl(row, definition);
  } else {
    vote_as_opencv(row, definition.is_signed);
  }
}

}  // namespace ocellus::hog
