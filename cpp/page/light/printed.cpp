// Tells wide print from shadow, in a small copy of a page whose strokes have been wiped off. A shadow comes
// in from the border, keeps the paper's hue and leaves some light. So an area is printed if
//   it has an abrupt rim, and each of its cells is enclosed by lighter or more neutral ones, tinted or nearly
//   black; or it is vivid; or it encloses lighter marks.
// ts/ops/page/ink/tuning.ts explains the numbers. The arithmetic is in integers, and quotients are rounded
// down.

#include "core/simd.h"
#include "page/light/flood.h"

namespace ocellus {

OCELLUS_SHARED struct PrintTuning {
  int white_rank, cast, enclosed, enclosed_tint, black, tinted, vivid, rim, light_mark, cover_paper;
};

namespace {

// In cells: how far a rim may spread.
constexpr int kRimWidth = 3;
// Fewer cells of light marks are a gleam or a punched hole.
constexpr int kMinLightMarks = 8;

struct Planes {
  const Image& first;
  int count;
  int area = first.width * first.height;

  const uint8_t* operator[](int plane) const { return first.data + plane * area; }
  // Green stands for grey.
  const uint8_t* levels() const { return (*this)[count / 2]; }
};

// For each cell, the highest level on the lowest path to the border: a grey reconstruction, by one sweep from
// the top left and one back. With a `flip` of 255, it is the lowest level on the highest path.
const uint8_t* spill_levels(const uint8_t* levels, int width, int height, uint8_t flip) {
  const int area = width * height;
  auto* spill = allocate_array<uint8_t>(area);
  for (int i = 0; i < area; ++i) spill[i] = levels[i] ^ flip;
  for (int y = 1; y < height - 1 && width > 2; ++y) __builtin_memset(spill + y * width + 1, 255, width - 2);
  for (int step = 1; step >= -1; step -= 2) {
    for (int y = 1; y < height - 1; ++y) {
      int at = step > 0 ? y * width : area - 1 - y * width;
      int last = spill[at];
      for (int x = 1; x < width - 1; ++x) {
        at += step;
        last = max(levels[at] ^ flip, min<int>(last, min(spill[at], spill[at - step * width])));
        spill[at] = last;
      }
    }
  }
  return spill;
}

// The mean colour of the lightest cells, with no more of a cast than light can have.
void find_white(const Planes& ground, const PrintTuning& tuning, uint8_t* white) {
  auto* counts = allocate_zeros<int>(256);
  const uint8_t* levels = ground.levels();
  for (int i = 0; i < ground.area; ++i) ++counts[levels[i]];
  int least = 255;
  int count = counts[least];
  while (100 * count < tuning.white_rank * ground.area) count += counts[--least];
  int highest = 1;
  for (int c = 0; c < ground.count; ++c) {
    int sum = 0;
    for (int i = 0; i < ground.area; ++i) sum += levels[i] >= least ? ground[c][i] : 0;
    white[c] = sum / count;
    highest = max<int>(highest, white[c]);
  }
  for (int c = 0; c < ground.count; ++c) white[c] = max<int>(white[c], highest * tuning.cast / 100 + 1);
}

// A cell's weakest channel as a percentage of its strongest, each measured against white.
int neutrality(const Planes& ground, const uint8_t* white, int cell) {
  if (ground.count == 1) return 100;
  // The offset keeps the noise of dark cells from passing for colour.
  const auto share = [&](int c) { return ((ground[c][cell] + 8) << 8) / (white[c] + 8); };
  const int red = share(0);
  const int green = share(1);
  const int blue = share(2);
  return 100 * min(red, min(green, blue)) / max(red, max(green, blue));
}

bool is_on_rim(const Planes& ground, int cell, int percent) {
  const int width = ground.first.width;
  const int x = cell % width;
  const int y = cell / width;
  const int across = y * width;
  const int others[] = {across + max(x - kRimWidth, 0), across + min(x + kRimWidth, width - 1),
                        max(y - kRimWidth, 0) * width + x,
                        min(y + kRimWidth, ground.first.height - 1) * width + x};
  for (int c = 0; c < ground.count; ++c) {
    for (const int other : others) {
      if (100 * ground[c][cell] < percent * ground[c][other]) return true;
    }
  }
  return false;
}

void mark_rimmed_areas(const Planes& ground, const uint8_t* white, const PrintTuning& tuning,
                       uint8_t* printed) {
  const uint8_t* levels = ground.levels();
  const uint8_t* spill = spill_levels(levels, ground.first.width, ground.first.height, 0);
  auto* neutral = allocate_array<uint8_t>(ground.area);
  for (int i = 0; i < ground.area; ++i) neutral[i] = neutrality(ground, white, i);
  // Uneven light can hide that a pale tint is enclosed by lighter paper, but not that it is more coloured.
  const uint8_t* neutral_spill =
      ground.count == 1 ? neutral : spill_levels(neutral, ground.first.width, ground.first.height, 0);
  const int black = tuning.black * white[ground.count / 2];
  const int enclosed = tuning.enclosed;
  const int enclosed_tint = tuning.enclosed_tint;
  const int tinted = tuning.tinted;
  const int vivid = tuning.vivid;
  auto* is_odd = allocate_array<bool>(ground.area);
  for (int i = 0; i < ground.area; ++i) {
    is_odd[i] = 100 * levels[i] < max(enclosed * spill[i], black) ||
                neutral[i] < max(tinted, neutral_spill[i] - enclosed_tint);
    printed[i] = neutral[i] < vivid ? 255 : 0;
  }
  Flood area(ground.first);
  for (int seed = 0; seed < ground.area; ++seed) {
    if (!is_odd[seed] || area.is_taken(seed)) continue;
    area.take(seed, [=](int cell) { return is_odd[cell]; });
    int64_t rim = 0;
    for (const int cell : area) rim += is_on_rim(ground, cell, tuning.rim) ? 1 : 0;
    // One abrupt side of a square is just enough.
    if (rim * rim < int64_t{kRimWidth} * area.count()) continue;
    for (const int cell : area) printed[cell] = 255;
  }
}

void mark_bands(const Planes& ground, const uint8_t* closing, int light_mark, uint8_t* printed) {
  const uint8_t* levels = ground.levels();
  const uint8_t* flipped = spill_levels(closing, ground.first.width, ground.first.height, 255);
  const auto is_mark = [=](int i) {
    const int base = 255 - flipped[i];
    return 100 * closing[i] > light_mark * (base + 8) && is_alike(levels[i], base);
  };
  Flood band(ground.first);
  for (int seed = 0; seed < ground.area; ++seed) {
    if (!is_mark(seed) || band.is_taken(seed)) continue;
    band.take(seed, [=](int cell) { return is_alike(levels[cell], levels[seed]); });
    int marks = 0;
    for (const int cell : band) marks += is_mark(cell) ? 1 : 0;
    if (marks < max(kMinLightMarks, band.count() / 200)) continue;
    for (const int cell : band) printed[cell] = 255;
  }
}

}  // namespace

// `ground` is the first of `count` packed planes, one or three. `closing` is its grey or green before the
// last erosion. Sets each cell of `printed` to 0 or 255, and `white` to the paper's level in each plane.
OCELLUS_EXPORT void page_mark_printed(const Image& ground, int count, const uint8_t* closing,
                                      const PrintTuning& tuning, uint8_t* printed, uint8_t* white) {
  const ScratchScope scratch;
  const Planes planes{ground, count};
  find_white(planes, tuning, white);
  mark_rimmed_areas(planes, white, tuning, printed);
  mark_bands(planes, closing, tuning.light_mark, printed);

  int covered = 0;
  for (int i = 0; i < planes.area; ++i) covered += printed[i] & 1;
  if (2 * covered <= planes.area) return;
  for (int i = 0; i < planes.area; ++i) {
    if (100 * planes.levels()[i] < tuning.cover_paper * white[count / 2]) printed[i] = 255;
  }
}

}  // namespace ocellus
