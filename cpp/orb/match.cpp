// For each 256-bit query, the two least Hamming distances to the train descriptors, and the lowest index
// that has the least.
//
// With SIMD no bits are counted per pair. Descriptors are cut into groups of five bits, and for 32 queries at
// a time a table holds, for every value of every group, its distance from each query: a nibble each, so one
// vector. A train descriptor is then 52 look-ups. Three entries sum to at most 15, which fits a nibble, and
// the first 51 to at most 255, which fits a byte.

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus {

// A query's nearest train descriptor, the distance to that, and the distance to the next nearest.
OCELLUS_SHARED struct Nearest {
  int index;
  int best;
  int second;
};

namespace {

constexpr int kBytes = 32;
constexpr Nearest kNone = {0, INT32_MAX, INT32_MAX};

OCELLUS_APART Nearest count_bits(const uint8_t* query, const uint8_t* train, int train_count) {
  uint64_t words[4];
  OCELLUS_UNROLL
  for (int i = 0; i < 4; ++i) words[i] = load<uint64_t>(query + 8 * i);
  Nearest nearest = kNone;
  for (int index = 0; index < train_count; ++index, train += kBytes) {
    int distance = 0;
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) distance += __builtin_popcountll(words[i] ^ load<uint64_t>(train + 8 * i));
    if (distance >= nearest.second) continue;
    nearest.second = max(nearest.best, distance);
    if (distance < nearest.best) nearest = {index, distance, nearest.second};
  }
  return nearest;
}

#if OCELLUS_SIMD

constexpr int kQueries = 32;
constexpr int kGroupBits = 5;
constexpr int kGroups = 52;
// Within a chunk of train descriptors, an index fits a byte.
constexpr int kChunk = 256;

// Its fixed address is part of each load instruction. Query i has the low nibble of lane i, and query
// i + 16 the high one.
U8x16 table[kGroups << kGroupBits];

// Where in the table each group of a train descriptor leads, in bytes.
struct Entries {
  uint16_t offsets[round_up(kGroups, 8)];
};

// Five bytes hold eight groups. Each lane takes the two bytes around its group, and a product aligns it.
void locate_entries(const uint8_t* descriptor, Entries& entries) {
  U16x8 starts = U16x8{0, 1, 2, 3, 4, 5, 6, 7} << kGroupBits;
  for (int group = 0; group < kGroups; group += 8, starts += 8 << kGroupBits) {
    const int byte = group / 8 * kGroupBits;
    const int first = min(byte, kBytes - 16);
    const U8x16 picks =
        U8x16{0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 3, 4, 3, 4, 4, 5} + static_cast<uint8_t>(byte - first);
    const auto pairs = as<U16x8>(swizzle(load<U8x16>(descriptor + first), picks));
    const U16x8 values = pairs * U16x8{2048, 64, 512, 16, 128, 1024, 32, 256} >> 11;
    store(entries.offsets + group, (starts + values) << 4);
  }
}

void fill_table(const uint8_t* queries, int count) {
  // The last group runs four bits past the end, which are zero on both sides.
  uint8_t columns[kBytes + 1][kQueries] = {};
  for (int i = 0; i < count; ++i) {
    for (int byte = 0; byte < kBytes; ++byte) columns[byte][i] = queries[i * kBytes + byte];
  }
  for (int group = 0; group < kGroups; ++group) {
    U8x16 steps[kGroupBits];
    U8x16* entries = table + (group << kGroupBits);
    entries[0] = U8x16{};
    for (int i = 0; i < kGroupBits; ++i) {
      const int bit = group * kGroupBits + i;
      const auto ones = [&](int first) { return load<U16x8>(columns[bit / 8] + first) >> bit % 8 & 0x0101; };
      const auto is_set = as<U8x16>(ones(0) | ones(16) << 4);
      entries[0] += is_set;
      steps[i] = 0x11 - is_set - is_set;
    }
    for (int value = 1; value < 1 << kGroupBits; ++value) {
      entries[value] = entries[value & (value - 1)] + steps[__builtin_ctz(value)];
    }
  }
}

// `Nearest` for sixteen queries over one chunk, with distances capped at 255.
struct Lanes {
  U8x16 index{};
  U8x16 best = ~U8x16{};
  U8x16 second = ~U8x16{};

  OCELLUS_INLINE void offer(U8x16 distance, U8x16 candidate) {
    const U8x16 least = min(best, distance);
    second = min(second, max(best, distance));
    // Candidates only rise, so the maximum is the latest.
    index = max(index, candidate & ~as<U8x16>(least == best));
    best = least;
  }
};

OCELLUS_INLINE U8x16 high_nibbles(U8x16 bytes) { return as<U8x16>(as<U16x8>(bytes) >> 4) & 15; }

OCELLUS_APART void search_chunk(const Entries* train, const Entries* end, Lanes* found) {
  Lanes low;
  Lanes high;
  for (U8x16 candidate{}; train < end; ++train, candidate += 1) {
    const auto entry = [train](int group) {
      return load<U8x16>(reinterpret_cast<const uint8_t*>(table) + train->offsets[group]);
    };
    U8x16 whole_bytes{};
    // Each even byte also gathers the low nibbles of the next, which are taken out once, at the end.
    U8x16 shifted{};
    OCELLUS_UNROLL
    for (int group = 0; group < kGroups - 1; group += 3) {
      const U8x16 three = entry(group) + entry(group + 1) + entry(group + 2);
      whole_bytes += three;
      shifted += as<U8x16>(as<U16x8>(three) >> 4);
      if (group % 9 < 6) continue;
      settle(whole_bytes);
      settle(shifted);
    }
    const auto low_sum_given = [&](U8x16 highs) {
      return whole_bytes - (as<U8x16>(as<U16x8>(highs) << 4) & 0xF0);
    };
    const U8x16 high_sum = shifted - as<U8x16>(as<U16x8>(low_sum_given(shifted)) >> 4 & 0xF0);
    const U8x16 low_sum = low_sum_given(high_sum);
    const U8x16 last = entry(kGroups - 1);
    low.offer(add_saturate(low_sum, last & 15), candidate);
    high.offer(add_saturate(high_sum, high_nibbles(last)), candidate);
  }
  found[0] = low;
  found[1] = high;
}

void look_up(const uint8_t* queries, int count, const Entries* train, int train_count, Nearest* nearest) {
  fill_table(queries, count);
  for (int i = 0; i < count; ++i) nearest[i] = kNone;
  for (int first = 0; first < train_count; first += kChunk) {
    Lanes found[2];
    search_chunk(train + first, train + min(first + kChunk, train_count), found);
    for (int i = 0; i < count; ++i) {
      const Lanes& lanes = found[i / 16];
      const int best = lanes.best[i % 16];
      Nearest& known = nearest[i];
      known.second = min(min<int>(known.second, lanes.second[i % 16]), max(known.best, best));
      known.index = best < known.best ? first + lanes.index[i % 16] : known.index;
      known.best = min(known.best, best);
    }
  }
}

#endif

}  // namespace

// There must be a train descriptor. Where there is only one, `second` is INT32_MAX.
OCELLUS_EXPORT void nearest_two(const uint8_t* queries, int query_count, const uint8_t* train,
                                int train_count, Nearest* nearest) {
  int done = 0;
#if OCELLUS_SIMD
  // The table does not pay for fewer queries than it holds.
  if (query_count > kQueries) {
    const ScratchScope scope;
    auto* entries = allocate_array<Entries>(train_count);
    for (int i = 0; i < train_count; ++i) locate_entries(train + i * kBytes, entries[i]);
    for (; done < query_count; done += kQueries) {
      look_up(queries + done * kBytes, min(kQueries, query_count - done), entries, train_count,
              nearest + done);
    }
  }
#endif
  for (int i = 0; i < query_count; ++i) {
    // A look-up's 255 may stand for 256.
    if (i >= done || nearest[i].second >= 255)
      nearest[i] = count_bits(queries + i * kBytes, train, train_count);
  }
}

}  // namespace ocellus
