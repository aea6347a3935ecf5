// In: a gray atlas of one tile, and the running totals along each row of texel-sums.frag.
// Out: pairs, one for each pixel: the sum of its row up to itself, and the same for the squares. For a tilted
// integral the second is instead the sum up to the pixel before.

uniform sampler2DArray atlas;
uniform ivec3 atlasShape;
uniform usampler2DArray totals;
uniform bool isTilted;

out uvec4 result;

void main() {
  ivec2 texel = position() >> ivec2(2, 0);
  vec4 lanes = vec4(0, 1, 2, 3), own = vec4(position().x & 3);
  vec4 four = fourPixels(atlas, atlasShape, texel), later = four * step(own + 0.5, lanes);
  uvec2 total = texelFetch(totals, ivec3(texel, 0), 0).xy;
  result =
      uvec4(total.x - uint(dot(later, vec4(1))),
            isTilted ? total.x - uint(dot(four, step(own, lanes))) : total.y - uint(dot(later, later)), 0, 0);
}
