// The cues that tell where a probe crosses a page's edge. A probe is a row of mean colours across one side.
//
// A step has the level log(0.3 r + 0.6 g + 0.1 b), a mix that JPEG keeps sharp, and a tint: how far
// log(r / b) and log(g g / (r b)) / 2 together lie from the page's. Each cue is squashed into -1 to 1 as
// v / (|v| + scale). All is in single precision. The network in ts/ops/page/weights.ts is fitted to this
// order.

#include "core/export.h"
#include "core/simd.h"

namespace ocellus {

OCELLUS_SHARED constexpr int kProbeSteps = 31;
// The steps that are tried as the edge. They are those in the middle, since cues look to either side.
OCELLUS_SHARED constexpr int kProbePlaces = 23;
OCELLUS_SHARED constexpr int kProbeCues = 26;

// What a probe's colours are compared with.
OCELLUS_SHARED struct ProbeContext {
  // The tint of the page's whole margin.
  float warmth, green;
  // The level of the paper beside this probe.
  float level;
  // The first cues, which are the same at every place.
  float common[4];
};

namespace {

float soften(float value, float scale) { return value / (__builtin_fabsf(value) + scale); }

}  // namespace

// `colours` holds red, green and blue of each step, all above 0. Writes the cues of each place in turn, and
// the size of the change of colour at each.
OCELLUS_EXPORT void page_probe_cues(const float* colours, const ProbeContext& context, float* cues,
                                    float* changes) {
  // How light and how unlike the page a step is, and how both have changed since the step before.
  float shades[kProbeSteps];
  float stains[kProbeSteps];
  float rises[kProbeSteps];
  float fades[kProbeSteps];
  float last_level = 0;
  float last_tint = 0;
  for (int i = 0; i < kProbeSteps; ++i) {
    const float red = colours[3 * i];
    const float green = colours[3 * i + 1];
    const float blue = colours[3 * i + 2];
    const float level = __builtin_logf(0.3F * red + 0.6F * green + 0.1F * blue);
    const float tint = __builtin_fabsf(__builtin_logf(red / blue) - context.warmth) +
                       __builtin_fabsf(__builtin_logf(green * green / (red * blue)) / 2 - context.green);
    shades[i] = soften(level - context.level, 0.15F);
    stains[i] = soften(tint, 0.1F);
    rises[i] = soften(level - last_level, 0.05F);
    fades[i] = soften(last_tint - tint, 0.03F);
    last_level = level;
    last_tint = tint;
  }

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
      cues[i] = context.common[i];
      cues[6 + i] = rises[at - 3 + i];
      cues[10 + i] = rises[at + 1 + i];
      cues[14 + i] = fades[at - 1 + i];
      cues[18 + i] = shades[far];
      cues[22 + i] = stains[far];
    }
    float squares = 0;
    for (int i = 3 * at; i < 3 * at + 3; ++i) {
      const float change = colours[i + 3] - colours[i - 3];
      squares += change * change;
    }
    changes[place] = __builtin_sqrtf(squares);
  }
}

}  // namespace ocellus
