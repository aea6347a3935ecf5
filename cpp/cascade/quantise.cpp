// Turns a cascade into the prefilter's integers, with every rounding in the window's favour.
//
// With u a feature's least weight, its value is u V + e, where V has whole multipliers and e covers their
// rounding and OpenCV's in f32. It goes left if u V + e < threshold * area * deviation, so V is compared with
// a slope times the deviation. Errors of a fixed size lower that slope by their share of the least deviation.

#include "cascade/prefilter.h"
#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::cascade {
namespace {

constexpr int kLargest = 32767;
// Covers the relative error of a few operations in f32.
constexpr float kRounding = 1e-6F;

// The pixels that two of a feature's rectangles share. Tilted ones are upright in the coordinates y + x and
// y - x, which gives their count to within a half.
OCELLUS_APART float overlap(const HaarFeature& feature, int i, int j) {
  const WeightedRect& a = feature.rects[i];
  const WeightedRect& b = feature.rects[j];
  const float tilt = feature.tilted;
  const float stretch = 1 + tilt;
  const float dx = b.x - a.x + tilt * (b.y - a.y);
  const float dy = b.y - a.y - tilt * (b.x - a.x);
  const float across = min(a.width * stretch, dx + b.width * stretch) - max(dx, 0.0F);
  const float down = min(a.height * stretch, dy + b.height * stretch) - max(dy, 0.0F);
  return max(across, 0.0F) * max(down, 0.0F) / stretch;
}

// A Haar node in 16 bits.
struct Quantised {
  bool fits;
  int multipliers[3];
  // The slopes under which V, and -V, certainly go left, and right.
  Factor slopes[2];
  int corners[12];
};

Quantised quantise(const Model& model, const PlaneLayout& layout, int node) {
  const HaarFeature& feature = model.haar(node);
  float unit = 1e10F;
  for (const WeightedRect& rect : feature.rects) {
    if (rect.weight != 0) unit = min(unit, abs(rect.weight));
  }

  Quantised out;
  float error = 0;
  float masses[2] = {};
  // The sum of the corners' positive weights, which bounds both what coarse ones lose and what lanes carry.
  float truncation = 0;
  for (int i = 0; i < 3; ++i) {
    const WeightedRect& rect = feature.rects[i];
    const float area = rect.width * rect.height * (1 + feature.tilted);
    const float weight = rect.weight / unit;
    const float whole = __builtin_rintf(clamp(weight, -1e4F, 1e4F));
    out.multipliers[i] = static_cast<int>(whole);
    error += 255 * area * (abs(weight - whole) + abs(weight) * kRounding);
    masses[whole < 0] += abs(whole) * area;
    truncation += 2 * abs(whole);
  }
  // Pixels under both signs count for less, which leaves most features within 16 bits.
  float cancelled = -overlap(feature, 1, 2) - 2 * feature.tilted;
  for (int i = 1; i < 3; ++i) {
    if (out.multipliers[0] * out.multipliers[i] < 0) cancelled += overlap(feature, 0, i);
  }
  float largest = 255 * (max(masses[0], masses[1]) - max(cancelled, 0.0F));
  float slope = model.node_threshold(node) / unit * static_cast<float>(model.inner_area()) / kDeviationScale;

  const bool is_coarse = largest > kLargest || abs(slope) > 0.9F;
  if (is_coarse) {
    const auto divisor = static_cast<float>(1 << layout.coarse_shift);
    largest = largest / divisor + truncation;
    error = error / divisor + truncation;
    slope /= divisor;
  }
  // The product with the deviation is rounded by up to a half, but a strict comparison of integers spares
  // one.
  const float slope_error =
      max(error + 0.01F + kDeviationError * abs(slope) - 0.5F, 0.0F) / (kLeastDeviation - 1) + kRounding;
  // Under a tiny unit, OpenCV's products could underflow. This test also fails for NaN.
  out.fits =
      largest <= kLargest && truncation < kMaxCarry && abs(slope) + slope_error < 0.99F && unit > 1e-20F;
  for (int side = 0; side < 2; ++side) {
    out.slopes[side] = factor(
        out.fits ? static_cast<int>(__builtin_floorf(32768 * ((side ? -slope : slope) - slope_error))) : 0);
  }
  for (int i = 0; i < 12; ++i) {
    out.corners[i] = layout.offset(feature.corner(i >> 2, i & 3), feature.tilted != 0, is_coarse);
  }
  return out;
}

// What the nodes of one stage are added to.
struct Builder {
  const Model& model;
  const PlaneLayout& layout;
  int node_count;
  QuantisedStage& stage;

