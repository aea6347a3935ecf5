// Follows a straight stroke from one of its pixels, and judges it.
//
// A line takes one step for each pixel along the axis that it is nearer to, and lies `offset + slope * step`
// across that axis. At each step it takes the middle of the stroke, so a thick stroke is one segment. It is
// fitted to those by least squares. It is kept if it does not bend, and its pixels are too many to come from
// the clutter beside it: the a-contrario test of Desolneux, Moisan and Morel, "Meaningful alignments", 2000.
#pragma once

#include "core/arena.h"
#include "core/scheduling.h"
#include "shapes/lines/search.h"

namespace ocellus {

// Lengths are in pixels.
struct LineTuning {
  // How far the middle of a stroke may lie from the line.
  float tolerance = 1.2F;
  // A longer run of edge pixels across the line is a blob, or another line.
  int thickest = 10;
  // How far a line may pass through those, or through other segments.
  int longest_cover = 48;
  // A walk stops when its score has fallen by this much more than the longest gap costs.
  float patience = 6;
  // The most walks after the first.
  int rounds = 4;
  // The first slope weighs as much in the fit as crossings with this sum of squared distances from their
  // middle.
  double slope_weight = 60;
  // An arc is refused if it bulges by more than this, and by more than this share of its length.
  float bulge = 0.9F, bulge_share = 1.F / 70;
  // So is a stroke that scatters about the line by more than this plus this share, as a root mean square.
  float scatter = 0.33F, scatter_share = 1.F / 500;
  // Before the last walk, it may scatter by this much more.
  float first_scatter = 0.08F;
  // A curve slowly leaves the line. A stroke may do so for no more than this many steps to each one on it.
  float veering = 0.15F;
  // Clutter is counted in this many pixels on each side, and is never taken to be sparser than this.
  int flank = 7;
  float least_density = 0.02F;
};
constexpr LineTuning kLineTuning;

class Follower {
 public:
  // The line starts at pixel (x, y).
  Follower(const LineSearch& search, int x, int y, bool is_steep, float slope)
      : search_(search),
        crossings_(static_cast<Crossing*>(search.crossings)),
        is_steep_(is_steep),
        along_(is_steep ? search.marks.stride : 1),
        across_(is_steep ? 1 : search.marks.stride),
        length_(is_steep ? search.marks.height : search.marks.width),
        breadth_(is_steep ? search.marks.width : search.marks.height),
        start_(is_steep ? y : x),
        origin_(search.marks.data + start_ * along_),
        offset_(static_cast<float>(is_steep ? x : y)),
        slope_(slope) {}

  // Adds the segment, if there is one.
  void find(List<LineSegment>& segments) {
    // The first walk steers as it goes. Later ones keep to the last fit, which may then reach further.
    offset_ = middle(crossing_at(0, static_cast<int>(offset_)));
    walk(true);
    for (int round = 0, before = 0; round < kLineTuning.rounds && count_ > before; ++round) {
      if (!is_promising()) return mark(kTried, length_);
      before = count_;
      walk(false);
    }
    if (count_ < search_.threshold || length() < search_.min_length) return mark(kTried, length_);
    const Deviation found = deviation();
    if (evidence(found.scatter) < search_.evidence) return mark(kTried, length_);
    // Further parts of a bent stroke may still be straight.
    if (!is_straight(found)) return mark(kTried, static_cast<int>(search_.min_length) / 2);
    mark(kTaken, length_);
    const auto along = [this](int end) { return static_cast<float>(start_ + ends_[end]); };
    const auto across = [this](int end) {
      return clamp(at(ends_[end]), 0.F, static_cast<float>(breadth_ - 1));
    };
    segments.push(is_steep_ ? LineSegment{across(0), along(0), across(1), along(1)}
                            : LineSegment{along(0), across(0), along(1), across(1)});
  }

 private:
  struct Sums {
    double count, step, place, step_step, step_place;
  };

  struct Deviation {
    float scatter, bulge;
  };

  float at(int step) const { return offset_ + slope_ * static_cast<float>(step); }
  uint8_t& pixel(int step, int place) const { return origin_[step * along_ + place * across_]; }
  static float middle(const Crossing& crossing) {
    return 0.5F * static_cast<float>(crossing.first + crossing.last);
  }
  OCELLUS_APART float length() const {
    return static_cast<float>(ends_[1] - ends_[0]) * __builtin_sqrtf(1 + slope_ * slope_);
  }

  OCELLUS_INLINE Crossing crossing_at(int step, int place) const {
    int first = place, last = place;
    while (last - first < kLineTuning.thickest && pixel(step, first - 1) != 0) --first;
    while (last - first < kLineTuning.thickest && pixel(step, last + 1) != 0) ++last;
    return {step, first, last};
  }

  // Brings the fit up to the crossings found so far.
  OCELLUS_APART void fit(Sums& sums) {
    for (int i = static_cast<int>(sums.count); i < count_; ++i) {
      const double step = crossings_[i].step, place = middle(crossings_[i]);
      sums = {sums.count + 1, sums.step + step, sums.place + place, sums.step_step + step * step,
              sums.step_place + step * place};
    }
    if (count_ == 0) return;
    const double step = sums.step / sums.count, place = sums.place / sums.count,
                 weight = kLineTuning.slope_weight;
    slope_ = static_cast<float>((sums.step_place - step * sums.place + weight * first_slope_) /
                                (sums.step_step - step * sums.step + weight));
    offset_ = static_cast<float>(place - slope_ * step);
  }

