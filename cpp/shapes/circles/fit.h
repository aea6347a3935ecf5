// Fits a guessed circle to the edges all round it, and scores it.
//
// Evenly spread spokes each take the nearest edge that faces the centre, and a Gauss-Newton step moves the
// circle to those. The score is the share of the spokes that meet an edge on the circle, each counted by how
// squarely and how closely it does.
#pragma once

#include "shapes/circles/edges.h"

namespace ocellus {

// Lengths are in pixels of the level.
struct CircleTuning {
  // An edge lies on a circle within this much, and this share of the radius.
  float tolerance = 0.6F, tolerance_share = 0.04F;
  // The sine of the angle between an edge's gradient and a spoke, at which the edge counts for nothing.
  float slant = 0.36F;
  // Opposite the arc that a guess comes from, it may be off by this share of its radius.
  float guess_error = 0.25F;
  // The least score of a large circle.
  float least_score = 0.38F;
};
constexpr CircleTuning kCircleTuning;

class CircleFit {
 public:
  // The guess comes from an arc that lies this way from its centre.
  CircleFit(const CircleSearch& search, Vector centre, float radius, Vector towards_arc, float polarity)
      : search_(search), centre_(centre), first_spoke_(towards_arc), radius_(radius), polarity_(polarity) {}

  // Whether there is a circle. If so, its edges are marked.
  bool find(EdgeCircle& circle) {
    const float needed = kCircleTuning.least_score + search_.caution / radius_;
    if (!refit(24, kCircleTuning.guess_error, 0.3F * needed)) return false;
    if (!refit(32, kCircleTuning.guess_error / 3, 0.5F * needed)) return false;
    const int spokes = clamp(static_cast<int>(6 * radius_), 32, 160);
    if (!refit(spokes, 0, 0.7F * needed) || !refit(spokes, 0, needed)) return false;
    circle = {centre_.x, centre_.y, radius_, score_, polarity_};
    is_marking_ = true;
    refit(max(static_cast<int>(8 * radius_), 32), 0, 0);
    return true;
  }

 private:
  // The nearest edge that faces along a spoke, within `reach` of the circle. It searches along an axis, since
  // a diagonal could slip between an edge's pixels. One of the other polarity will do if there is no better,
  // since the ground behind a disc may change. Returns the edge's weight, which is 0 if there is none.
  float meet(Vector spoke, float reach, float& error) const {
    const Vector point = centre_ + spoke * radius_;
    const int x = as<int>(point.x + kRounder) - as<int>(kRounder),
              y = as<int>(point.y + kRounder) - as<int>(kRounder);
    const bool is_across = __builtin_fabsf(spoke.x) > __builtin_fabsf(spoke.y);
    const int tries = 2 * static_cast<int>(1.3F * reach + 0.5F);
    const Image& edges = search_.edges;
    float found = 0;
    for (int i = 0; i <= tries; ++i) {
      const int shift = i % 2 == 0 ? i / 2 : ~(i / 2);
      const int u = x + (is_across ? shift : 0), v = y + (is_across ? 0 : shift);
      if (u < 0 || v < 0 || u >= edges.width || v >= edges.height || edges.row(v)[u] == 0) continue;
      const Pixel pixel{static_cast<int16_t>(u), static_cast<int16_t>(v)};
      const Vector gradient = gradient_at(search_, index_of(search_, pixel));
      const bool is_reversed = polarity_ * inner(gradient, spoke) < 0;
      if (is_reversed && found > 0) continue;
      const Vector out = Vector{static_cast<float>(u), static_cast<float>(v)} - centre_;
      const float slant = cross(gradient, out) / kCircleTuning.slant;
      const float weight = 1 - slant * slant / (inner(gradient, gradient) * inner(out, out));
      if (!(weight > 0)) continue;
      const Vector exact = locate(search_, pixel) - centre_;
      const float distance = __builtin_sqrtf(inner(exact, exact)) - radius_;
      if (__builtin_fabsf(distance) >= reach) continue;
      error = distance;
      found = weight * (1 - distance * distance / (reach * reach));
      if (is_reversed) continue;
      if (is_marking_) edges.row(v)[u] = kOnCircle;
      break;
    }
    return found;
  }

  // Scores the circle, and unless that is under `least_score`, moves it. `slack` is as `guess_error`.
  OCELLUS_APART bool refit(int spokes, float slack, float least_score) {
    const float angle = 6.2831853F / static_cast<float>(spokes), square = angle * angle;
    const Vector turn{1 - square / 2 * (1 - square / 12), angle * (1 - square / 6 * (1 - square / 20))};
    const float tolerance = kCircleTuning.tolerance + kCircleTuning.tolerance_share * radius_;
    // The weighted sums of (x, y, 1, error) of each spoke, times its x, its y and 1.
    F32x4 by_x{}, by_y{}, by_one{};
    Vector spoke = first_spoke_;
    float squares = 0;
    for (int i = 0; i < spokes; ++i) {
      float error = 0;
      const float reach = tolerance + slack * radius_ * (1 - inner(spoke, first_spoke_)) / 2;
      const float weight = meet(spoke, reach, error);
      const F32x4 terms = F32x4{spoke.x, spoke.y, 1, error} * weight;
      by_x += terms * spoke.x;
      by_y += terms * spoke.y;
      by_one += terms;
      squares += weight * weight;
      spoke = {spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
    }
    score_ = squares / static_cast<float>(spokes);
    if (score_ < least_score) return false;
    // With the change of radius eliminated, two equations are left for the centre.
    by_one /= by_one[2];
    by_x -= by_one * by_x[2];
    by_y -= by_one * by_y[2];
    const Vector first{by_x[0], by_y[0]}, second{by_x[1], by_y[1]}, errors{by_x[3], by_y[3]};
    const Vector move = Vector{cross(errors, second), cross(first, errors)} * (1 / cross(first, second));
    // This also refuses a move that is not a number.
    if (!(inner(move, move) < radius_ * radius_ / 4)) return false;
    centre_ = centre_ + move;
    radius_ += by_one[3] - inner(move, {by_one[0], by_one[1]});
    return radius_ > 1;
  }

  const CircleSearch& search_;
  Vector centre_, first_spoke_;
  float radius_, polarity_, score_ = 0;
  bool is_marking_ = false;
};

}  // namespace ocellus
