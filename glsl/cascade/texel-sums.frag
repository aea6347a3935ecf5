// In: a gray atlas of one tile. Out: pairs, one for each texel: the sum of its four pixels, and of their
// squares.

uniform sampler2DArray atlas;
uniform ivec3 atlasShape;

out uvec4 result;

void main() {
  vec4 four = fourPixels(atlas, atlasShape, position());
  result = uvec4(dot(four, vec4(1)), dot(four, four), 0, 0);
}
