// In: cells, and each block's measures. Out: words, each four values of a normalised block, as floats. A
// block is a column of `quads` texels in the descriptor's order, and only the last is padded with zeros.

uniform usampler2DArray cells;
uniform ivec3 cellsShape;
uniform usampler2DArray measures;
uniform ivec3 measuresShape;
uniform int quads;
uniform int cellQuads;
uniform int blockQuads;
uniform int blockLength;
uniform int bins;

out uvec4 result;

void main() {
  ivec2 block = ivec2(position().x, position().y / quads);
  vec4 values = vec4(0);
  for (int i = 0; i < 4; i++) {
    int index = position().y % quads * 4 + i;
    int bin = index % bins;
    uvec4 four = wordsAt(cells, cellsShape,
                         ivec2(block.x, block.y * blockQuads + index / bins * cellQuads + (bin >> 2)));
    values = vec4(values.yzw, index < blockLength ? uintBitsToFloat(wordOf(four, bin)) : 0.0);
  }
  vec4 steps = uintBitsToFloat(wordsAt(measures, measuresShape, block));
  result = floatBitsToUint(min(values * steps.x, steps.y) * steps.z);
}
