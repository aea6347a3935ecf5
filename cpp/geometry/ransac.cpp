// LO-RANSAC (Chum, Matas and Kittler, "Locally Optimized RANSAC", DAGM 2003): every promising sample is
// refined before it is judged. Half of the samples come from the likeliest pairs, in the spirit of PROSAC
// (Chum and Matas, "Matching with PROSAC", CVPR 2005).

#include "core/arena.h"
#include "core/scheduling.h"
#include "geometry/fit.h"

namespace ocellus {
namespace {

constexpr int kMinSamples = 400;
// The accepted chance of never drawing a sample of inliers alone.
constexpr double kFailureRate = 0.001;
// What an inlier with little noise scores.
constexpr double kInlierGain = 0.8;
// A sample is promising when it scores this share of the best unrefined score so far.
constexpr double kPromising = 0.9;
constexpr int kMaxOptimisations = 30;
// A local optimisation takes about as long as this many samples.
constexpr int kOptimisationRounds = 50;
// The limit of each step of a local optimisation, in thresholds.
constexpr double kLimits[] = {3, 2, 1.3, 1};

// From 0 up to 1: the next value of a counter, scrambled.
OCELLUS_APART double next_random(uint32_t& counter) {
  counter += 0x9E3779B9;
  uint32_t bits = (counter ^ counter >> 16) * 0x85EBCA6B;
  bits = (bits ^ bits >> 13) * 0xC2B2AE35;
  return static_cast<int>(bits >> 2) * 0x1p-30;
}

// Draws different pairs from the first `pool`.
OCELLUS_INLINE void draw_sample(const Pair* pairs, const float* weights, int pool, int sample_size,
                                uint32_t& seed, Pair* sample) {
  int drawn[4];
  for (int i = 0; i < sample_size;) {
    const int index = drawn[i] = static_cast<int>(next_random(seed) * pool);
    int first = 0;
    while (drawn[first] != index) ++first;
    // Light pairs are passed over, but not so often that drawing stalls.
    if (first < i || (weights[index] < 1 && next_random(seed) > weights[index] + 0.05)) continue;
    sample[i++] = pairs[index];
  }
}

// How many samples make it all but sure that one holds inliers alone.
OCELLUS_INLINE int samples_needed(double inlier_share, int sample_size) {
  double clean_share = 1;
  for (int i = 0; i < sample_size; ++i) clean_share *= min(inlier_share, 0.99);
  // Powers by squaring find the count bit by bit, and spare the module a logarithm and its tables.
  double powers[16] = {1 - clean_share};
  for (int bit = 1; bit < 16; ++bit) powers[bit] = powers[bit - 1] * powers[bit - 1];
  int too_few = 0;
  double failure = 1;
  for (int bit = 15; bit >= 0; --bit) {
    if (failure * powers[bit] <= kFailureRate) continue;
    failure *= powers[bit];
    too_few += 1 << bit;
  }
  return too_few + 1;
}

}  // namespace

// Keeps one pair at random from each of `kept_count` runs, in order. Returns the seed to go on with.
OCELLUS_EXPORT OCELLUS_COLD uint32_t fit_thin(const Pair* pairs, int count, Pair* kept, int kept_count,
                                              uint32_t seed) {
  const double run = static_cast<double>(count) / kept_count;
  for (int i = 0; i < kept_count; ++i) kept[i] = pairs[static_cast<int>((i + next_random(seed)) * run)];
  return seed;
}

// What a search has found so far. It starts as zeros.
OCELLUS_SHARED struct RansacState {
  double best[9], best_score, best_unrefined;
  int round, samples_spared, optimisations;
  uint32_t draws;
};

// Goes on for at most `rounds` samples, and returns whether there is more to do. The likeliest pairs come
// first. `max_samples` is at most 65,536. Unless it `is_eager`, it draws kMinSamples even of clean pairs.
OCELLUS_EXPORT OCELLUS_COLD bool fit_ransac(int sample_size, const Pair* pairs, const float* weights,
                                            int count, double threshold, int max_samples, bool is_eager,
                                            uint32_t first_seed, int rounds, RansacState& state) {
  const ScratchScope scope;
  const int group_count = (count + 3) / 4;
  auto* groups = allocate_zeros<PairGroup>(group_count);
  double total_weight = 0;
  for (int i = 0; i < count; ++i) {
    float* lanes = reinterpret_cast<float*>(groups + i / 4) + i % 4;
    const auto* fields = reinterpret_cast<const double*>(pairs + i);
    for (int field = 0; field < 4; ++field) lanes[4 * field] = static_cast<float>(fields[field]);
    total_weight += lanes[16] = weights[i];
  }
  const auto scale = static_cast<float>(1 / (threshold * threshold));

  auto& [best, best_score, best_unrefined, round, samples_spared, optimisations, draws] = state;
  const int max_optimisations = min(kMaxOptimisations, max_samples >> 7);
  uint32_t seed = first_seed + draws;
  for (; round < max_samples - samples_spared && rounds > 0; ++round, --rounds) {
    // Every other sample comes from the first half, quarter, eighth or sixteenth of the pairs.
    const int pool = round & 1 ? max(count >> (1 + (round >> 1 & 3)), min(count, 3 * sample_size)) : count;
    Pair sample[4];
    Matrix candidate;
    draw_sample(pairs, weights, pool, sample_size, seed, sample);
    if (!solve_minimal(sample_size, sample, candidate)) continue;

    double score = transform_score(groups, group_count, scale, candidate);
    const bool is_promising =
        score > max(kPromising * best_unrefined, sample_size + 0.5) && optimisations < max_optimisations;
    if (!(is_promising || score > best_unrefined)) continue;
    best_unrefined = max(best_unrefined, score);
    optimisations += score > sample_size;
    rounds -= kOptimisationRounds;
    for (const double limit : kLimits) {
      Matrix refined = candidate;
      fit_refine(sample_size, pairs, count, limit * threshold, refined);
      const double refined_score = transform_score(groups, group_count, scale, refined);
      if (!(refined_score > score)) continue;
      candidate = refined;
      score = refined_score;
    }
    if (score <= best_score) continue;
    __builtin_memcpy(best, &candidate, sizeof best);
    best_score = score;
    const int needed = samples_needed(score / (kInlierGain * total_weight), sample_size);
    samples_spared = max(0, max_samples - max(needed, is_eager ? 0 : kMinSamples));
  }
  draws = seed - first_seed;
  return round < max_samples - samples_spared;
}

}  // namespace ocellus
