// What comes before and after the sampling of a warp: its source as RGBA, the halvings of that, and what is
// drawn behind the result.

#include "core/arena.h"
#include "geometry/rgba.h"

namespace ocellus {
namespace {

template <class T>
OCELLUS_INLINE T tent(T a, T b, T c, T d) {
  return a + d + 3 * (b + c);
}

// The 4x4 pixels from (left, top) on.
OCELLUS_COLD uint32_t halve_by_alpha(const Image& source, int left, int top) {
  constexpr float kTent[4] = {0.125F, 0.375F, 0.375F, 0.125F};
  Mixture mixture;
  for (int i = 0; i < 16; ++i) {
    mixture.add(pixel_at(source, left + i % 4, top + i / 4), kTent[i % 4] * kTent[i / 4]);
  }
  return mixture.pixel();
}

// Most runs of this many pixels hide all that is behind them.
constexpr int kRun = 32;

OCELLUS_INLINE bool is_opaque_run(const uint32_t* pixels) {
  auto common = load<Words>(pixels);
  OCELLUS_UNROLL
  for (int i = kLanes; i < kRun; i += kLanes) common &= load<Words>(pixels + i);
  return !any(as<Ints>(~common & kOpaque));
}

}  // namespace

// Turns `count` grey or RGB pixels that lie at the end of their 4 * count bytes into RGBA, in place.
OCELLUS_EXPORT void warp_expand(uint8_t* rgba, int count, int channels) {
  const uint8_t* from = rgba + (4 - channels) * count;
  for (const uint8_t* end = rgba + 4 * count; rgba < end; rgba += 4, from += channels) {
    store(rgba, kOpaque | (channels == 1 ? *from * 0x10101 : load<uint32_t>(from)));
  }
}

// Writes `width` x `height` pixels to `out`, tightly packed. Each is centred on four of `source`, and weighs
// 4x4 of them 1 3 3 1 on each axis. The first four start at (left, top), each of which is 0 or 1.
OCELLUS_EXPORT void warp_pyr_down(const Image& source, int left, int top, uint8_t* out, int width,
                                  int height) {
  const ScratchScope scope;
  const int source_width = source.width / 4;
  // Red and blue in the low half, green and alpha in the high half.
  uint64_t* sums = allocate_array<uint64_t>(source_width + 2 * kLanes + 3) + 1;
  for (int y = top; y < top + 2 * height; y += 2) {
    const uint8_t* rows[4];
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) rows[i] = source.row(clamp(y + i - 1, 0, source.height - 2));
    for (int x = 0; x < source_width; x += kLanes) {
      const auto at = [&](int i) { return load<Words>(rows[i] + 4 * x); };
      const Words odd = tent(odd_bytes(at(0)), odd_bytes(at(1)), odd_bytes(at(2)), odd_bytes(at(3)));
      const Words even = tent(at(0), at(1), at(2), at(3)) - (odd << 8);
#if OCELLUS_SIMD
      store(sums + x, __builtin_shufflevector(even, odd, 0, 4, 1, 5));
      store(sums + x + 2, __builtin_shufflevector(even, odd, 2, 6, 3, 7));
#else
      sums[x] = even[0] | uint64_t{odd[0]} << 32;
#endif
    }
    sums[-1] = sums[0];
    sums[source_width] = sums[source_width + 1] = sums[source_width - 1];
    for (int x = left; x < left + 2 * width; x += 2, out += 4) {
      const uint64_t sum = tent(sums[x - 1], sums[x], sums[x + 1], sums[x + 2]) + 0x0020002000200020;
      const auto pixel = static_cast<uint32_t>((sum >> 6 & kEvenBytes) | (sum >> 30 & ~kEvenBytes));
      store(out, is_partly_clear(pixel) ? halve_by_alpha(source, x - 1, y - 1) : pixel);
    }
  }
}

// Fades `count` pixels of `layer`, and draws `under` behind them. The four lines a x + b y + c of `edges`
// give the distance from each edge of the source, in units of the fade's width. The pixels are those of row
// `y`.
OCELLUS_EXPORT void warp_blend(uint32_t* layer, const uint32_t* under, int count, int y, const F32x4* edges) {
  const auto fade_at = [=](int x) {
    const F32x4 distances = edges[0] * static_cast<float>(x) + edges[1] * static_cast<float>(y) + edges[2];
    return clamp(min(min(distances[0], distances[1]), min(distances[2], distances[3])), 0.0F, 1.0F);
  };
  for (int first = 0; first < count; first += kRun) {
    const int end = min(first + kRun, count);
    // Each distance is monotonic along the row, so a run has no fade if its ends have none.
    if (end - first == kRun && is_opaque_run(layer + first) && fade_at(first) == 1 && fade_at(end - 1) == 1)
      continue;
    for (int x = first; x < end; ++x) {
      const uint32_t pixel = layer[x], behind = under[x];
      if (pixel == 0) {
        layer[x] = behind;
        continue;
      }
      const float fade = fade_at(x);
      if (fade == 1 && pixel >= kOpaque) continue;
      Mixture mixture;
      mixture.add(pixel, fade);
      mixture.add(behind, 1 - fade * static_cast<float>(static_cast<int>(pixel >> 24)) / 255);
      layer[x] = mixture.pixel();
    }
  }
}

}  // namespace ocellus
