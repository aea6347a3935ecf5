// Contrast-limited adaptive histogram equalisation, as OpenCV's CLAHE.
//
// Each tile's histogram is cut off at a limit, what was cut is spread evenly over the levels, and the
// cumulative counts are its tone curve. Tiles that overhang the image see it reflected. A pixel blends the
// curves of the four tiles whose centres surround it: across and then down, in single precision, with ties
// rounded to even.

#include "core/arena.h"
#include "core/border.h"
#include "core/scheduling.h"
#include "image/levels/levels.h"
#include "image/quads.h"

namespace ocellus {

OCELLUS_SHARED struct ClaheTiles {
  int columns, rows;
  // Of one tile, in pixels.
  int width, height;
  // The most pixels that a level keeps.
  int limit;
  // 256 levels for each tile, row by row.
  uint8_t* curves;
};

namespace {

void count_tile(const Image& image, const ClaheTiles& tiles, int tile, Histogram& histogram) {
  const int left = tile % tiles.columns * tiles.width;
  const int top = tile / tiles.columns * tiles.height;
  const int inside = clamp(image.width - left, 0, tiles.width);
  for (int y = top; y < top + tiles.height; ++y) {
    const int row = border_index(y, image.height, Border::kReflect);
    if (inside > 0) count_pixels(image.row(row) + left, inside, histogram);
    for (int x = left + inside; x < left + tiles.width; ++x) {
      ++histogram.counts[image.row(row)[border_index(x, image.width, Border::kReflect)]];
    }
  }
}

void make_curve(int* counts, int area, int limit, uint8_t* curve) {
  int excess = area;
  for (int v = 0; v < 256; ++v) {
    counts[v] = min(counts[v] + counts[256 + v] + counts[512 + v] + counts[768 + v], limit);
    excess -= counts[v];
  }
  const int rest = excess % 256;
  for (int i = 0; i < rest; ++i) ++counts[i * (256 / rest)];
  const float scale = 255.0F / static_cast<float>(area);
  for (int v = 0, sum = 0; v < 256; ++v) {
    sum += counts[v] + excess / 256;
    curve[v] = static_cast<uint8_t>(__builtin_rintf(static_cast<float>(sum) * scale));
  }
}

// A cell lies between the centres of tiles `cell - 1` and `cell`. `share` is that of the second.
struct Place {
  int cell;
  float share;
};

Place place_of(int pixel, int tile_length) {
  const float position = static_cast<float>(pixel) * (1.0F / static_cast<float>(tile_length)) - 0.5F;
  const float before = __builtin_floorf(position);
  return {static_cast<int>(before) + 1, position - before};
}

// Puts the four curves of each cell of a row in the bytes of one word, so that a pixel needs one look-up.
void interleave_curves(const ClaheTiles& tiles, int cell_row, uint32_t* cells) {
  const uint8_t* upper = tiles.curves + 256 * tiles.columns * max(cell_row - 1, 0);
  const uint8_t* lower = tiles.curves + 256 * tiles.columns * min(cell_row, tiles.rows - 1);
  for (int cell = 0; cell <= tiles.columns; ++cell) {
    const int left = 256 * max(cell - 1, 0);
    const int right = 256 * min(cell, tiles.columns - 1);
    for (int v = 0; v < 256; ++v) {
      *cells++ =
          upper[left + v] | upper[right + v] << 8 | lower[left + v] << 16 | uint32_t{lower[right + v]} << 24;
    }
  }
}

// Blends pixels of one cell. `shares` has each one's share of the tiles on its right.
OCELLUS_APART void blend_run(const uint8_t* from, const uint32_t* curves, const float* shares, float down,
                             uint8_t* to, int length) {
  const auto blend = [=](Quads four, const float* share) {
    const auto right = load<Floats>(share);
    const auto across = [=](int k) {
      return to_float(byte_of(four, k)) * (1 - right) + to_float(byte_of(four, k + 1)) * right;
    };
    return round_to_int(across(0) * (1 - down) + across(2) * down);
  };
#if OCELLUS_SIMD
  for (const uint8_t* end = from + length; from < end; from += 8, shares += 8, to += 8) {
    // Hidden, so that each pixel's offset is part of its load.
    const uint8_t* pixels = opaque(from);
    const auto blend_four = [=](int x) {
      return blend(
          Quads{curves[pixels[x]], curves[pixels[x + 1]], curves[pixels[x + 2]], curves[pixels[x + 3]]},
          shares + x);
    };
    const I16x8 words = narrow_signed(blend_four(0), blend_four(4));
    store(to, as<U64x2>(narrow_unsigned(words, words))[0]);
  }
#else
  for (int x = 0; x < length; ++x) to[x] = blend(curves[from[x]], shares + x);
#endif
}

}  // namespace

// Fills the curves of the tiles from `first_tile` to before `end_tile`.
OCELLUS_EXPORT void clahe_curves(const Image& image, const ClaheTiles& tiles, int first_tile, int end_tile) {
  for (int tile = first_tile; tile < end_tile; ++tile) {
    Histogram histogram = {};
    count_tile(image, tiles, tile, histogram);
    make_curve(histogram.counts, tiles.width * tiles.height, tiles.limit, tiles.curves + 256 * tile);
  }
}

// Writes the target's rows from `first_row` to before `end_row`.
OCELLUS_EXPORT void clahe_blend(const Image& source, const Image& target, const ClaheTiles& tiles,
                                int first_row, int end_row) {
  const ScratchScope scratch;
  auto* curves = allocate_array<uint32_t>(256 * (tiles.columns + 1));
  // How many columns each cell has.
  auto* lengths = allocate_zeros<int>(tiles.columns + 1);
  auto* shares = allocate_zeros<float>(source.width + 8);
  for (int x = 0; x < source.width; ++x) {
    const auto [cell, share] = place_of(x, tiles.width);
    ++lengths[cell];
    shares[x] = share;
  }
  for (int y = first_row, ready = -1; y < end_row; ++y) {
    const auto [cell, share] = place_of(y, tiles.height);
    if (cell != ready) interleave_curves(tiles, cell, curves);
    ready = cell;
    for (int i = 0, x = 0; i <= tiles.columns; x += lengths[i++]) {
      blend_run(source.row(y) + x, curves + 256 * i, shares + x, share, target.row(y) + x, lengths[i]);
    }
  }
}

}  // namespace ocellus
