#include "tracking/pose/tilt_filter.h"

#include "core/scheduling.h"
#include "tracking/pose/products.h"

namespace ocellus::tracking {
namespace {

// These three are differences of chi-squares. This much evidence for the present tilt is remembered, and with
// less, the tilt is drawn towards its mirror image.
constexpr double kSureEvidence = 15;
// A turn over more frames may fit the latest ones this much worse than their own does.
constexpr double kMaxMisfit = 7;
// Noise alone lets a turn fit better than rest by the number of its further parameters.
constexpr double kChanceTurn = 2;
// A doubtful tilt is moved by at most this, which is 4.6 degrees.
constexpr double kMaxHedge = 0.04;
// A fit ends after this many steps, or when the next would lower the chi-square by less than the second.
constexpr int kMaxSteps = 6;
constexpr double kSmallGain = 0.05;

struct TurnFit {
  Turn turn;
  // The chi-square of all of its frames, and those of the latest one, of the latest two, and so on.
  double misfit, misfits[kMaxFrames];
  // The normal equations of a step from it.
  double products[5][5];
};

double length_of(double x, double y) { return __builtin_sqrt(x * x + y * y); }

bool is_opposite(const Turn& a, const Turn& b) {
  return a.values[0] * b.values[0] + a.values[1] * b.values[1] < 0;
}

OCELLUS_COLD Turn mirrored(Turn turn) {
  for (int i = 0; i < 2; ++i) turn.values[i] = -turn.values[i];
  return turn;
}

OCELLUS_APART TurnFit judge(const Turn& turn, const TiltSigns* history, int frames) {
  TurnFit fit = {turn, 0, {}, {}};
  for (int age = 0; age < frames; ++age) {
    const double x = turn.values[0] - age * turn.values[2], y = turn.values[1] - age * turn.values[3];
    const double* signs = history[age].values;
    // The signs' derivatives by x and by y, and their errors.
    const double vectors[3][4] = {
        {2 * x, 2 * y, 1, 0},
        {-2 * y, 2 * x, 0, 1},
        {signs[0] - (x * x - y * y), signs[1] - 2 * x * y, signs[2] - x, signs[3] - y}};
    double products[3][3] = {};
    add_products(vectors[0], 3, 4, history[age].information[0], products[0]);
    // Each of the five columns is a multiple of one of those.
    static constexpr uint8_t kVectors[5] = {0, 1, 0, 1, 2};
    const double back = -age, factors[5] = {1, 1, back, back, 1};
    for (int i = 0; i < 5; ++i) {
      for (int j = 0; j < 5; ++j)
        fit.products[i][j] += factors[i] * factors[j] * products[kVectors[i]][kVectors[j]];
    }
    fit.misfit = fit.misfits[age] = fit.products[4][4];
  }
  return fit;
}

// Refines the first `free` numbers of a turn, by Gauss-Newton.
OCELLUS_COLD TurnFit fit_turn(const Turn& start, const TiltSigns* history, int frames, int free) {
  TurnFit best = judge(start, history, frames);
  double share = 1;
  for (int step = 0; step < kMaxSteps; ++step) {
    if (share == 1) solve(best.products[0], 5, free);
    if (!(best.products[4][4] < best.misfit - kSmallGain)) break;
    Turn turn = best.turn;
    for (int i = 0; i < free; ++i) turn.values[i] += share * best.products[i][4];
    const TurnFit next = judge(turn, history, frames);
    // Seen from the front, foreshortening is far from linear in the tilt, and a whole step can overshoot.
    share = next.misfit < best.misfit ? 1 : share / 3;
    if (share == 1) best = next;
  }
  return best;
}

// Of two fits from different starts.
OCELLUS_COLD TurnFit better_fit(const Turn& first, const Turn& second, const TiltSigns* history, int frames,
                                int free) {
  const TurnFit fits[2] = {fit_turn(first, history, frames, free), fit_turn(second, history, frames, free)};
  return fits[fits[1].misfit < fits[0].misfit];
}

}  // namespace

OCELLUS_COLD Tilt TiltFilter::follow(const TiltSigns& signs) {
  __builtin_memmove(history_ + 1, history_, sizeof history_ - sizeof signs);
  history_[0] = signs;
  frames_ = min(frames_ + 1, kMaxFrames);
  // A structured binding would crash clang-tidy 21's analyzer.
  const double last_x = turn_.values[0], last_y = turn_.values[1];
  const double speed_x = turn_.values[2], speed_y = turn_.values[3];
  const Turn expected = {last_x + speed_x, last_y + speed_y, speed_x, speed_y};

  // Foreshortening gives the tilt's square, which has two roots.
  const double real = signs.values[0], imaginary = signs.values[1], length = length_of(real, imaginary);
  const Turn root = {__builtin_sqrt(max(0.0, length + real) / 2),
                     __builtin_copysign(__builtin_sqrt(max(0.0, length - real) / 2), imaginary), speed_x,
                     speed_y};
  TurnFit sides[2] = {fit_turn(root, history_, 1, 2), fit_turn(mirrored(root), history_, 1, 2)};
  // Where perspective is plain to see, both fits end on one side.
  const bool likelier = sides[1].misfit < sides[0].misfit;
  if (!is_opposite(sides[0].turn, sides[1].turn))
    sides[!likelier] = judge(mirrored(sides[likelier].turn), history_, 1);
  const bool nearer = likelier != is_opposite(expected, sides[likelier].turn);
  const double evidence = evidence_ + sides[!nearer].misfit - sides[nearer].misfit;
  evidence_ = min(abs(evidence), kSureEvidence);

  TurnFit best = sides[nearer != (evidence < 0)];
  double own_misfits[kMaxFrames];
  int frames = 1;
  while (frames < frames_) {
    own_misfits[frames - 1] = best.misfit;
    const int more = min(2 * frames, frames_);
    // A turn through the facing pose looks much like one that comes back, so the last turn gets its own try.
    const bool may_cross =
        length_of(expected.values[0], expected.values[1]) < more * length_of(speed_x, speed_y);
    const TurnFit longer = may_cross ? better_fit(best.turn, expected, history_, more, 4)
                                     : fit_turn(best.turn, history_, more, 4);
    bool fits = true;
    for (int fewer = 1; fewer <= frames; fewer *= 2)
      fits &= longer.misfits[fewer - 1] < own_misfits[fewer - 1] + kMaxMisfit;
    if (!fits) break;
    best = longer;
    frames = more;
  }

  const TurnFit rest = fit_turn({best.turn.values[0], best.turn.values[1], 0, 0}, history_, frames, 2);
  const double belief = 1 - kChanceTurn / max(kChanceTurn, rest.misfit - best.misfit);
  for (int i = 0; i < 4; ++i)
    turn_.values[i] = rest.turn.values[i] + belief * (best.turn.values[i] - rest.turn.values[i]);

  const double x = turn_.values[0], y = turn_.values[1];
  const double doubt = 1 - evidence_ * evidence_ / (kSureEvidence * kSureEvidence);
  const double kept = 1 - min(doubt * doubt, kMaxHedge / length_of(x, y));
  return {kept * x, kept * y};
}

}  // namespace ocellus::tracking
