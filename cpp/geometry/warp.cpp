// An output pixel is a weighted sum of taps, each a bilinear sample of an RGBA image whose edge is
// repeated. Positions are rounded to 1/256 pixel, and a sample's four weights sum to 256, so a channel is
// at most 65,280 + 128 and two of them share a 32-bit word.
//
// All four channels are first mixed alike, which is right where the result is opaque. Any other pixel is
// mixed again with each colour weighed by its alpha, so that the colour of a transparent pixel never shows.

#include "core/arena.h"
#include "geometry/rgba.h"

namespace ocellus {
namespace {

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

// A weight is in both halves of its word.
OCELLUS_INLINE Words weight_of(Words low_byte) {
  return as<Words>(swizzle(as<U8x16>(low_byte), as<U8x16>(U32x4{0, 4, 8, 12} * 0x10001 | 0x80008000)));
}
OCELLUS_INLINE Words each_weight(uint32_t weight) { return splat<Words>(weight * 0x10001); }
OCELLUS_INLINE Words times(Words pairs, Words weight) {
  return as<Words>(as<U16x8>(pairs) * as<U16x8>(weight));
}

// The pixel `offset` bytes after each address, and the one after it.
OCELLUS_INLINE void gather(const uint8_t* const* addresses, int offset, Words& left, Words& right) {
  const auto two = [=](int i) {
    return as<Words>(U64x2{load<uint64_t>(addresses[i] + offset), load<uint64_t>(addresses[i + 1] + offset)});
  };
  const Words low = two(0), high = two(2);
  left = __builtin_shufflevector(low, high, 0, 2, 4, 6);
  right = __builtin_shufflevector(low, high, 1, 3, 5, 7);
}

#else

constexpr Floats kLaneNumbers = {0};

OCELLUS_INLINE Floats to_float(Ints value) { return __builtin_convertvector(value, Floats); }
OCELLUS_INLINE Words weight_of(Words low_byte) { return low_byte & 255; }
OCELLUS_INLINE Words each_weight(uint32_t weight) { return Words{weight}; }
OCELLUS_INLINE Words times(Words pairs, Words weight) { return pairs * weight; }

OCELLUS_INLINE void gather(const uint8_t* const* addresses, int offset, Words& left, Words& right) {
  left = load<Words>(addresses[0] + offset);
  right = load<Words>(addresses[0] + offset + 4);
}

#endif

// Added to a value from 0 to 2^23, this leaves no bits for a fraction, and the value in the low 23.
constexpr float kWhole = 8388608.0F;

// 256 times each channel.
struct Colour {
  Words red_blue, green_alpha;
};

// Neighbouring pixels of the row that is being painted, one in each lane.
struct Group {
  // Their columns' terms of the homogeneous place in the source.
  Floats x, y, w;
  // Ones for those that belong to the tile, and for those of them that fall on the source.
  Words in_tile, inside;
  // Where a tap lies: its upper left pixel, and how far beyond that, in 256ths.
  const uint8_t* addresses[kLanes];
  Words across, down;
  // Red, green, blue and alpha, summed over the taps so far.
  Floats sums[4];
};

// The groups of a row that have work to do, and the row's terms of their place.
struct Row {
  Group* first;
  Group* end;
  float x, y, w;
};

// Whether all of a tile falls on the source, by more than rounding could change. The tile's image is convex.
bool is_well_inside(const WarpTile& tile, int width, int height) {
  constexpr float kMargin = 64;
  const F32x4 across = F32x4{0, 1, 0, 1} * static_cast<float>(width - 1);
  const F32x4 down = F32x4{0, 0, 1, 1} * static_cast<float>(height - 1);
  const auto map = [=](const float* m) { return across * m[0] + (down * m[1] + m[2]); };
  const F32x4 u = map(tile.matrix) / map(tile.matrix + 6), v = map(tile.matrix + 3) / map(tile.matrix + 6);
  return sum_of_four((u > tile.left + kMargin) & (v > tile.top + kMargin) & (u < tile.right - kMargin) &
                     (v < tile.bottom - kMargin)) == -4;
}

// Marks the pixels that fall on the source, and trims the row to the groups that have any.
OCELLUS_INLINE void clip(const WarpTile tile, Row& row) {
  const Row whole = row;
  for (Group* group = whole.first; group < whole.end; ++group) {
    const Floats scale = 1 / (group->w + whole.w);
    const Floats u = (group->x + whole.x) * scale, v = (group->y + whole.y) * scale;
    group->inside =
        as<Words>((u >= tile.left) & (v >= tile.top) & (u < tile.right) & (v < tile.bottom)) & group->in_tile;
  }
  while (row.first < row.end && !any(as<Ints>(row.first->inside))) ++row.first;
  while (row.first < row.end && !any(as<Ints>(row.end[-1].inside))) --row.end;
}

// A tap is placed along the whole row and then sampled, since one loop for both would not fit the registers.
template <bool kIsCentred>
OCELLUS_INLINE void place(const Image& source, const Row row, const WarpTap tap) {
  // Were this known to be zero, `max` would be two instructions.
  const Floats first = splat<Floats>(opaque(0.0F));
  const Floats last_x = splat<Floats>(static_cast<float>(64 * (source.width - 4)));
  const Floats last_y = splat<Floats>(static_cast<float>(256 * (source.height - 2)));
  const uint32_t stride = source.stride;
  const uint32_t origin = as<uint32_t>(source.data) - (as<uint32_t>(kWhole) >> 8) * (stride + 4);
  const auto moved = [](Floats centre, float step) { return kIsCentred ? centre : centre + step; };
  for (Group* group = row.first; group < row.end; ++group) {
    const Floats scale = 1 / moved(group->w + row.w, tap.w);
    // With zero first, `max` also turns NaN into zero.
    const auto x = as<Words>(min(max(first, moved(group->x + row.x, tap.x) * scale), last_x) + kWhole);
    const auto y = as<Words>(min(max(first, moved(group->y + row.y, tap.y) * scale), last_y) + kWhole);
    store(group->addresses, (y >> 8) * stride + (x >> 8 << 2) + origin);
    group->across = weight_of(x);
    group->down = weight_of(y);
  }
}

OCELLUS_INLINE Colour sample(const Group& group, int stride) {
  Words pixels[4];
  gather(group.addresses, 0, pixels[0], pixels[1]);
  gather(group.addresses, stride, pixels[2], pixels[3]);

  const Words across = group.across, down = group.down;
  const Words both = odd_bytes(times(across, down) + each_weight(128));
  const Words weights[4] = {each_weight(256) - across - (down - both), across - both, down - both, both};
  Colour colour = {};
  OCELLUS_UNROLL
  for (int i = 0; i < 4; ++i) {
    colour.red_blue += times(pixels[i] & kEvenBytes, weights[i]);
    colour.green_alpha += times(odd_bytes(pixels[i]), weights[i]);
  }
  return colour;
}

// Paints what `pixels_of` gives for each group, from `out` on. Returns the bits that the painted pixels lack.
template <class PixelsOf>
OCELLUS_INLINE Words paint(const Row row, uint8_t* out, PixelsOf pixels_of) {
  Words missing = {};
  for (Group* group = row.first; group < row.end; ++group, out += sizeof(Words)) {
    const Words pixels = pixels_of(*group);
    missing |= ~pixels & group->inside;
    store(out, load<Words>(out) | (pixels & group->inside));
  }
  return missing;
}

// These two mix all four channels alike.
OCELLUS_INLINE Words paint_unfiltered(const Image& source, const Row& row, uint8_t* out) {
  place<true>(source, row, {});
  return paint(row, out, [stride = source.stride](const Group& group) {
    const Colour colour = sample(group, stride);
    return odd_bytes(colour.red_blue + 0x800080) | ((colour.green_alpha + 0x800080) & ~kEvenBytes);
  });
}

OCELLUS_INLINE Words paint_filtered(const Image& source, const Row row, const WarpTap* tap, int tap_count,
                                    uint8_t* out) {
  const int stride = source.stride;
  for (const WarpTap* end = tap + tap_count; tap < end; ++tap) {
    place<false>(source, row, *tap);
    const float weight = tap->weight;
    for (Group* group = row.first; group < row.end; ++group) {
      const auto [red_blue, green_alpha] = sample(*group, stride);
      const Words channels[4] = {red_blue & 0xFFFF, green_alpha & 0xFFFF, red_blue >> 16, green_alpha >> 16};
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) group->sums[i] += to_float(as<Ints>(channels[i])) * weight;
    }
  }
  return paint(row, out, [](Group& group) {
    Words pixels = splat<Words>(as<uint32_t>(kWhole));
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) {
      pixels ^= as<Words>(group.sums[i] + kWhole) << 8 * i;
      group.sums[i] = Floats{};
    }
    return pixels;
  });
}

