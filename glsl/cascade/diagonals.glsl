// Reads running totals that follow columns or diagonals. They are pairs of one tile.

uniform usampler2DArray totals;
uniform ivec3 totalsShape;
// With each row up, a pair's first number is taken this much further right, and its second further left.
uniform int slope;

// `pairs` is as wide as `totals` if there is a slope.
uvec2 pairAt(usampler2DArray pairs, ivec2 texel, int drift) {
  if (slope == 0) return texelFetch(pairs, ivec3(texel, 0), 0).xy;
  int right = texel.x + drift, left = texel.x - drift;
  return uvec2(right < totalsShape.x ? texelFetch(pairs, ivec3(right, texel.y, 0), 0).x : 0u,
               left >= 0 ? texelFetch(pairs, ivec3(left, texel.y, 0), 0).y : 0u);
}
