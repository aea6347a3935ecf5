// In: a gray atlas. Out: words, two pixels a texel, each as floats: its direction in bins, from 0 to
// `bins`, and its magnitude. Pixel (x, y) here is (x + 1, y + 1) of the atlas. Mirrors cpp/hog/votes.cpp.

uniform sampler2DArray atlas;
uniform ivec3 atlasShape;
// Bytes from ts/ops/hog/phases.ts.
uniform usampler2DArray phases;
uniform ivec3 phasesShape;
uniform bool isAcl;
uniform bool gamma;
uniform float binsPerPhase;

out uvec4 result;

// Four pixels from an even column.
vec4 levelsAt(ivec2 pixel) {
  vec4 four = fourPixels(atlas, atlasShape, ivec2(pixel.x >> 2, pixel.y));
  vec4 next = fourPixels(atlas, atlasShape, ivec2((pixel.x >> 2) + 1, pixel.y));
  return (pixel.x & 2) == 0 ? four : vec4(four.zw, next.xy);
}

vec4 tones(vec4 levels) {
  if (!gamma) return levels;
  // The root of an exact zero is not a number on some GPUs.
  vec4 roots = sqrt(max(levels, 1e-20));
  return isAcl ? floor(roots * 15.9687194 + 0.5) : roots;
}

float aclDirection(vec2 gradient) {
  int index = int(abs(gradient.y) * 256.0 + abs(gradient.x));
  int doubled = listWord(phases, phasesShape, index >> 2) >> 8 * (index & 3) & 255;
  if (gradient.x < 0.0) doubled = (isSigned ? 256 : 360) - doubled;
  if (gradient.y < 0.0) doubled = (isSigned ? 512 : 360) - doubled;
  return float(doubled >> 1 & 255) * binsPerPhase + 0.5;
}

vec2 vote(vec2 gradient) {
  float magnitude = sqrt(max(dot(gradient, gradient), 1e-30));
  vec2 both = isAcl ? vec2(aclDirection(gradient), floor(magnitude + 0.5))
                    : vec2(openCvDirection(gradient), magnitude);
  if (both.x >= bins) both.x -= bins;
  return both;
}

void main() {
  ivec2 corner = position() * ivec2(2, 1);
  vec4 middle = levelsAt(corner + ivec2(0, 1));
  vec4 before = vec4(middle.xy, levelsAt(corner).yz);
  vec4 after = vec4(middle.zw, levelsAt(corner + ivec2(0, 2)).yz);
  // A fused multiply-add may leave a trace where equal roots should cancel, and L2-Hys would magnify it.
  vec4 gradients = (tones(after) - tones(before)) * vec4(notEqual(after, before));
  result = floatBitsToUint(vec4(vote(gradients.xz), vote(gradients.yw)));
}
