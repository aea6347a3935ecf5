// Decodes the embedded modules, which are in Igor Pavlov's LZMA format with lc = 3, lp = 0 and pb = 0. Left
// to gzip they would be a quarter larger, since its window is too short to see what the two builds share.
// Browsers have no decoder for the format, and one in script takes 20 ms before it is compiled. This is a
// module of its own.

#include <stdint.h>

#include "core/export.h"

namespace ocellus {
namespace {

constexpr int kHeaderBytes = 13;
// In the states from this one up, the last thing decoded was a match.
constexpr int kAfterMatch = 7;

// Each is how far the chance of a zero, in 2048ths, lies above a half.
using Odds = int16_t;

struct LengthOdds {
  Odds is_over_short, is_long, shorts[8], middles[8], longs[256];
};

// All of it starts as zeros, so an instance decodes once.
struct Decoder {
  const uint8_t* next;
  uint32_t range, code;
  Odds is_match[12], is_repeat[12], is_older[3][12], is_run[12];
  Odds low_bits[16], slots[4][64], short_distances[115], literals[8][768];
  LengthOdds match_lengths, repeat_lengths;
} decoder;

// The stream, and then what it decodes to.
uint8_t buffer[1 << 19];

void refill() {
  if (decoder.range >> 24) return;
  decoder.range <<= 8;
  decoder.code = decoder.code << 8 | *decoder.next++;
}

[[gnu::noinline]] int bit(Odds& odds) {
  refill();
  const int chance = 1024 + odds;
  const uint32_t bound = (decoder.range >> 11) * chance;
  const bool is_one = decoder.code >= bound;
  decoder.code -= is_one ? bound : 0;
  decoder.range = is_one ? decoder.range - bound : bound;
  odds = static_cast<Odds>(odds - ((chance - (is_one ? 0 : 2017)) >> 5));
  return is_one;
}

int even_bit() {
  refill();
  decoder.range >>= 1;
  const bool is_one = decoder.code >= decoder.range;
  decoder.code -= is_one ? decoder.range : 0;
  return is_one;
}

[[gnu::noinline]] int highest_first(Odds* tree, int count) {
  int node = 1;
  while (node >> count == 0) node = 2 * node + bit(tree[node]);
  return node - (1 << count);
}

int lowest_first(Odds* tree, int count) {
  const int bits = highest_first(tree, count);
  int value = 0;
  for (int i = 0; i < count; ++i) value = 2 * value + (bits >> i & 1);
  return value;
}

// After a match, the byte that would have continued it is context for as long as the bits agree.
uint8_t literal(int previous, int continuation, bool agrees) {
  int node = 1;
  for (int i = 7; i >= 0; --i) {
    const int expected = continuation >> i & 1;
    node = 2 * node + bit(decoder.literals[previous >> 5][node + (agrees ? 256 << expected : 0)]);
    agrees = agrees && (node & 1) == expected;
  }
  return static_cast<uint8_t>(node);
}

[[gnu::noinline]] int length_by(LengthOdds& odds) {
  if (!bit(odds.is_over_short)) return 2 + highest_first(odds.shorts, 3);
  return bit(odds.is_long) ? 18 + highest_first(odds.longs, 8) : 10 + highest_first(odds.middles, 3);
}

int distance_for(int length) {
  const int slot = highest_first(decoder.slots[length < 5 ? length - 2 : 3], 6);
  if (slot < 4) return 1 + slot;
  const int count = (slot >> 1) - 1;
  int value = 2 | (slot & 1);
  for (int i = 4; slot >= 14 && i < count; ++i) value = 2 * value + even_bit();
  const int rest = slot < 14 ? count : 4;
  value <<= rest;
  return 1 + value +
         lowest_first(slot < 14 ? decoder.short_distances + value - slot : decoder.low_bits, rest);
}

}  // namespace

OCELLUS_EXPORT uint8_t* lzma_stream() { return buffer; }

// Returns the first `length` decoded bytes. It trusts the stream, and may write up to 272 bytes more.
OCELLUS_EXPORT const uint8_t* lzma_decode(int stream_length, int length) {
  decoder.next = buffer + kHeaderBytes;
  for (int i = 0; i < 5; ++i) refill();
  decoder.range = UINT32_MAX;

  // The first literal takes the zero before it as its context.
  uint8_t* const start = buffer + stream_length + 1;
  // The last four distances, latest first.
  int distances[4] = {1, 1, 1, 1};
  int state = 0;
  for (uint8_t* end = start; end < start + length;) {
    const bool follows_match = state >= kAfterMatch;
    if (!bit(decoder.is_match[state])) {
      *end = literal(end[-1], end[-distances[0]], follows_match);
      ++end;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    int age = 0, count = 1;
    if (bit(decoder.is_repeat[state])) {
      while (age < 3 && bit(decoder.is_older[age][state])) ++age;
      if (age > 0 || bit(decoder.is_run[state])) count = length_by(decoder.repeat_lengths);
      state = follows_match ? 11 : 8 + (count == 1);
    } else {
      age = 3;
      count = length_by(decoder.match_lengths);
      distances[age] = distance_for(count);
      state = follows_match ? 10 : 7;
    }
    const int distance = distances[age];
    for (; age > 0; --age) distances[age] = distances[age - 1];
    distances[0] = distance;
    for (; count > 0; --count, ++end) *end = end[-distance];
  }
  return start;
}

}  // namespace ocellus
