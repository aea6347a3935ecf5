// OpenCV's 8-bit HSV and Lab, from planes of red, green and blue.
//
// HSV: with V the greatest of the three and C its distance from the least, S = C * round(255 * 2^12 / V) /
// 2^12 and H = sixths * round(30 * 2^12 / C) / 2^12, plus 180 if that is negative. Both are rounded half up.
// Lab: the levels are made linear by one table, mixed to X, Y and Z with 12-bit weights, and taken through
// the cube root by another. L is scaled from 100 to 255, and 128 is added to a and b.

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "image/lanes.h"
#include "image/quads.h"

namespace ocellus {

OCELLUS_SHARED enum class ColourSpace { kRgb, kHsv, kLab };

// White, in the tables of Lab. They are the linear value of each of 256 levels, and then Lab's cube root of
// each linear value, where 1 is 2^15.
OCELLUS_SHARED constexpr int kLinearWhite = 2040;

OCELLUS_SHARED struct ColourRange {
  // A range whose high end is under its low end wraps round.
  uint8_t low[3], high[3];
};

namespace {

// Single precision is enough to round these quotients as exact ones.
OCELLUS_INLINE Ints scaled_ratio(Ints numerator, float scale, Ints denominator) {
  const Ints reciprocal = round_to_int(scale * 4096 / to_float(max(denominator, splat<Ints>(1))));
  return (numerator * reciprocal + 2048) >> 12;
}

OCELLUS_INLINE Ints hue(Ints r, Ints g, Ints b) {
  const Ints value = max(r, max(g, b));
  const Ints chroma = value - min(r, min(g, b));
  const Ints unless_red = value == g ? b - r + 2 * chroma : r - g + 4 * chroma;
  const Ints angle = scaled_ratio(value == r ? g - b : unless_red, 30, chroma);
  return angle + (angle >> 31 & 180);
}

OCELLUS_INLINE Ints saturation(Ints r, Ints g, Ints b) {
  const Ints value = max(r, max(g, b));
  return scaled_ratio(value - min(r, min(g, b)), 255, value);
}

// Gives one row at a time of the three channels of a space.
class Converter {
 public:
  Converter(const Image& red, const Image& green, const Image& blue, ColourSpace space,
            const uint16_t* tables)
      : planes_{&red, &green, &blue},
        space_(space),
        tables_(tables),
        room_(red.width + kImageSlack),
        rows_(allocate_array<uint8_t>(3 * room_)) {}

  // With `wants_all`, the caller asks for all three channels of the row in order, so Lab is made only once.
  OCELLUS_APART const uint8_t* row(int y, int channel, bool wants_all) const {
    if (space_ == ColourSpace::kRgb) return planes_[channel]->row(y);
    const uint8_t* r = planes_[0]->row(y);
    const uint8_t* g = planes_[1]->row(y);
    const uint8_t* b = planes_[2]->row(y);
    const int width = planes_[0]->width;
    uint8_t* to = rows_ + channel * room_;
    if (space_ == ColourSpace::kLab) {
      if (!wants_all || channel == 0) convert_to_lab(r, g, b, width, wants_all || channel > 0);
    } else if (channel == 0) {
      map_ints(to, width, hue, r, g, b);
    } else if (channel == 1) {
      map_ints(to, width, saturation, r, g, b);
    } else {
      for (int x = 0; x < width; x += kByteLanes) {
        store(to + x, max(load<Bytes>(r + x), max(load<Bytes>(g + x), load<Bytes>(b + x))));
      }
    }
    return to;
  }

 private:
  OCELLUS_APART void convert_to_lab(const uint8_t* red, const uint8_t* green, const uint8_t* blue, int width,
                                    bool with_chroma) const {
    constexpr int kHalf = 1 << 14;
    constexpr int kBlack = (16 * 255 * (1 << 15) + 50) / 100;
    const uint16_t* linear = tables_;
    const int room = room_;
    uint8_t* to = rows_;
    for (int x = 0; x < width; ++x) {
      const int r = linear[red[x]];
      const int g = linear[green[x]];
      const int b = linear[blue[x]];
      const auto root = [=](int sum) -> int { return linear[256 + ((sum + 2048) >> 12)]; };
      const int root_y = root(871 * r + 2929 * g + 296 * b);
      to[x] = (296 * root_y - kBlack + kHalf) >> 15;
      if (!with_chroma) continue;
      to[x + room] = ((500 * (root(1777 * r + 1541 * g + 778 * b) - root_y) + kHalf) >> 15) + 128;
      to[x + 2 * room] = ((200 * (root_y - root(73 * r + 448 * g + 3575 * b)) + kHalf) >> 15) + 128;
    }
  }

  const Image* planes_[3];
  ColourSpace space_;
  const uint16_t* tables_;
  int room_;
  uint8_t* rows_;
};

}  // namespace

// Writes the target's rows from `first_row` to before `end_row`. Only Lab reads `tables`.
OCELLUS_EXPORT void colour_channel(const Image& red, const Image& green, const Image& blue,
                                   const Image& target, ColourSpace space, const uint16_t* tables,
                                   int channel, int first_row, int end_row) {
  const ScratchScope scratch;
  const Converter converter(red, green, blue, space, tables);
  for (int y = first_row; y < end_row; ++y) {
    __builtin_memcpy(target.row(y), converter.row(y, channel, false), target.width);
  }
}

// Likewise, with 255 where all three channels are in the range, ends included, and 0 elsewhere.
OCELLUS_EXPORT void colours_in_range(const Image& red, const Image& green, const Image& blue,
                                     const Image& target, ColourSpace space, const uint16_t* tables,
                                     const ColourRange& range, int first_row, int end_row) {
  const ScratchScope scratch;
  const Converter converter(red, green, blue, space, tables);
  const int width = target.width;
  for (int y = first_row; y < end_row; ++y) {
    uint8_t* to = target.row(y);
    __builtin_memset(to, 255, width);
    for (int channel = 0; channel < 3; ++channel) {
      const uint8_t* levels = converter.row(y, channel, true);
      const auto low = splat<Bytes>(range.low[channel]);
      const Bytes span = range.high[channel] - low;
      for (int x = 0; x < width; x += kByteLanes) {
        const Bytes distance = load<Bytes>(levels + x) - low;
        store<Bytes>(to + x, load<Bytes>(to + x) & (distance <= span ? splat<Bytes>(uint8_t{255}) : Bytes{}));
      }
    }
  }
}

}  // namespace ocellus