// Returns whether every pixel that it painted came out opaque.
OCELLUS_INLINE bool paint_tile(const Image& source, const WarpTile& tile, int tap_count, uint8_t* out,
                               int stride, int width, int height) {
  const ScratchScope scope;
  const float* m = tile.matrix;
  const int count = (width + kLanes - 1) / kLanes;
  auto* const groups = allocate_zeros<Group>(count);
  Floats across = kLaneNumbers;
  for (Group* group = groups; group < groups + count; ++group, across += kLanes) {
    group->x = across * m[0];
    group->y = across * m[3];
    group->w = across * m[6];
    group->inside = group->in_tile = as<Words>(across < static_cast<float>(width));
  }
  const bool needs_clipping = !is_well_inside(tile, width, height);
  Words missing = {};
  for (int y = 0; y < height; ++y, out += stride) {
    const auto down = static_cast<float>(y);
    Row row = {groups, groups + count, m[1] * down + m[2], m[4] * down + m[5], m[7] * down + m[8]};
    if (needs_clipping) clip(tile, row);
    if (row.first == row.end) continue;
    uint8_t* at = out + (row.first - groups) * sizeof(Words);
    missing |= tap_count == 1 ? paint_unfiltered(source, row, at)
                              : paint_filtered(source, row, tile.taps, tap_count, at);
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

}  // namespace

// Paints those pixels of a cleared tile whose centres fall on the source. All of the tile lies before the
// horizon. Tap weights sum to 1/256.
OCELLUS_EXPORT void warp_tile(const Image& source, const WarpTile& tile, int tap_count, uint8_t* out,
                              int stride, int width, int height) {
  if (paint_tile(source, tile, tap_count, out, stride, width, height)) return;
  for (int y = 0; y < height; ++y, out += stride) {
    for (int x = 0; x < width; ++x) {
      auto pixel = load<uint32_t>(out + 4 * x);
      if (is_partly_clear(pixel)) pixel = filter_by_alpha(source, tile, tap_count, x, y);
      store(out + 4 * x, pixel >> 24 == 0 ? 0 : pixel);
    }
  }
}

}  // namespace ocellus
