// A match of two oriented features implies a similarity z, as a complex number. With p and q the steps from
// its two ends to those of another match, whose similarity is w, that one supports it if
//
//   |w - z| <= max_difference * min(|w|, |z|)     it turns and scales much as the first does,
//   |z p - q| < max_miss * |q|                    it lands where z puts it,
//   |q| > tolerance                               it is not the same corner, found at another level, and
//   |p| * min(1, |z|) <= reach                    it lies nearby, in one view at least.
//
// All is in single precision.

#include "core/arena.h"
#include "core/simd.h"

namespace ocellus {

// From (x, y) to (u, v). z is a + ib.
OCELLUS_SHARED struct MatchGeometry {
  float x, y, u, v, a, b;
};

OCELLUS_SHARED struct SupportRule {
  float max_difference, max_miss, tolerance, reach;
};

namespace {

// Four matches. An unused lane has a similarity of zero, and supports nothing.
struct Lanes {
  F32x4 x, y, u, v, a, b;
};

Lanes* lanes_of(const MatchGeometry* matches, int count) {
  auto* lanes = allocate_zeros<Lanes>((count + 3) / 4);
  for (int i = 0; i < count; ++i) {
    const auto& [x, y, u, v, a, b] = matches[i];
    Lanes& four = lanes[i / 4];
    four.x[i % 4] = x, four.y[i % 4] = y;
    four.u[i % 4] = u, four.v[i % 4] = v;
    four.a[i % 4] = a, four.b[i % 4] = b;
  }
  return lanes;
}

template <class T>
OCELLUS_INLINE T square(T value) {
  return value * value;
}

// Returns how many support `seed`. Unless `numbers` is null, it gets theirs, in order.
__attribute__((noinline)) int find_supporters(const Lanes* lanes, int count, const MatchGeometry& seed,
                                              const SupportRule& rule, int* numbers) {
  const auto [x, y, u, v, a, b] = seed;
  const float squared_zoom = a * a + b * b, squared_reach = square(rule.reach) / min(1.F, squared_zoom);
  int found = 0;
  for (int first = 0; first < count; first += 4) {
    const Lanes& other = lanes[first / 4];
    const F32x4 px = other.x - x, py = other.y - y;
    const auto is_near = as<I32x4>(px * px + py * py <= squared_reach);
    if (!any(is_near)) continue;
    const F32x4 qx = other.u - u, qy = other.v - v, apart = qx * qx + qy * qy;
    const F32x4 smaller = min(square(other.a) + square(other.b), splat<F32x4>(squared_zoom));
    const auto is_alike = square(other.a - a) + square(other.b - b) <= square(rule.max_difference) * smaller;
    const auto lands =
        square(a * px - b * py - qx) + square(b * px + a * py - qy) < square(rule.max_miss) * apart;
    const I32x4 supports = is_near & as<I32x4>(is_alike & lands & (apart > square(rule.tolerance)));
    for (int i = 0, next = found; numbers && i < 4; ++i) {
      if (supports[i]) numbers[next++] = first + i;
    }
    found -= sum_of_four(supports);
  }
  return found;
}

}  // namespace

// Writes how many matches support each of the first `seed_count`, and returns that number.
OCELLUS_EXPORT int registration_count_supporters(const MatchGeometry* matches, int count,
                                                 const SupportRule& rule, int seed_count, int* counts) {
  const ScratchScope scope;
  const Lanes* lanes = lanes_of(matches, count);
  for (int i = 0; i < seed_count; ++i) counts[i] = find_supporters(lanes, count, matches[i], rule, nullptr);
  return seed_count;
}

// Writes the numbers of the matches that support number `seed`, in order, and returns how many they are.
OCELLUS_EXPORT int registration_list_supporters(const MatchGeometry* matches, int count,
                                                const SupportRule& rule, int seed, int* numbers) {
  const ScratchScope scope;
  return find_supporters(lanes_of(matches, count), count, matches[seed], rule, numbers);
}

}  // namespace ocellus