  // Each way, the line ends where its score is highest, so that stray pixels past its end do not lengthen it.
  OCELLUS_APART void walk(bool steers) {
    Sums sums{};
    first_slope_ = slope_;
    const float patience = kLineTuning.patience + search_.gap_cost * static_cast<float>(search_.max_gap);
    count_ = misses_ = veering_ = 0;
    for (int end = 1; end >= 0; --end) {
      int gap = 0, cover = 0, misses = misses_, count = count_;
      float score = 0, best = 0;
      bool is_attached = false;
      ends_[end] = 0;
      for (int step = end - 1;
           gap <= search_.max_gap && cover <= kLineTuning.longest_cover && score >= best - patience;
           step += 2 * end - 1) {
        const float expected = at(step);
        const int nearest = as<int>(expected + kRounder) - as<int>(kRounder);
        if (start_ + step < 0 || start_ + step >= length_ || nearest < -1 || nearest > breadth_) break;
        const int side = expected > static_cast<float>(nearest) ? 1 : -1;
        const int place = pixel(step, nearest) != 0          ? nearest
                          : pixel(step, nearest + side) != 0 ? nearest + side
                                                             : nearest - side;
        const uint8_t mark = pixel(step, place);
        const Crossing crossing = mark >= kTried ? crossing_at(step, place) : Crossing{step, place, place};
        const float error = __builtin_fabsf(middle(crossing) - expected);
        if (mark >= kTried && crossing.last - crossing.first < kLineTuning.thickest &&
            error <= kLineTuning.tolerance) {
          crossings_[count++] = crossing;
          gap = cover = 0;
          is_attached = true;
          // A texture's pixels lie anywhere within the tolerance, and so do not make up for its gaps.
          score += 1 - error * error / (kLineTuning.tolerance * kLineTuning.tolerance);
          if (score < best) continue;
          best = score;
          ends_[end] = step;
          count_ = count;
          misses_ = misses;
          if (steers && count_ >= sums.count + 4) fit(sums);
        } else if (mark == kTaken || (mark != 0 && crossing.last > crossing.first)) {
          ++cover;
          if (mark != kTaken && crossing.last - crossing.first < 3) score -= search_.gap_cost / 2;
        } else {
          is_attached = is_attached && (mark | pixel(step, nearest - 2) | pixel(step, nearest + 2)) != 0;
          veering_ += static_cast<int>(is_attached);
          ++gap;
          ++misses;
          score -= search_.gap_cost;
        }
      }
    }
    fit(sums);
  }

  // The root mean square of the crossings' distances from the line, and the height of a parabola fitted to
  // those.
  OCELLUS_APART Deviation deviation() const {
    const auto span = static_cast<float>(ends_[1] - ends_[0]),
               twice_middle = static_cast<float>(ends_[0] + ends_[1]);
    float errors = 0, product = 0, bows = 0;
    for (int i = 0; i < count_; ++i) {
      const float t = (2 * static_cast<float>(crossings_[i].step) - twice_middle) / span,
                  bow = t * t - 1.F / 3;
      const float error = middle(crossings_[i]) - at(crossings_[i].step);
      errors += error * error;
      product += bow * error;
      bows += bow * bow;
    }
    return {__builtin_sqrtf(errors / static_cast<float>(count_)), __builtin_fabsf(product) / bows};
  }

  // Most walks in a texture end here.
  bool is_promising() const {
    return length() > 0.6F * search_.min_length &&
           deviation().scatter <= most_scatter() + kLineTuning.first_scatter;
  }

  float most_scatter() const { return kLineTuning.scatter + kLineTuning.scatter_share * length(); }

  bool is_straight(Deviation found) const {
    return found.scatter <= most_scatter() &&
           found.bulge <= max(kLineTuning.bulge, kLineTuning.bulge_share * length()) &&
           static_cast<float>(veering_) <= kLineTuning.veering * static_cast<float>(count_);
  }

  // How unlikely it is, in nats, that clutter as dense as that beside the line lies on it as often and as
  // closely.
  float evidence(float scatter) const {
    int clutter = 0;
    for (int i = 0; i < count_; ++i) {
      const auto [step, first, last] = crossings_[i];
      for (int k = 2; k < 2 + kLineTuning.flank; ++k) {
        clutter += static_cast<int>(pixel(step, first - k) >= kTried) +
                   static_cast<int>(pixel(step, last + k) >= kTried);
      }
    }
    const auto hits = static_cast<float>(count_), misses = static_cast<float>(misses_);
    const float density =
        max(static_cast<float>(clutter) / (2 * kLineTuning.flank * hits), kLineTuning.least_density);
    // Places that are even over a band have a variance of a twelfth of its squared width.
    const float band = 1 + __builtin_sqrtf(12) * scatter;
    const float chance = density * band / (1 + density * band / 2), share = hits / (hits + misses);
    if (share <= chance) return 0;
    return hits * __builtin_logf(share / chance) +
           (misses > 0 ? misses * __builtin_logf((1 - share) / (1 - chance)) : 0);
  }

  OCELLUS_APART void mark(uint8_t state, int reach) const {
    for (int i = 0; i < count_; ++i) {
      const auto [step, first, last] = crossings_[i];
      for (int place = first; place <= last && __builtin_abs(step) <= reach; ++place)
        pixel(step, place) = min(pixel(step, place), state);
    }
  }

  const LineSearch& search_;
  Crossing* crossings_;
  bool is_steep_;
  // Bytes for a step along the axis and for one across it, and the image's sides in the same order.
  int along_, across_, length_, breadth_;
  int start_;
  uint8_t* origin_;
  float offset_, slope_, first_slope_ = 0;
  int count_ = 0, misses_ = 0, veering_ = 0, ends_[2] = {};
};

}  // namespace ocellus
