// In: votes. Out: words, each four bins of one cell of one block, as floats. A block is a column of texels:
// its cells in the descriptor's order, each padded with zeros to `cellQuads` texels. Mirrors
// cpp/hog/blocks.cpp.

uniform usampler2DArray votes;
uniform ivec3 votesShape;
uniform ivec2 cellSize;
uniform ivec2 blockSize;
uniform ivec2 blockStride;
// How many pixels beyond a cell still vote in it.
uniform ivec2 reach;
uniform int cellQuads;
uniform float bins;
uniform bool hasOpenCvBlocks;
// The Gaussian's exponent for a distance of one: −1 / 2σ².
uniform float falloff;

out uvec4 result;

// The weights of two pixels of the block in a cell, along one axis.
vec2 weightsOf(ivec2 pixels, int cell, int size, int block) {
  vec2 cellsAway = abs((vec2(pixels) + 0.5) / float(size) - 0.5 - float(cell));
  vec2 fromMiddle = vec2(pixels) - float(block) / 2.0;
  return hasOpenCvBlocks ? max(1.0 - cellsAway, 0.0) * exp(falloff * fromMiddle * fromMiddle) : vec2(1);
}

void main() {
  ivec2 cells = blockSize / cellSize;
  int blockQuads = cells.x * cells.y * cellQuads;
  ivec2 corner = ivec2(position().x, position().y / blockQuads) * blockStride;
  int index = position().y % blockQuads / cellQuads;
  ivec2 cell =
      hasOpenCvBlocks ? ivec2(index / cells.y, index % cells.y) : ivec2(index % cells.x, index / cells.x);
  vec4 ownBins = float(position().y % cellQuads * 4) + vec4(0, 1, 2, 3);
  ivec2 first = corner + max(cell * cellSize - reach, 0);
  ivec2 end = corner + min((cell + 1) * cellSize + reach, blockSize);

  vec4 sums = vec4(0);
  // What lies past the last bin belongs to the first.
  float wrapped = 0.0;
  for (int x = first.x & ~1; x < end.x; x += 2) {
    vec2 across = weightsOf(ivec2(x, x + 1) - corner.x, cell.x, cellSize.x, blockSize.x) *
                  vec2(x >= first.x, x + 1 < end.x);
    for (int y = first.y; y < end.y; y++) {
      vec4 two = uintBitsToFloat(wordsAt(votes, votesShape, ivec2(x >> 1, y)));
      vec2 shares = two.yw * across * weightsOf(ivec2(y - corner.y), cell.y, cellSize.y, blockSize.y).x;
      sums +=
          shares.x * max(1.0 - abs(two.x - ownBins), 0.0) + shares.y * max(1.0 - abs(two.z - ownBins), 0.0);
      wrapped += dot(shares, max(two.xz - (bins - 1.0), 0.0));
    }
  }
  if (ownBins.x == 0.0) sums.x += wrapped;
  result = floatBitsToUint(sums * vec4(lessThan(ownBins, vec4(bins))));
}
