// A Haar node goes left if (w0 R0 + w1 R1 + w2 R2) * f32(1 / sqrt(A Q - S^2)) < threshold, in f32, where the
// R are its rectangles' sums, and A, S and Q the area, sum and squared sum of the window inset by one pixel.
// An LBP node goes left if its set holds the pattern of cells that are at least as bright as the centre.
// Leaves are summed in f64. A rectangle's sum is below 2^24, and A Q below 2^46.

#include "cascade/exact.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::cascade {

struct ExactEvaluator::Node {
  union {
    struct {
      // All offsets here are in bytes from the window's corner.
      int corners[12];
      float weights[3];
      float threshold;
    } haar;
    struct {
      int origin, across, down;
      const uint32_t* patterns;
    } lbp;
  };
  // These two are indexed by whether the window goes left. A child is 0 where there is a leaf.
  float leaves[2];
  uint8_t children[2];
  uint8_t tree_size;
};

struct ExactEvaluator::Stage {
  const Node* end;
  float pass_mark;
};

namespace {

OCELLUS_INLINE int rect_sum(const char* window, const int* corners) {
  const auto at = [&](int i) { return load<uint32_t>(window + corners[i]); };
  return at(0) - at(1) - at(2) + at(3);
}

OCELLUS_INLINE unsigned lbp_pattern(const char* origin, int across, int down) {
  uint32_t strips[4][3];
  OCELLUS_UNROLL
  for (int row = 0; row < 4; ++row) {
    OCELLUS_UNROLL
    for (int column = 0; column < 3; ++column) {
      const char* left = origin + row * down + column * across;
      strips[row][column] = load<uint32_t>(left + across) - load<uint32_t>(left);
    }
  }
  const auto cell = [&](int row, int column) {
    return as<int>(strips[row + 1][column] - strips[row][column]);
  };
  const auto bit = [&](int row, int column) -> unsigned { return cell(row, column) >= cell(1, 1); };
  return bit(0, 0) << 7 | bit(0, 1) << 6 | bit(0, 2) << 5 | bit(1, 2) << 4 | bit(2, 2) << 3 | bit(2, 1) << 2 |
         bit(2, 0) << 1 | bit(1, 0);
}

}  // namespace

OCELLUS_COLD ExactEvaluator::ExactEvaluator(const Model& model, const Layout& layout)
    : model_(model),
      nodes_(allocate_array<Node>(model.node_count)),
      stages_(allocate_array<Stage>(model.stage_count)) {
  const auto offset = [&](Point point) { return 4 * (point.y * layout.stride + point.x); };
  int index = 0;
  for (int stage = 0, tree = 0; stage < model.stage_count; ++stage) {
    for (const int end = tree + model.stage_sizes[stage]; tree < end; ++tree) {
      for (const int root = index; index < root + model.tree_sizes[tree]; ++index) {
        Node& node = nodes_[index];
        node.tree_size = model.tree_sizes[tree];
        for (int side = 0; side < 2; ++side) {
          const int child = model.children[2 * index + 1 - side];
          node.children[side] = max(child, 0);
          node.leaves[side] = model.leaves[root + tree - min(child, 0)];
        }
        if (model.is_lbp) {
          const LbpFeature& feature = model.lbp(index);
          const int origin = offset(feature.corner(0));
          node.lbp = {origin, offset(feature.corner(1)) - origin, offset(feature.corner(4)) - origin,
                      model.patterns(index)};
          continue;
        }
        const HaarFeature& feature = model.haar(index);
        const int plane = feature.tilted != 0 ? 4 * layout.plane_words : 0;
        for (int i = 0; i < 12; ++i) node.haar.corners[i] = plane + offset(feature.corner(i >> 2, i & 3));
        for (int i = 0; i < 3; ++i) node.haar.weights[i] = feature.rects[i].weight;
        node.haar.threshold = model.node_threshold(index);
      }
    }
    stages_[stage] = {nodes_ + index, model.pass_mark(stage)};
  }
}

Verdict ExactEvaluator::run(const Integrals& integrals, Point window, int stages, double& score) const {
  const auto run_stages = [&](auto goes_left) {
    const Node* root = nodes_;
    for (const Stage* stage = stages_; stage < stages_ + stages; ++stage) {
      double sum = 0;
      for (const Node* end = stage->end; root < end; root += root->tree_size) {
        for (const Node* node = root;;) {
          const int side = goes_left(*node);
          // Asking about the tree first spares stumps a branch that waits for their answer.
          if (root->tree_size == 1 || node->children[side] == 0) {
            sum += node->leaves[side];
            break;
          }
          node = root + node->children[side];
        }
      }
      if (sum < stage->pass_mark) return stage == stages_ ? Verdict::kFailedFirstStage : Verdict::kRejected;
      score = sum;
    }
    return Verdict::kAccepted;
  };

  const auto* sums = reinterpret_cast<const char*>(integrals.sums + window.y * integrals.stride + window.x);
  if (model_.is_lbp) {
    return run_stages([sums](const Node& node) {
      const unsigned pattern = lbp_pattern(sums + node.lbp.origin, node.lbp.across, node.lbp.down);
      return node.lbp.patterns[pattern >> 5] >> (pattern & 31) & 1;
    });
  }

  const int top = 4 * integrals.stride;
  const int bottom = top * (model_.height - 1);
  const int right = 4 * (model_.width - 1);
  const int inner[4] = {top + 4, top + right, bottom + 4, bottom + right};
  const double area = model_.inner_area();
  const double sum = rect_sum(sums, inner) - kMidGray * area;
  const int across = 4 * ((model_.width - 2) >> integrals.cell_shift);
  const int down = top * ((model_.height - 2) >> integrals.cell_shift);
  const int cells[4] = {0, across, down, down + across};
  const auto* squares = reinterpret_cast<const char*>(integrals.squares_at(window.x, window.y));
  const double spread = area * rect_sum(squares, cells) - sum * sum;
  if (spread <= 0) return Verdict::kRejected;
  const auto normaliser = static_cast<float>(1 / __builtin_sqrt(spread));
  if (area * normaliser >= 0.1) return Verdict::kRejected;

  return run_stages([sums, normaliser](const Node& node) {
    const auto term = [&](int i) {
      return node.haar.weights[i] * static_cast<float>(rect_sum(sums, node.haar.corners + 4 * i));
    };
    float value = term(0) + term(1);
    if (as<int>(node.haar.weights[2]) != 0) value += term(2);
    return value * normaliser < node.haar.threshold;
  });
}

}  // namespace ocellus::cascade
