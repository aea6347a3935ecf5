// An output pixel is a weighted sum of taps, each a bilinear sample of an RGBA image whose edge is
// repeated. Positions are rounded to 1/256 pixel, and a sample's four weights sum to 256, so a channel is
// at most 65,280 + 128 and two of them share a 32-bit word.
//
// All four channels are first mixed alike, which is right where the result is opaque. Any other pixel is
// mixed again with each colour weighed by its alpha, so that the colour of a transparent pixel never shows.
//
// These images count their width in bytes, and their last row is a spare, which samples weigh by zero.

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus {
namespace {

constexpr int kLanes = OCELLUS_SIMD ? 4 : 1;
using Floats = float __attribute__((vector_size(4 * kLanes)));
using Ints = int32_t __attribute__((vector_size(4 * kLanes)));
using Words = uint32_t __attribute__((vector_size(4 * kLanes)));

constexpr uint32_t kOpaque = 0xFF000000;
constexpr uint32_t kEvenBytes = 0x00FF00FF;

// A step from the pixel's centre, in the source's homogeneous coordinates.
OCELLUS_SHARED struct WarpTap {
  float x, y, w, weight;
};

OCELLUS_SHARED struct WarpTile {
  // From the tile's pixels to 256 times the source's.
  float matrix[9];
  // The outline of the whole source, in the same units. The image may hold only a part of it.
  float left, top, right, bottom;
  const WarpTap* taps;
};

#if OCELLUS_SIMD

constexpr Floats kLaneNumbers = {0, 1, 2, 3};

OCELLUS_INLINE Words in_both_halves(Words weight) { return weight | weight << 16; }
OCELLUS_INLINE Words times(Words pairs, Words weight) {
  return as<Words>(as<U16x8>(pairs) * as<U16x8>(weight));
}
OCELLUS_INLINE Words odd_bytes(Words pixels) { return as<Words>(as<U16x8>(pixels) >> 8); }

// The pixel at each offset, and the one after it.
template <class Offsets>
OCELLUS_INLINE void gather(const uint8_t* row, Offsets offsets, Words& left, Words& right) {
  const auto two = [row](uint32_t first, uint32_t second) {
    return as<Words>(U64x2{load<uint64_t>(row + first), load<uint64_t>(row + second)});
  };
  const Words low = two(offsets[0], offsets[1]);
  const Words high = two(offsets[2], offsets[3]);
  left = __builtin_shufflevector(low, high, 0, 2, 4, 6);
  right = __builtin_shufflevector(low, high, 1, 3, 5, 7);
}

#else

constexpr Floats kLaneNumbers = {0};

OCELLUS_INLINE bool any(Ints mask) { return mask[0] != 0; }
OCELLUS_INLINE Words in_both_halves(Words weight) { return weight; }
OCELLUS_INLINE Words times(Words pairs, Words weight) { return pairs * weight; }
OCELLUS_INLINE Words odd_bytes(Words pixels) { return pixels >> 8 & kEvenBytes; }

template <class Offsets>
OCELLUS_INLINE void gather(const uint8_t* row, Offsets offsets, Words& left, Words& right) {
  left = load<Words>(row + offsets[0]);
  right = load<Words>(row + offsets[0] + 4);
}

#endif

// For values from 0 to 2^23, whose sum with 2^23 has no bits left for a fraction.
OCELLUS_INLINE Words rounded(Floats value) { return as<Words>(value + 8388608.0F) - 0x4B000000; }
OCELLUS_INLINE Floats as_floats(Words value) { return __builtin_convertvector(as<Ints>(value), Floats); }

// 256 times each channel.
struct Colour {
  Words red_blue, green_alpha;
};

// Where a sample lies: the offset of its upper left pixel, and how far beyond that, in 256ths.
struct Place {
  Words offsets, across, down;
};

class Sampler {
 public:
  explicit Sampler(const Image& source)
      : image_(source),
        last_x_(splat<Floats>(static_cast<float>(64 * (source.width - 4)))),
        last_y_(splat<Floats>(static_cast<float>(256 * (source.height - 2)))) {}

  OCELLUS_INLINE Place place_of(Floats x, Floats y) const {
    // With zero first, `max` also turns NaN into zero.
    const Words fixed_x = rounded(min(max(Floats{}, x), last_x_));
    const Words fixed_y = rounded(min(max(Floats{}, y), last_y_));
    return {(fixed_y >> 8) * image_.stride + (fixed_x >> 8 << 2), in_both_halves(fixed_x & 255),
            in_both_halves(fixed_y & 255)};
  }

  // `offsets` are those of a place, in a vector or in memory.
  template <class Offsets>
  OCELLUS_INLINE Colour at(Offsets offsets, Words across, Words down) const {
    Words pixels[4];
    gather(image_.data, offsets, pixels[0], pixels[1]);
    gather(image_.row(1), offsets, pixels[2], pixels[3]);

    const Words both = odd_bytes(times(across, down) + in_both_halves(splat<Words>(128U)));
    const Words neither = in_both_halves(splat<Words>(256U)) + both - across - down;
    const Words weights[4] = {neither, across - both, down - both, both};
    Colour colour = {};
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) {
      colour.red_blue += times(pixels[i] & kEvenBytes, weights[i]);
      colour.green_alpha += times(odd_bytes(pixels[i]), weights[i]);
    }
    return colour;
  }

 private:
  Image image_;
  Floats last_x_, last_y_;
};

OCELLUS_INLINE Words pack(Colour colour) {
  return odd_bytes(colour.red_blue + 0x800080) | ((colour.green_alpha + 0x800080) & ~kEvenBytes);
}

OCELLUS_INLINE Words filter(const Sampler& sampler, Floats x, Floats y, Floats w, const WarpTap* tap,
                            int count) {
  Floats red = {}, green = {}, blue = {}, alpha = {};
  for (const WarpTap* end = tap + count; tap < end; ++tap) {
    const Floats scale = 1 / (w + tap->w);
    const Place place = sampler.place_of((x + tap->x) * scale, (y + tap->y) * scale);
    const Colour colour = sampler.at(place.offsets, place.across, place.down);
    red += as_floats(colour.red_blue & 0xFFFF) * tap->weight;
    green += as_floats(colour.green_alpha & 0xFFFF) * tap->weight;
    blue += as_floats(colour.red_blue >> 16) * tap->weight;
    alpha += as_floats(colour.green_alpha >> 16) * tap->weight;
  }
  return rounded(red) | rounded(green) << 8 | rounded(blue) << 16 | rounded(alpha) << 24;
}

template <class T>
OCELLUS_INLINE T tent(T a, T b, T c, T d) {
  return a + d + 3 * (b + c);
}

// Whether its alpha is from 1 to 254.
OCELLUS_INLINE bool is_partly_clear(uint32_t pixel) { return (pixel >> 24) - 1 < 254; }

// A sum of pixels with premultiplied alpha (Porter and Duff, "Compositing Digital Images", SIGGRAPH 1984).
class Mixture {
 public:
  OCELLUS_APART void add(uint32_t pixel, float weight) {
    const I32x4 channels = as<I32x4>(U32x4{pixel, pixel >> 8, pixel >> 16, 1} & 255);
    sum_ += to_float(channels) * (weight * static_cast<float>(static_cast<int>(pixel >> 24)));
  }

  // With straight alpha. The weights must have summed to 1.
  OCELLUS_APART uint32_t pixel() const {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
    const int alpha = static_cast<int>(sum_[3] + 0.5F);
    if (alpha == 0) return 0;
    const I32x4 colour = round_to_int(sum_ / sum_[3]);
    return colour[0] | colour[1] << 8 | colour[2] << 16 | static_cast<uint32_t>(alpha) << 24;
  }

 private:
  F32x4 sum_ = {};
};

OCELLUS_INLINE uint32_t pixel_at(const Image& image, int x, int y) {
  return load<uint32_t>(image.row(clamp(y, 0, image.height - 2)) + clamp(4 * x, 0, image.width - 4));
}

// Calls `visit(column, inside, x, y, w, scale)` for each group of pixels in a row of the tile. x, y and w
// are their homogeneous place in the source, and `scale` is 1 / w.
template <class Visit>
OCELLUS_INLINE void along_row(const WarpTile& tile, int row, int width, Visit visit) {
  const float* m = tile.matrix;
  const auto down = static_cast<float>(row);
  const float first_x = m[1] * down + m[2], first_y = m[4] * down + m[5], first_w = m[7] * down + m[8];
  Floats across = kLaneNumbers;
  for (int column = 0; column < width; column += kLanes, across += kLanes) {
    const Floats x = across * m[0] + first_x, y = across * m[3] + first_y, w = across * m[6] + first_w;
    const Floats scale = 1 / w;
    const Floats u = x * scale, v = y * scale;
    const Words inside = as<Words>((u >= tile.left) & (v >= tile.top) & (u < tile.right) & (v < tile.bottom) &
                                   (across < static_cast<float>(width)));
    visit(column, inside, x, y, w, scale);
  }
}

// Returns the bits that the painted pixels lack.
OCELLUS_INLINE Words paint(uint8_t* at, Words pixels, Words inside) {
  store(at, load<Words>(at) | (pixels & inside));
  return ~pixels & inside;
}

// These two mix all four channels alike, and return whether every pixel that they painted came out opaque.
OCELLUS_APART bool paint_filtered(const Image& source, const WarpTile& plan, int tap_count, uint8_t* out,
                                  int stride, int width, int height) {
  const Sampler sampler(source);
  const WarpTile tile = plan;
  Words missing = {};
  for (int row = 0; row < height; ++row, out += stride) {
    along_row(tile, row, width, [&](int column, Words inside, Floats x, Floats y, Floats w, Floats) {
      if (!any(as<Ints>(inside))) return;
      missing |= paint(out + 4 * column, filter(sampler, x, y, w, tile.taps, tap_count), inside);
    });
  }
  return !any(as<Ints>(missing & kOpaque));
}

// With one tap. A row is placed and then sampled, since one loop for both would not fit the registers.
OCELLUS_APART bool paint_unfiltered(const Image& source, const WarpTile& plan, uint8_t* out, int stride,
                                    int width, int height) {
  struct Group {
    Place place;
    Words inside;
  };
  const ScratchScope scope;
  auto* const groups = allocate_array<Group>(width / kLanes + 1);
  const Sampler sampler(source);
  const WarpTile tile = plan;
  Words missing = {};
  for (int row = 0; row < height; ++row, out += stride) {
    Group* end = groups;
    along_row(tile, row, width, [&](int, Words inside, Floats x, Floats y, Floats, Floats scale) {
      *end++ = {sampler.place_of(x * scale, y * scale), inside};
    });
    uint8_t* at = out;
    for (const Group* group = groups; group < end; ++group, at += 4 * kLanes) {
      if (!any(as<Ints>(group->inside))) continue;
      const Place& place = group->place;
      const auto* offsets = reinterpret_cast<const uint32_t*>(&place.offsets);
      missing |= paint(at, pack(sampler.at(offsets, place.across, place.down)), group->inside);
    }
  }
  return !any(as<Ints>(missing & kOpaque));
}

OCELLUS_APART uint32_t filter_by_alpha(const Image& source, const WarpTile& tile, int tap_count, int column,
                                       int row) {
  const auto map = [=](const float* m) {
    return static_cast<float>(column) * m[0] + (m[1] * static_cast<float>(row) + m[2]);
  };
  const float x = map(tile.matrix), y = map(tile.matrix + 3), w = map(tile.matrix + 6);
  Mixture mixture;
  for (const WarpTap* tap = tile.taps; tap < tile.taps + tap_count; ++tap) {
    const auto fixed = [=](float value) {
      // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
      return static_cast<int>(min(max(0.0F, value / (w + tap->w)), 1e8F) + 0.5F);
    };
    const int fixed_x = fixed(x + tap->x), fixed_y = fixed(y + tap->y);
    for (int corner = 0; corner < 4; ++corner) {
      const int right = corner & 1, below = corner >> 1;
      const int weight = (256 - 256 * right - (fixed_x & 255)) * (256 - 256 * below - (fixed_y & 255));
      mixture.add(pixel_at(source, (fixed_x >> 8) + right, (fixed_y >> 8) + below),
                  static_cast<float>(abs(weight)) * tap->weight / 256);
    }
  }
  return mixture.pixel();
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

// Paints those pixels of a cleared tile whose centres fall on the source. All of the tile lies before the
// horizon. Tap weights sum to 1/256.
OCELLUS_EXPORT void warp_tile(const Image& source, const WarpTile& tile, int tap_count, uint8_t* out,
                              int stride, int width, int height) {
  const bool is_opaque = tap_count == 1 ? paint_unfiltered(source, tile, out, stride, width, height)
                                        : paint_filtered(source, tile, tap_count, out, stride, width, height);
  if (is_opaque) return;
  for (int y = 0; y < height; ++y, out += stride) {
    for (int x = 0; x < width; ++x) {
      auto pixel = load<uint32_t>(out + 4 * x);
      if (is_partly_clear(pixel)) pixel = filter_by_alpha(source, tile, tap_count, x, y);
      store(out + 4 * x, pixel >> 24 == 0 ? 0 : pixel);
    }
  }
}

// Fades `count` pixels of `layer`, and draws `under` behind them. The four lines a x + b y + c of `edges`
// give the distance from each edge of the source, in units of the fade's width. The pixels are those of row
// `y`.
OCELLUS_EXPORT void warp_blend(uint32_t* layer, const uint32_t* under, int count, int y, const F32x4* edges) {
  for (int x = 0; x < count; ++x) {
    const uint32_t pixel = layer[x], behind = under[x];
    if (pixel == 0) {
      layer[x] = behind;
      continue;
    }
    const F32x4 distances = edges[0] * static_cast<float>(x) + edges[1] * static_cast<float>(y) + edges[2];
    const float fade =
        clamp(min(min(distances[0], distances[1]), min(distances[2], distances[3])), 0.0F, 1.0F);
    if (fade == 1 && pixel >= kOpaque) continue;
    Mixture mixture;
    mixture.add(pixel, fade);
    mixture.add(behind, 1 - fade * static_cast<float>(static_cast<int>(pixel >> 24)) / 255);
    layer[x] = mixture.pixel();
  }
}

}  // namespace ocellus
