// In: a gray atlas of one tile, and the running totals along each row of texel-sums.frag.
// Out, at first: pairs, the row sums of each even row and the row above it together.
// Out, if LAST: an integral image, from the running `totals` of those pairs. Where windows are two pixels
// apart it is phases, so that neighbouring windows still read neighbouring texels. Otherwise it is singles.

uniform sampler2DArray atlas;
uniform ivec3 atlasShape;
uniform usampler2DArray rowTotals;

// The sum of a pixel's row up to itself, and the same for the squares. For a tilted integral the second is
// instead the sum up to the pixel before.
uvec2 rowSumsAt(ivec2 pixel) {
  ivec2 texel = pixel >> ivec2(2, 0);
  vec4 lanes = vec4(0, 1, 2, 3), own = vec4(pixel.x & 3);
  vec4 four = fourPixels(atlas, atlasShape, texel), later = four * step(own + 0.5, lanes);
  uvec2 total = texelFetch(rowTotals, ivec3(texel, 0), 0).xy;
  return uvec2(total.x - uint(dot(later, vec4(1))),
               slope == 0 ? total.y - uint(dot(later, later)) : total.x - uint(dot(four, step(own, lanes))));
}

#if LAST

uniform int stepBits;
// The integral is the sum of a pair's two numbers, each times one of these.
uniform ivec2 signs;

layout(location = 0) out uint result[4];

uint integralAt(ivec2 pixel) {
  int isOdd = pixel.y & 1;
  uvec2 pair = pairAt(totals, pixel >> ivec2(0, 1), isOdd * slope);
  if (isOdd == 1) pair += rowSumsAt(pixel);
  pair *= uvec2(signs);
  return pair.x + pair.y;
}

void main() {
  ivec2 pixel = position() << stepBits;
  result[0] = integralAt(pixel);
  if (stepBits == 0) return;
  result[1] = integralAt(pixel + ivec2(1, 0));
  result[2] = integralAt(pixel + ivec2(0, 1));
  result[3] = integralAt(pixel + 1);
}

#else

out uvec4 result;

// What is read beyond the atlas starts a diagonal, and cancels in every rectangle.
void main() {
  ivec2 pixel = position() << ivec2(0, 1);
  uvec2 above = rowSumsAt(pixel + ivec2(slope, -1));
  if (slope != 0) above.y = rowSumsAt(pixel - 1).y;
  result = uvec4(rowSumsAt(pixel) + above, 0, 0);
}

#endif
