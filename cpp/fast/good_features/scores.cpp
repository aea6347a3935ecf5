// Scores every pixel by the moments of the gradients round it, and finds the peaks.
//
//   a, b, c = the sums of gx * gx, gx * gy and gy * gy over a block, for Sobel's 3x3 gradients
//   Shi-Tomasi: a + c - sqrt((a - c)^2 + 4 b^2), which is twice the smaller eigenvalue
//   Harris:     a c - b^2 - k (a + c)^2
//
// Pixels are reflected at the border, and so are the products. A block of even size reaches further left and
// up. The sums are exact, and at most 31^2 * 1,020^2, which fits 31 bits; the rest is in single precision. A
// peak is a pixel off the border that scores no less than its eight neighbours. A mask keeps its pixels of
// 128 or more.

#include "core/border.h"
#include "core/scheduling.h"
#include "fast/good_features/search.h"
#include "image/lanes.h"

namespace ocellus::good {
namespace {

#if OCELLUS_SIMD
using Sums = I32x4;
using Scores = F32x4;
constexpr int kScoreLanes = 4;
OCELLUS_INLINE Scores score_of(Sums sums) { return to_float(sums); }
OCELLUS_INLINE unsigned bits_of(decltype(Scores{} < 0) mask) { return lane_bits(as<I32x4>(mask)); }
#else
using Sums = int;
using Scores = float;
constexpr int kScoreLanes = 1;
OCELLUS_INLINE Scores score_of(Sums sum) { return static_cast<float>(sum); }
OCELLUS_INLINE unsigned bits_of(int mask) { return mask; }
#endif

// Every row of scratch has so many spare items before it, and at least as many after.
constexpr int kMargin = 16;

// The sums of the three products down each column of a block. They lie `stride` apart.
struct Columns {
  int* sums;
  int stride;
};

OCELLUS_APART int reflected(int index, int length) { return border_index(index, length, Border::kReflect); }

// Sobel's first half, down the columns: rows of 1 2 1 and of -1 0 1, with a reflected column at each end.
OCELLUS_APART void filter_columns(const Image& image, int y, int16_t* smooth, int16_t* slope) {
  const int width = image.width;
  const uint8_t *above = image.row(reflected(y - 1, image.height)), *middle = image.row(y);
  const uint8_t* below = image.row(reflected(y + 1, image.height));
  for (int x = 0; x < width; x += kWordLanes) {
    const Words top = load_words(above + x), bottom = load_words(below + x);
    store<Words>(smooth + x, top + bottom + 2 * load_words(middle + x));
    store<Words>(slope + x, bottom - top);
  }
  smooth[-1] = smooth[1], smooth[width] = smooth[width - 2];
  slope[-1] = slope[1], slope[width] = slope[width - 2];
}

// Adds the products of a new row's gradients to the columns. It takes away those of the row in `gxs` and
// `gys`, and puts the new one in its place.
OCELLUS_APART void move_down(const int16_t* smooth, const int16_t* slope, int16_t* gxs, int16_t* gys,
                             Columns columns, int width) {
  for (int x = 0; x < width; x += kWordLanes) {
    const auto at = [x](const int16_t* row) { return load<Words>(row + x); };
    const auto gx = static_cast<Words>(at(smooth + 1) - at(smooth - 1));
    const auto gy = static_cast<Words>(at(slope - 1) + 2 * at(slope) + at(slope + 1));
    const Words old_gx = at(gxs), old_gy = at(gys);
    store(gxs + x, gx);
    store(gys + x, gy);
    // Adds p q - old_p old_q.
    const auto add = [&](int product, Words p, Words old_p, Words q, Words old_q) {
      int* const to = columns.sums + product * columns.stride + x;
#if OCELLUS_SIMD
      const auto low = [](Words a, Words b) {
        return __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
      };
      const auto high = [](Words a, Words b) {
        return __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
      };
      store(to, load<Sums>(to) + dot(low(p, old_p), low(q, -old_q)));
      store(to + 4, load<Sums>(to + 4) + dot(high(p, old_p), high(q, -old_q)));
#else
      *to += p * q - old_p * old_q;
#endif
    };
    add(0, gx, old_gx, gx, old_gx);
    add(1, gx, old_gx, gy, old_gy);
    add(2, gy, old_gy, gy, old_gy);
  }
}

OCELLUS_APART void score_row(const Settings& settings, Columns columns, int width, float* scores) {
  const int size = settings.block_size, reach = size / 2;
  const bool is_harris = settings.is_harris;
  const auto k = splat<Scores>(settings.k);
  for (int* sums = columns.sums; sums != columns.sums + 3 * columns.stride; sums += columns.stride) {
    // Going outwards, this also reflects what has just been reflected, as a narrow image needs.
    for (int i = 1; i <= reach; ++i) sums[-i] = sums[i], sums[width - 1 + i] = sums[width - 1 - i];
  }
  const int *as = columns.sums - reach, *bs = as + columns.stride, *cs = bs + columns.stride;
  for (int x = 0; x < width; x += kScoreLanes) {
    const auto at = [x](const int* sums) { return load<Sums>(sums + x); };
    Sums sum_a = at(as) + at(as + 1), sum_b = at(bs) + at(bs + 1), sum_c = at(cs) + at(cs + 1);
    for (int i = 2; i < size; ++i) sum_a += at(as + i), sum_b += at(bs + i), sum_c += at(cs + i);
    const Scores a = score_of(sum_a), b = score_of(sum_b), c = score_of(sum_c), trace = a + c;
    store(scores + x, is_harris ? a * c - b * b - k * trace * trace
                                : trace - __builtin_elementwise_sqrt((a - c) * (a - c) + (b + b) * (b + b)));
  }
}

// Raises the best score by those of row `y`, and adds its peaks that may yet be good enough. `mask` may be
// null.
OCELLUS_APART void find_peaks(Search& search, const float* above, const float* scores, const float* below,
                              const uint8_t* mask, int y) {
  const int width = search.image.width;
  const auto best = splat<Scores>(search.best), least = best * search.settings.quality;
  for (int first = 0; first < width; first += 32) {
    unsigned peaks = 0, records = 0;
    for (int lane = 0; lane < 32; lane += kScoreLanes) {
      const auto at = [x = first + lane](const float* row) { return load<Scores>(row + x); };
      const auto column = [&](int dx) { return max(at(above + dx), max(at(scores + dx), at(below + dx))); };
      const Scores score = at(scores);
      if (bits_of(score > least) == 0) continue;
      peaks |= bits_of((score > least) & (score >= max(column(0), max(column(-1), column(1))))) << lane;
      records |= bits_of(score > best) << lane;
    }
    for (unsigned left = peaks | records; left != 0; left &= left - 1) {
      const int lane = __builtin_ctz(left), x = first + lane;
      if (x >= width || (mask != nullptr && mask[x] < 128)) continue;
      search.best = max(search.best, scores[x]);
      const bool is_inside = x > 0 && x < width - 1 && y > 0 && y < search.image.height - 1;
      if ((peaks >> lane & 1) != 0 && is_inside) add_peak(search, scores[x], x, y);
    }
  }
}

}  // namespace

// Scores a range of rows of an image of at least 3x3 pixels. `mask` may be null.
OCELLUS_EXPORT OCELLUS_COLD void good_score_rows(Search& search, const Image* mask, int first_row,
                                                 int end_row) {
  const Image& image = search.image;
  const int size = search.settings.block_size, stride = round_up(image.width, 32) + 2 * kMargin;
  // The list of peaks may grow behind this scratch, which is therefore kept for the next range.
  const int bytes =
      stride * static_cast<int>(3 * sizeof(int) + 3 * sizeof(float) + (2 + 2 * size) * sizeof(int16_t));
  if (search.scratch == nullptr) search.scratch = allocate(bytes);
  __builtin_memset(search.scratch, 0, bytes);
  const Columns columns = {static_cast<int*>(search.scratch) + kMargin, stride};
  auto* const scores = static_cast<float*>(search.scratch) + 3 * stride + kMargin;
  auto* const smooth = static_cast<int16_t*>(search.scratch) + 12 * stride + kMargin;
  int16_t *const slope = smooth + stride, *const gradients = slope + stride;
  const auto scores_of = [&](int y) { return scores + (y + 3) % 3 * stride; };

  // A row is scored when the last row of its block has come in, and searched when the next has been scored.
  for (int step = 0, y = first_row - size; y <= end_row; ++step, ++y) {
    int16_t* const oldest = gradients + step % size * 2 * stride;
    filter_columns(image, reflected(y + (size - 1) / 2, image.height), smooth, slope);
    move_down(smooth, slope, oldest, oldest + stride, columns, image.width);
    if (y >= first_row - 1) score_row(search.settings, columns, image.width, scores_of(y));
    if (y <= first_row) continue;
    const uint8_t* kept = mask != nullptr ? mask->row(y - 1) : nullptr;
    find_peaks(search, scores_of(y - 2), scores_of(y - 1), scores_of(y), kept, y - 1);
  }
}

}  // namespace ocellus::good
