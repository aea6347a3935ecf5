// A linear SVM with the squared hinge loss. Over samples x with labels y = ±1 and costs c, it minimises
//
//   ½|w|² + Σ c · max(0, 1 − y w·x)²
//
// by descent along one dual variable α at a time, where w = Σ α y x: Hsieh, Chang, Lin, Keerthi and
// Sundararajan, "A dual coordinate descent method for large-scale linear SVM", ICML 2008.
//
// A sample is stored in bytes, rounded to nearest, and has a centre taken off when it is read. HOG values are
// all positive, so without that all samples point much the same way, and the descent crawls. Sums have a
// fixed order, so both builds give the same bits.

#include "core/arena.h"
#include "core/simd.h"

namespace ocellus::train {

// Values are read this many at a time.
OCELLUS_SHARED constexpr int kStep = 16;

OCELLUS_SHARED struct Svm {
  // Of a descriptor, and of a row of values or weights: the former, padded with zeros to a multiple of kStep.
  int length;
  int stride;
  // For each place in a descriptor, its place in that of the mirror image. Null without mirroring.
  const int* mirrored;
  // A further value that every sample has, whose weight makes the bias.
  float constant;
  // A row for each slot.
  uint8_t* values;
  float* centre;
  // A row, and then the constant's weight.
  float* weights;
  // For each slot: c × y, α, and its score when it was last visited.
  float* costs;
  float* duals;
  float* scores;
  // For each slot, |x|².
  float* squares;
};

namespace {

constexpr float kLevels = 255;

// Calls `visit` with the place of each four values of a sample, which of a step's vectors they are, and the
// values.
template <class Visit>
OCELLUS_INLINE void for_each_four(const Svm& svm, int slot, Visit visit) {
  using U8x4 = uint8_t __attribute__((vector_size(4)));
  const int stride = svm.stride;
  const uint8_t* values = svm.values + slot * stride;
  const float* centre = svm.centre;
  for (int step = 0; step < stride; step += kStep) {
    OCELLUS_UNROLL
    for (int part = 0; part < kStep / 4; ++part) {
      const int i = step + 4 * part;
      const F32x4 levels = to_float(__builtin_convertvector(load<U8x4>(values + i), I32x4));
      visit(i, part, levels * (1 / kLevels) - load<F32x4>(centre + i));
    }
  }
}

float score_of(const Svm& svm, int slot) {
  const float* weights = svm.weights;
  F32x4 sums[kStep / 4] = {};
  for_each_four(svm, slot, [&](int i, int part, F32x4 x) { sums[part] += x * load<F32x4>(weights + i); });
  return sum_of_four(sums[0] + sums[1] + sums[2] + sums[3]) + weights[svm.stride] * svm.constant;
}

void add_to_weights(const Svm& svm, int slot, float amount) {
  float* weights = svm.weights;
  for_each_four(svm, slot,
                [&](int i, int, F32x4 x) { store(weights + i, load<F32x4>(weights + i) + x * amount); });
  weights[svm.stride] += amount * svm.constant;
}

float label_of(const Svm& svm, int slot) { return svm.costs[slot] > 0 ? 1 : -1; }

}  // namespace

// Fills a slot with a descriptor, whose values are from 0 to 1. To learn from every sample and its mirror
// image gives symmetric weights, and so does learning from the mean of the two, in half the time.
OCELLUS_EXPORT void svm_store(const Svm& svm, int slot, const float* descriptor, float cost) {
  uint8_t* values = svm.values + slot * svm.stride;
  __builtin_memset(values, 0, svm.stride);
  for (int i = 0; i < svm.length; ++i) {
    const float value = svm.mirrored ? (descriptor[i] + descriptor[svm.mirrored[i]]) / 2 : descriptor[i];
    values[i] = static_cast<uint8_t>(min(value * kLevels + 0.5F, kLevels));
  }
  svm.costs[slot] = cost;
  svm.duals[slot] = 0;
}

// Fills a slot with the values that another has at these places.
OCELLUS_EXPORT void svm_rearrange(const Svm& svm, int slot, int from, const int* places, float cost) {
  uint8_t* values = svm.values + slot * svm.stride;
  const uint8_t* source = svm.values + from * svm.stride;
  __builtin_memset(values, 0, svm.stride);
  for (int i = 0; i < svm.length; ++i) values[i] = source[places[i]];
  svm.costs[slot] = cost;
  svm.duals[slot] = 0;
}

// Sets the centre halfway between the mean of the positives and that of the negatives, of which there must be
// some.
OCELLUS_EXPORT void svm_centre(const Svm& svm, const int* slots, int count) {
  int positives = 0;
  for (int i = 0; i < count; ++i) positives += svm.costs[slots[i]] > 0 ? 1 : 0;
  __builtin_memset(svm.centre, 0, svm.stride * sizeof(float));
  for (int i = 0; i < count; ++i) {
    const int alike = svm.costs[slots[i]] > 0 ? positives : count - positives;
    const float share = 1 / (2 * kLevels * static_cast<float>(alike));
    const uint8_t* values = svm.values + slots[i] * svm.stride;
    for (int j = 0; j < svm.length; ++j) svm.centre[j] += share * static_cast<float>(values[j]);
  }
}

// Starts a fit to these slots, from the duals that they have.
OCELLUS_EXPORT void svm_start(const Svm& svm, const int* slots, int count) {
  __builtin_memset(svm.weights, 0, (svm.stride + 1) * sizeof(float));
  for (const int* slot = slots; slot != slots + count; ++slot) {
    F32x4 squares = {};
    for_each_four(svm, *slot, [&](int, int, F32x4 x) { squares += x * x; });
    svm.squares[*slot] = sum_of_four(squares) + svm.constant * svm.constant;
    if (svm.duals[*slot] > 0) add_to_weights(svm, *slot, label_of(svm, *slot) * svm.duals[*slot]);
  }
}

// Takes the best step along the dual of each slot in turn. Returns the steepest slope that it could descend,
// in units of the score, which is 0 at the minimum.
OCELLUS_EXPORT float svm_descend(const Svm& svm, const int* slots, int count) {
  float steepest = 0;
  for (const int* slot = slots; slot != slots + count; ++slot) {
    const float label = label_of(svm, *slot);
    const float softness = label / (2 * svm.costs[*slot]);
    const float dual = svm.duals[*slot];
    svm.scores[*slot] = score_of(svm, *slot);
    const float slope = label * svm.scores[*slot] - 1 + softness * dual;
    if (dual == 0 && slope >= 0) continue;
    steepest = max(steepest, abs(slope));
    svm.duals[*slot] = max(dual - slope / (svm.squares[*slot] + softness), 0.0F);
    add_to_weights(svm, *slot, label * (svm.duals[*slot] - dual));
  }
  return steepest;
}

// The bias that gives the same scores to descriptors from which no centre is taken.
OCELLUS_EXPORT float svm_bias(const Svm& svm) {
  float bias = svm.weights[svm.stride] * svm.constant;
  for (int i = 0; i < svm.length; ++i) bias -= svm.weights[i] * svm.centre[i];
  return bias;
}

}  // namespace ocellus::train
