// Where a probe crosses a page's edge. A probe is a row of mean colours across one side, from outside in.
//
// With 20 added to each colour, a step has the level log(0.3 r + 0.6 g + 0.1 b), a mix that JPEG keeps
// sharp, and a tint: how far log(r / b) and log(g g / (r b)) / 2 together lie from the page's. The page's
// colour is the median of the probes' papers, and a probe's paper is a closing at its 22nd step, which wipes
// off print. Each cue is squashed into -1 to 1 as v / (|v| + scale). A perceptron with one hidden layer of
// rectified units, of which the even ones are added and the odd ones subtracted, turns a place's cues into
// its log odds. All is in single precision.

#include "core/arena.h"
#include "core/export.h"
#include "core/simd.h"

namespace ocellus {

OCELLUS_SHARED constexpr int kProbeSteps = 31;
// The steps that are tried as the edge. They are those in the middle, since cues look to either side.
OCELLUS_SHARED constexpr int kProbePlaces = 23;
// The last two are 0, so that they fill whole vectors.
OCELLUS_SHARED constexpr int kProbeCues = 28;

namespace {

// Added to a colour before its logarithm is taken, so that noise in the dark counts for little.
constexpr float kDark = 20;
// In steps.
constexpr int kPaperStep = 21;
constexpr int kPrintRadius = 4;

// In logarithms, so that a shadow lowers `level` and changes nothing else.
struct Tone {
  float level, warmth, green;
};

float soften(float value, float scale) { return value / (__builtin_fabsf(value) + scale); }

Tone tone_of(const float* colour) {
  const float red = colour[0] + kDark;
  const float green = colour[1] + kDark;
  const float blue = colour[2] + kDark;
  return {__builtin_logf(0.3F * red + 0.6F * green + 0.1F * blue), __builtin_logf(red / blue),
          __builtin_logf(green * green / (red * blue)) / 2};
}

float tint_between(const Tone& a, const Tone& b) {
  return __builtin_fabsf(a.warmth - b.warmth) + __builtin_fabsf(a.green - b.green);
}

Tone paper_of(const float* colours) {
  float closed[3] = {255, 255, 255};
  for (int c = 0; c < 3; ++c) {
    for (int middle = kPaperStep - kPrintRadius; middle <= kPaperStep + kPrintRadius; ++middle) {
      float brightest = 0;
      for (int i = middle - kPrintRadius; i <= middle + kPrintRadius; ++i)
        brightest = max(brightest, colours[3 * i + c]);
      closed[c] = min(closed[c], brightest);
    }
  }
  return tone_of(closed);
}

// The upper median.
float median_of(const Tone* tones, int count, float Tone::* part) {
  float median = -__builtin_inff();
  for (int i = 0; i < count; ++i) {
    int lower = 0;
    for (int j = 0; j < count; ++j) lower += tones[j].*part < tones[i].*part ? 1 : 0;
    if (lower <= count / 2) median = max(median, tones[i].*part);
  }
  return median;
}

void write_cues(const float* colours, const Tone& page, const Tone& paper, float* cues) {
  // How light and how unlike the page a step is, and how both have changed since the step before.
  float shades[kProbeSteps];
  float stains[kProbeSteps];
  float rises[kProbeSteps];
  float fades[kProbeSteps];
  float last_level = 0;
  float last_tint = 0;
  for (int i = 0; i < kProbeSteps; ++i) {
    const Tone tone = tone_of(colours + 3 * i);
    const float tint = tint_between(tone, page);
    shades[i] = soften(tone.level - paper.level, 0.15F);
    stains[i] = soften(tint, 0.1F);
    rises[i] = soften(tone.level - last_level, 0.05F);
    fades[i] = soften(last_tint - tint, 0.03F);
    last_level = tone.level;
    last_tint = tint;
  }

  // After the bias come three cues that tell a coloured card, or a band along an edge, from white paper.
  const float common[4] = {1, soften(tint_between(page, {}), 0.3F), soften(tint_between(page, paper), 0.2F),
                           soften(paper.level - page.level, 0.3F)};
  // A printed rule has paper and another edge outside it. These two remember both.
  float least_unlike_paper = 1;
  float recent_edge = 0;
  for (int place = 0; place < kProbePlaces; ++place, cues += kProbeCues) {
    const int at = place + (kProbeSteps - kProbePlaces) / 2;
    least_unlike_paper = min(least_unlike_paper, stains[at - 2] + __builtin_fabsf(shades[at - 2]) / 2);
    recent_edge = max(0.9F * recent_edge, __builtin_fabsf(rises[at - 2]));
    cues[4] = least_unlike_paper;
    cues[5] = recent_edge;
    for (int i = 0; i < 4; ++i) {
      const int far = at + 2 * i - (i < 2 ? 4 : 2);
      cues[i] = common[i];
      cues[6 + i] = rises[at - 3 + i];
      cues[10 + i] = rises[at + 1 + i];
      cues[14 + i] = fades[at - 1 + i];
      cues[18 + i] = shades[far];
      cues[22 + i] = stains[far];
    }
  }
}

float log_odds_of(const float* cues, const float* weights, int units) {
  float odds = 0;
  for (int unit = 0; unit < units; ++unit, weights += kProbeCues) {
    F32x4 sums = {};
    for (int i = 0; i < kProbeCues; i += 4) sums += load<F32x4>(weights + i) * load<F32x4>(cues + i);
    const float rectified = max(sum_of_four(sums), 0.0F);
    odds += unit % 2 == 0 ? rectified : -rectified;
  }
  return odds;
}

}  // namespace

// `colours` holds red, green and blue of each step of all `count` probes of one page. Returns the cues of
// each place of each probe.
OCELLUS_EXPORT float* page_probe_cues(const float* colours, int count) {
  auto* cues = allocate_zeros<float>(count * kProbePlaces * kProbeCues);
  auto* papers = allocate_array<Tone>(count);
  for (int i = 0; i < count; ++i) papers[i] = paper_of(colours + 3 * kProbeSteps * i);
  const Tone page = {median_of(papers, count, &Tone::level), median_of(papers, count, &Tone::warmth),
                     median_of(papers, count, &Tone::green)};
  for (int i = 0; i < count; ++i)
    write_cues(colours + 3 * kProbeSteps * i, page, papers[i], cues + i * kProbePlaces * kProbeCues);
  return cues;
}

// Returns each place's chance of being its probe's edge. `weights` holds those of each hidden unit in turn.
OCELLUS_EXPORT float* page_probe_chances(const float* cues, int count, const float* weights, int units) {
  auto* chances = allocate_array<float>(count * kProbePlaces);
  for (float* probe = chances; probe < chances + count * kProbePlaces; probe += kProbePlaces) {
    float total = 0;
    for (int place = 0; place < kProbePlaces; ++place, cues += kProbeCues) {
      probe[place] = __builtin_expf(log_odds_of(cues, weights, units));
      total += probe[place];
    }
    for (int place = 0; place < kProbePlaces; ++place) probe[place] /= total;
  }
  return chances;
}

// Returns the distance between the colours on either side of each place.
OCELLUS_EXPORT float* page_probe_changes(const float* colours, int count) {
  auto* changes = allocate_array<float>(count * kProbePlaces);
  for (int i = 0; i < count * kProbePlaces; ++i) {
    const int step = i / kProbePlaces * kProbeSteps + i % kProbePlaces + (kProbeSteps - kProbePlaces) / 2;
    float squares = 0;
    for (int c = 3 * step; c < 3 * step + 3; ++c) {
      const float change = colours[c + 3] - colours[c - 3];
      squares += change * change;
    }
    changes[i] = __builtin_sqrtf(squares);
  }
  return changes;
}

}  // namespace ocellus
