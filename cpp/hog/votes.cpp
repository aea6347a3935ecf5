// Gradients are unhalved central differences. A pixel whose direction lies t bins round the circle gives
// magnitude × (1 − f) to bin ⌊t⌋ and magnitude × f to the next, where f = t − ⌊t⌋.
//
//   OpenCV:              t = angle × bins per degree − 0.5, by the polynomial of its fastAtan2.
//   Arm Compute Library: t = phase × bins per phase + 0.5, where phase and magnitude are whole numbers.

#include "core/arena.h"
#include "hog/hog.h"

namespace ocellus::hog {
namespace {

// Adding this rounds to a whole number, which then stands in the low bits.
constexpr float kRounder = 12582912.0F;

OCELLUS_INLINE F32x4 rounded(F32x4 v) { return v + kRounder - kRounder; }

// Negates the lanes of `v` in which `sign` has its top bit set.
OCELLUS_INLINE F32x4 flip(F32x4 v, I32x4 sign) { return as<F32x4>(as<I32x4>(v) ^ (sign & INT32_MIN)); }

// Each of these two gives t − 0.5, from −1 to under bins − 0.5.
template <bool kSigned>
struct OpenCvDirection {
  static constexpr bool kWhole = false;

  explicit OpenCvDirection(const Definition& definition) {
    const float half_turn = static_cast<float>(definition.bins) / (kSigned ? 2 : 1);
    const float radian = half_turn / 3.14159265F;
    eighth_turn = splat<F32x4>(half_turn / 4);
    middle = splat<F32x4>(static_cast<float>(definition.bins) / 2 - 1);
    terms[0] = splat<F32x4>(0.9997878412794807F * radian);
    terms[1] = splat<F32x4>(-0.3258083974640975F * radian);
    terms[2] = splat<F32x4>(0.1555786518463281F * radian);
    terms[3] = splat<F32x4>(-0.04432655554792128F * radian);
  }

  OCELLUS_INLINE F32x4 operator()(F32x4 dx, F32x4 dy) const {
    // As integers, positive floats keep their order, and these need no register copies.
    const I32x4 across = as<I32x4>(dx) & INT32_MAX;
    const I32x4 down = as<I32x4>(dy) & INT32_MAX;
    const F32x4 ratio = as<F32x4>(min(across, down)) / (as<F32x4>(max(across, down)) + 1e-16F);
    const F32x4 square = ratio * ratio;
    const F32x4 from_axis =
        (((terms[3] * square + terms[2]) * square + terms[1]) * square + terms[0]) * ratio;
    const F32x4 from_vertical = eighth_turn + flip(eighth_turn - from_axis, across - down);
    if constexpr (!kSigned) return middle - flip(from_vertical, as<I32x4>(dx) ^ as<I32x4>(dy));
    return middle - flip(2 * eighth_turn + flip(from_vertical, as<I32x4>(dx)), as<I32x4>(dy));
  }

  F32x4 eighth_turn;
  F32x4 middle;
  F32x4 terms[4];
};

struct AclDirection {
  static constexpr bool kWhole = true;

  OCELLUS_INLINE F32x4 operator()(F32x4 dx, F32x4 dy) const {
    const I32x4 index = round_to_int(abs(dy) * 256 + abs(dx));
    I32x4 doubled = {phases[index[0]], phases[index[1]], phases[index[2]], phases[index[3]]};
    doubled = dx < 0 ? (is_signed ? 256 : 360) - doubled : doubled;
    doubled = dy < 0 ? (is_signed ? 512 : 360) - doubled : doubled;
    const F32x4 position = to_float(doubled >> 1 & 255) * bins_per_phase;
    return position >= bins - 0.5F ? position - bins : position;
  }

  const uint8_t* phases;
  bool is_signed;
  float bins_per_phase;
  float bins;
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
};

template <class Direction>
OCELLUS_INLINE void vote_row(const Row row, const Direction direction) {
  const auto last_bin = as<U16x8>(splat<I32x4>(row.bins - 1));
  const auto column_bytes = static_cast<uint32_t>(row.pitch * sizeof(float));
  U32x4 columns = as<uint32_t>(row.histograms) + U32x4{0, 1, 2, 3} * column_bytes;
  FourVotes* votes = row.votes;
  for (int x = 0; x < 4 * row.groups; x += 4, ++votes, columns += 4 * column_bytes) {
    const F32x4 dx = load<F32x4>(row.middle + x + 2) - load<F32x4>(row.middle + x);
    const F32x4 dy = load<F32x4>(row.below + x + 1) - load<F32x4>(row.above + x + 1);
    F32x4 magnitude = sqrt(dx * dx + dy * dy);
    if constexpr (Direction::kWhole) magnitude = rounded(magnitude);
    const F32x4 position = direction(dx, dy);
    const F32x4 bin = position + kRounder;
    const F32x4 upper = magnitude * (position - (bin - kRounder) + 0.5F);
    const F32x4 lower = magnitude - upper;
    // One unsigned minimum drops the high bits and turns bin −1 into the last.
    store(votes->slots, columns + (as<U32x4>(min(as<U16x8>(bin), last_bin)) << 3));
    votes->shares[0] = __builtin_shufflevector(lower, upper, 0, 4, 1, 5);
    votes->shares[1] = __builtin_shufflevector(lower, upper, 2, 6, 3, 7);
  }
}

template <class Curve>
OCELLUS_INLINE void convert(const uint8_t* line, int length, float* tones, Curve curve) {
#if OCELLUS_SIMD
  for (int x = 0; x < length; x += 8) {
    const auto levels = as<I16x8>(load_widened(line + x));
    store(tones + x, curve(to_float(widen_low(levels))));
    store(tones + x + 4, curve(to_float(widen_high(levels))));
  }
#else
  for (int x = 0; x < length; x += 4) {
    store(tones + x, curve(to_float(I32x4{line[x], line[x + 1], line[x + 2], line[x + 3]})));
  }
#endif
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
      length_(round_up(4 * groups + 2, 8)),
      line_(allocate_array<uint8_t>(length_)),
      tones_(allocate_array<float>(3 * length_)) {}

void Voter::read_tones(int y) {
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

  if (!definition_.gamma) {
    convert(line_, length_, tones(y), [](F32x4 level) { return level; });
  } else if (definition_.phases) {
    convert(line_, length_, tones(y), [](F32x4 level) { return rounded(sqrt(255 * level)); });
  } else {
    convert(line_, length_, tones(y), [](F32x4 level) { return sqrt(level); });
  }
}

void Voter::vote(int y, FourVotes* votes) {
  for (next_tones_ = max(next_tones_, y - 1); next_tones_ <= y + 1; ++next_tones_) read_tones(next_tones_);
  const Definition& definition = definition_;
  const Row row = {tones(y - 1), tones(y),        tones(y + 1), votes,
                   groups_,      definition.bins, histograms_,  pitch_};
  if (definition.phases) {
    vote_row(row, AclDirection{definition.phases, definition.is_signed != 0, definition.bins_per_phase,
                               static_cast<float>(definition.bins)});
  } else if (definition.is_signed) {
    vote_row(row, OpenCvDirection<true>(definition));
  } else {
    vote_row(row, OpenCvDirection<false>(definition));
  }
}

}  // namespace ocellus::hog
