// Resizing by any number of weighted pixels along each axis: OpenCV's INTER_AREA and INTER_CUBIC.
//
// Sums are in single precision, down and then across, and are rounded once, ties to even. The border is
// replicated. Four rows of the target are made at a time, as the lanes of a vector, so nothing is gathered.

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"

namespace ocellus {

OCELLUS_SHARED enum class Resampling {
  // The mean of what a target pixel covers.
  kArea,
  // What OpenCV makes of that if either side grows: two pixels, which are mixed only where their edge is
  // covered.
  kEnlargedArea,
  // Keys' kernel, with a = -0.75.
  kCubic
};

namespace {

// The source pixels of one target pixel.
struct Taps {
  int first;
  int count;
  float* weights;
};

double cubic_weight(double distance) {
  const double d = __builtin_fabs(distance);
  return d < 1 ? (1.25 * d - 2.25) * d * d + 1 : -0.75 * (d - 1) * (d - 2) * (d - 2);
}

// For the target's pixels from `begin` to before `end`.
OCELLUS_APART const Taps* make_taps(Resampling kind, int source_length, int target_length, int begin,
                                    int end) {
  const double growth = static_cast<double>(target_length) / source_length;
  const double step = 1 / growth;
  auto* all = allocate_array<Taps>(end - begin);
  auto* weights = allocate_zeros<float>((end - begin) * (source_length / target_length + 4));
  for (int i = begin; i < end; ++i) {
    const double start = i * step;
    const double centre = start + (step - 1) / 2;
    int first = static_cast<int>(start);
    int last = first + 1;
    if (kind == Resampling::kArea) last = static_cast<int>(start + step - 1e-6);
    if (kind == Resampling::kCubic) {
      first = static_cast<int>(__builtin_floor(centre)) - 1;
      last = first + 3;
    }
    const auto inside = [=](int index) { return clamp(index, 0, source_length - 1); };
    for (int j = first; j <= last; ++j) {
      double weight = (min(start + step, j + 1.0) - max<double>(start, j)) * growth;
      if (kind == Resampling::kCubic) weight = cubic_weight(j - centre);
      if (kind == Resampling::kEnlargedArea) {
        const auto beyond = static_cast<float>(max(i + 1 - last * growth, 0.0));
        const float share = beyond - __builtin_floorf(beyond);
        weight = j == last ? share : 1 - share;
      }
      weights[inside(j) - inside(first)] += static_cast<float>(weight);
    }
    all[i - begin] = {inside(first), inside(last) - inside(first) + 1, weights};
    weights += all[i - begin].count;
  }
  return all;
}

#if OCELLUS_SIMD

// Of each 16 pixels, vector k gets pixels k, k + 4, k + 8 and k + 12. The vectors lie four apart in `sums`.
OCELLUS_APART void sum_down(const Image& source, const Taps& taps, F32x4* sums) {
  const int stride = source.stride;
  const float* end = taps.weights + taps.count;
  const uint8_t* top = source.row(taps.first);
  for (const uint8_t* right = top + source.width; top < right; top += 16, sums += 16) {
    F32x4 parts[4] = {};
    const uint8_t* from = top;
    for (const float* weight = taps.weights; weight < end; ++weight, from += stride) {
      const auto pixels = load<U32x4>(from);
      OCELLUS_UNROLL
      for (int k = 0; k < 4; ++k) parts[k] += to_float(as<I32x4>(pixels >> 8 * k & 255)) * *weight;
    }
    OCELLUS_UNROLL
    for (int k = 0; k < 4; ++k) sums[4 * k] = parts[k];
  }
}

// Fills `columns` with a vector for each column of the source, whose lanes are the sums of four target rows.
void sum_rows(const Image& source, const Taps* const* rows, F32x4* columns) {
  for (int lane = 0; lane < 4; ++lane) sum_down(source, *rows[lane], columns + lane);
  const auto low = [](F32x4 a, F32x4 b) { return __builtin_shufflevector(a, b, 0, 4, 1, 5); };
  const auto high = [](F32x4 a, F32x4 b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); };
  // Each block of sums lies 16 vectors after the place of its columns.
  for (F32x4 *block = columns, *end = columns + source.width; block < end; block += 16) {
    for (int k = 0; k < 4; ++k) {
      const F32x4* four = block + 4 * k;
      const F32x4 mixed[] = {low(four[0], four[2]), low(four[1], four[3]), high(four[0], four[2]),
                             high(four[1], four[3])};
      F32x4* to = block - 16 + k;
      to[0] = low(mixed[0], mixed[1]);
      to[4] = high(mixed[0], mixed[1]);
      to[8] = low(mixed[2], mixed[3]);
      to[12] = high(mixed[2], mixed[3]);
    }
  }
}

#else

void sum_rows(const Image& source, const Taps* const* rows, F32x4* columns) {
  const int width = source.width;
  auto* sums = reinterpret_cast<float*>(columns - 16);
  __builtin_memset(sums, 0, width * sizeof(F32x4));
  for (int lane = 0; lane < 4; ++lane) {
    for (int i = 0; i < rows[lane]->count; ++i) {
      const uint8_t* from = source.row(rows[lane]->first + i);
      const float weight = rows[lane]->weights[i];
      for (int x = 0; x < width; ++x) sums[4 * x + lane] += static_cast<float>(from[x]) * weight;
    }
  }
}

#endif

// Each lane of `levels` gets the pixels of one row, in its bytes.
OCELLUS_APART void sum_across(const F32x4* columns, const Taps* taps, int width, U32x4* levels) {
  U32x4 recent = {};
  for (int x = 0; x < width; ++x, ++taps) {
    const F32x4* column = columns + taps->first;
    const float* weight = taps->weights;
    F32x4 sum = *column * *weight;
    for (const float* end = weight + taps->count; ++weight < end;) sum += *++column * *weight;
    recent = recent >> 8 | as<U32x4>(clamp(sum, F32x4{}, splat<F32x4>(255.0F)) + kRounder) << 24;
    levels[x / 4] = recent;
  }
  levels[(width - 1) / 4] = recent >> 8 * (-width & 3);
}

}  // namespace

// Writes the target's rows from `first_row` to before `end_row`.
OCELLUS_EXPORT void resample(const Image& source, const Image& target, Resampling kind, int first_row,
                             int end_row) {
  const ScratchScope scratch;
  const int width = target.width;
  const Taps* across = make_taps(kind, source.width, width, 0, width);
  const Taps* down = make_taps(kind, source.height, target.height, first_row, end_row);
  auto* columns = allocate_array<F32x4>(source.width + 32);
  auto* levels = allocate_array<U32x4>(width / 4 + 1);
  for (int y = first_row; y < end_row; y += 4) {
    const Taps* rows[4];
    for (int lane = 0; lane < 4; ++lane) rows[lane] = down + min(y + lane, end_row - 1) - first_row;
    sum_rows(source, rows, columns + 16);
    sum_across(columns, across, width, levels);
    for (int lane = 0; lane < min(4, end_row - y); ++lane) {
      uint8_t* to = target.row(y + lane);
      const uint32_t* from = reinterpret_cast<const uint32_t*>(levels) + lane;
      for (int x = 0; x < width; x += 4) store(to + x, from[x]);
    }
  }
}

}  // namespace ocellus
