// Slides a cascade over one level, band by band. With SIMD the Sieve thins the windows out before the Judge.
//
// OpenCV skips the window after one that it evaluates and that fails the first stage. So a window is skipped
// if an odd number of such failures come straight before it, which matters only for one that would be a hit.

#include <new>

#include "cascade/judge.h"
#include "cascade/sieve.h"
#include "core/arena.h"
#include "core/simd.h"

namespace ocellus::cascade {
namespace {

// A band of about this many pixels stays in the second-level cache.
constexpr int kBandPixels = 1 << 17;

struct Hit {
  double x, y, score;
};

// Windows of a band, counted in steps.
struct Grid {
  int top, step, columns, rows;
};

class Scanner {
 public:
  Scanner(const Model& model, int max_width, int max_height)
      : model_(model),
        band_height_(min(max_height, model.height + 2 * max(model.height, kBandPixels / 2 / max_width))),
        integrals_(model, max_width, band_height_),
        judge_(model, integrals_) {}

  List<Hit>& scan(const Image& image, int step, int rows, int max_hits) {
    auto& hits = List<Hit>::create();
    const int band_rows = (band_height_ - model_.height) / step + 1;
    for (int row = 0; row < rows && hits.count <= max_hits; row += band_rows) {
      const Grid grid = {row * step, step, (image.width - model_.width) / step + 1,
                         min(band_rows, rows - row)};
      const int height = (grid.rows - 1) * step + model_.height;
      integrals_.compute(image, grid.top, height);
#if OCELLUS_SIMD
      planes_.set_step(step);
      planes_.compute(image.width, height);
#endif
      scan_band(grid, hits);
    }
    return hits;
  }

 private:
  Verdict judge(const Grid& grid, int column, int row, int stages, double& score) const {
    return judge_.run((row * integrals_.stride + column) * grid.step, stages, score);
  }

  static void record(const Grid& grid, int column, int row, double score, List<Hit>& hits) {
    hits.push(
        {static_cast<double>(column * grid.step), static_cast<double>(grid.top + row * grid.step), score});
  }

#if OCELLUS_SIMD
  void scan_band(const Grid& grid, List<Hit>& hits) {
    for (int first = 0; first < grid.columns; first += kMaxColumns) {
      Octet* end = octets_;
      for (int row = 0; row < grid.rows; ++row)
        end = planes_.start_row(row, first, min(kMaxColumns, grid.columns - first), end);
      for (const Octet& octet : Span<Octet>{octets_, sieve_.run(octets_, end)}) {
        for (unsigned alive = octet.alive; alive; alive &= alive - 1) {
          const int window = octet.position / 2 + __builtin_ctz(alive);
          confirm(grid, window % planes_.stride, window / planes_.stride, hits);
        }
      }
    }
  }

  void confirm(const Grid& grid, int column, int row, List<Hit>& hits) const {
    double score;
    int before = column;
    while (before > 0 && judge(grid, before - 1, row, 1, score) == Verdict::kFailedFirstStage) --before;
    if ((column - before) % 2 != 0) return;
    if (judge(grid, column, row, model_.stage_count, score) == Verdict::kAccepted)
      record(grid, column, row, score, hits);
  }
#else
  void scan_band(const Grid& grid, List<Hit>& hits) const {
    for (int row = 0; row < grid.rows; ++row) {
      for (int column = 0; column < grid.columns; ++column) {
        double score;
        const Verdict verdict = judge(grid, column, row, model_.stage_count, score);
        if (verdict == Verdict::kAccepted) record(grid, column, row, score, hits);
        if (verdict == Verdict::kFailedFirstStage) ++column;
      }
    }
  }
#endif

  const Model& model_;
  int band_height_;
  Integrals integrals_;
  Judge judge_;
#if OCELLUS_SIMD
  Planes planes_{model_, integrals_};
  Sieve sieve_{planes_};
  Octet* octets_ = allocate_array<Octet>(kMaxColumns / 8 * band_height_ + Sieve::kSlack);
#endif
};

}  // namespace

// Binds a model to buffers for levels of up to this size, each of which holds a window.
OCELLUS_EXPORT void* cascade_prepare(const Model& model, int max_width, int max_height) {
  return new (allocate_array<Scanner>(1)) Scanner(model, max_width, max_height);
}

// Scans the first `rows` rows of windows, `step` pixels apart. It may stop once it has over `max_hits`.
OCELLUS_EXPORT void* cascade_scan(void* scanner, const Image& level, int step, int rows, int max_hits) {
  return &static_cast<Scanner*>(scanner)->scan(level, step, rows, max_hits);
}

}  // namespace ocellus::cascade