  // Most stages never need one of the lists, so each is allocated for its first node.
  template <class Node>
  Node& append(Span<Node>& list) const {
    if (list.first == nullptr) list.first = list.last = allocate_array<Node>(node_count);
    return *list.last++;
  }
};

bool loses_on_left(const Links& links) { return load<uint16_t>(links.losses) != 0; }

// Returns false if the stump has no common shape. Negating a feature lets its losing side always be the left.
bool add_stump(const Quantised& node, int losing_side, Factor loss, QuantisedStage& stage) {
  const ShapedFeature shaped = match_shape(node.corners, node.multipliers, losing_side ? -1 : 1);
  if (shaped.shape == kOtherShape) return false;
  // Each later shape makes room by moving its first stump to its end.
  Stump* place = stage.stumps[kOtherShape]++;
  for (int shape = kOtherShape - 1; shape > shaped.shape; --shape) {
    *place = *stage.stumps[shape];
    place = stage.stumps[shape]++;
  }
  __builtin_memcpy(place->corners, shaped.corners, sizeof shaped.corners);
  place->factors = {factor(shaped.multiplier), node.slopes[losing_side], loss};
  return true;
}

OCELLUS_COLD void add_haar(const Builder& builder, int index, bool is_stump, Links& links) {
  const Quantised node = quantise(builder.model, builder.layout, index);
  if (is_stump) {
    const int losing_side = !loses_on_left(links);
    if (!node.fits || add_stump(node, losing_side, links.losses[losing_side], builder.stage)) return;
  }
  HaarNode& out = builder.append(builder.stage.haar_nodes);
  __builtin_memcpy(out.corners, node.corners, sizeof out.corners);
  for (int i = 0; i < 3; ++i) out.multipliers[i] = factor(node.multipliers[i]);
  for (int side = 0; side < 2; ++side) out.slopes[side] = node.slopes[side];
  out.rect_count = node.multipliers[2] ? 3 : 2;
  out.links = links;
  if (!node.fits) out.links.slot = kUnreachedSlot;
}

OCELLUS_COLD void add_lbp(const Builder& builder, int index, bool is_stump, Links& links) {
  const Model& model = builder.model;
  const PlaneLayout& layout = builder.layout;
  const LbpFeature& feature = model.lbp(index);
  // A cell of centred pixels fits 16 bits up to this area.
  if (feature.width * feature.height > 256) {
    if (is_stump) return;
    links.slot = kUnreachedSlot;
  }
  const bool is_mirrored = is_stump && loses_on_left(links);
  if (is_mirrored) links.losses[1] = links.losses[0];
  LbpNode& out = builder.append(builder.stage.lbp_nodes);
  const auto* bytes = reinterpret_cast<const uint8_t*>(model.patterns(index));
  for (int i = 0; i < 32; ++i)
    reinterpret_cast<uint8_t*>(out.patterns)[31 - i] = is_mirrored ? ~bytes[i] : bytes[i];
  out.bits = U8x16{128, 64, 32, 16, 8, 4, 2, 1};
  for (int i = 0; i < 4; ++i) {
    out.grid.rows[i] = layout.offset(feature.corner(4 * i), false, false);
    out.grid.columns[i] = layout.offset(feature.corner(i), false, false) - out.grid.rows[0];
  }
  out.is_stump = is_stump;
  out.links = links;
}

// The trees of one stage.
struct Trees {
  int first, count, first_node;
};

// Calls `visit(root, size, leaves, best leaf, worst leaf)` for each tree.
template <class Visit>
void for_each_tree(const Model& model, Trees trees, Visit visit) {
  for (int tree = trees.first, root = trees.first_node; tree < trees.first + trees.count; ++tree) {
    const int size = model.tree_sizes[tree];
    const float* leaves = model.leaves + root + tree;
    float best = leaves[0];
    float worst = best;
    for (int leaf = 1; leaf <= size; ++leaf) {
      best = max(best, leaves[leaf]);
      worst = min(worst, leaves[leaf]);
    }
    visit(root, size, leaves, double{best}, double{worst});
    root += size;
  }
}

// Returns the number of its nodes.
OCELLUS_COLD int quantise_stage(const Model& model, const PlaneLayout& layout, Trees trees, double pass_mark,
                                QuantisedStage& stage) {
  Builder builder = {model, layout, 0, stage};
  double budget = -pass_mark;
  double greatest_loss = 0;
  double magnitude = abs(budget);
  for_each_tree(model, trees, [&](int, int size, const float*, double best, double worst) {
    builder.node_count += size;
    budget += best;
    greatest_loss += best - worst;
    magnitude += abs(best) + abs(worst);
  });
  // Sums in f64 of up to 100,000 leaves, here and in the exact evaluator, are off by under 10^-10 of their
  // magnitude.
  budget += 1e-10 * magnitude;
  const double scale =
      model.is_lbp ? (kFatalByte - 0.5) / max(budget, 1e-50) : (kLargest - 1) / (greatest_loss + 1e-50);
  const auto quantise_loss = [&](double loss) {
    return factor(model.is_lbp ? 0x0101 * static_cast<int>(min<double>(loss * scale, kFatalByte))
                               : static_cast<int>(loss * scale));
  };
  stage.fatal_loss = each(static_cast<int>(clamp<double>(budget * scale + 1, 0, kLargest)));
  auto* stumps = allocate_array<Stump>(model.is_lbp ? 0 : trees.count);
  for (Stump*& bound : stage.stumps) bound = stumps;

  for_each_tree(model, trees, [&](int root, int tree_size, const float* leaves, double best, double) {
    for (int node = 0; node < tree_size; ++node) {
      Links links;
      links.slot = node;
      for (int side = 0; side < 2; ++side) {
        const int child = model.children[2 * (root + node) + side];
        links.child_slots[side] = child > 0 ? child : kLeafSlot;
        links.losses[side] = quantise_loss(child > 0 ? 0 : best - leaves[-child]);
      }
      (OCELLUS_SIMD && model.is_lbp ? add_lbp : add_haar)(builder, root + node, tree_size == 1, links);
    }
  });
  return builder.node_count;
}

}  // namespace

OCELLUS_COLD const QuantisedStage* quantise_stages(const Model& model, const PlaneLayout& layout) {
  auto* stages = allocate_zeros<QuantisedStage>(model.stage_count);
  Trees trees = {};
  for (int index = 0; index < model.stage_count; ++index, trees.first += trees.count) {
    trees.count = model.stage_sizes[index];
    trees.first_node += quantise_stage(model, layout, trees, model.pass_mark(index), stages[index]);
  }
  return stages;
}

}  // namespace ocellus::cascade
