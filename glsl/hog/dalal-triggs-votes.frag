// In: a gray atlas of one tile. Out: planes, whose texel holds the votes of two rows of eight pixels, a word
// each. Pixel (x, y) here is (x + 1, y + 1) of the atlas. Mirrors cpp/hog/votes.cpp.
//
// Writing and fetching votes is what takes the time, hence one word. Its low half is the direction, in
// STEPS_A_BIN. As a whole it is the float MAGNITUDE_SCALE × magnitude + 2, shifted left by MAGNITUDE_SHIFT:
// the bits that this drops never change. ts/ops/hog/webgl/dalal-triggs.ts defines the constants.

uniform sampler2DArray atlas;
uniform bool gamma;

layout(location = 0) out uvec4 result[4];

// Twelve pixels, from the one before the eight.
mat3x4 tonesOf(int row) {
  ivec3 first = ivec3(position() * 2 + ivec2(0, row), 0);
  mat3x4 fractions = mat3x4(texelFetch(atlas, first, 0), texelFetchOffset(atlas, first, 0, ivec2(1, 0)),
                            texelFetchOffset(atlas, first, 0, ivec2(2, 0)));
  // The root of an exact zero is not a number on some GPUs.
  mat3x4 levels = fractions * 255.0 + 1e-20;
  return gamma ? mat3x4(sqrt(levels[0]), sqrt(levels[1]), sqrt(levels[2])) : levels;
}

uint vote(float across, float down) {
  float square = across * across + down * down;
  uint direction = uint(openCvDirection(vec2(across, down)) * float(STEPS_A_BIN) + 0.5);
  uint magnitude = floatBitsToUint(float(MAGNITUDE_SCALE) * sqrt(square) + 2.0) << MAGNITUDE_SHIFT;
  // Rounding may leave a trace where equal tones should cancel, and L2-Hys would magnify it.
  return square < 1e-6 ? 0u : (magnitude - direction + 0x8000u) & 0xffff0000u | direction;
}

// The votes of the four pixels that follow the first of `texel`.
uvec4 votes(mat3x4 above, mat3x4 row, mat3x4 below, int texel) {
  vec4 across = vec4(row[texel].zw, row[texel + 1].xy) - row[texel];
  mat3x4 down = below - above;
  return uvec4(vote(across.x, down[texel].y), vote(across.y, down[texel].z), vote(across.z, down[texel].w),
               vote(across.w, down[texel + 1].x));
}

void main() {
  mat3x4 above = tonesOf(0), first = tonesOf(1), second = tonesOf(2), below = tonesOf(3);
  result[0] = votes(above, first, second, 0);
  result[1] = votes(above, first, second, 1);
  result[2] = votes(first, second, below, 0);
  result[3] = votes(first, second, below, 1);
}
