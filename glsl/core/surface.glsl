// The start of every fragment shader: how to read surfaces.
//
// A surface is an array texture whose layers are the tiles of one image, so that it can be larger than
// the device's textures. Each sampler `name` comes with `ivec3 nameShape`: width, height, tiles across.
//   gray:  RGBA8, four pixels a texel, left to right. Its width counts pixels.
//   words: RGBA32UI. A list is words, LIST_WIDTH to a row.
//   pairs, singles: RG32UI and R32UI, read like words.
//   planes: four layers of words that one pass draws together. They are never more than one tile.
//   phases: planes of singles, which hold the four pixels of each square of 2×2.

precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
precision highp usampler2DArray;

uniform ivec2 tileOrigin;

// The texel that this fragment writes.
ivec2 position() { return ivec2(gl_FragCoord.xy) + tileOrigin; }

// The item of a list that this fragment writes.
int listIndex() { return position().y * LIST_WIDTH + position().x; }

// A texel's place in the array texture.
ivec3 locate(ivec3 shape, ivec2 texel) {
  ivec2 tile = texel >> TILE_BITS;
  return ivec3(texel - (tile << TILE_BITS), tile.y * shape.z + tile.x);
}

// Four pixels as stored, from 0 to 1, which is enough for comparing them. Outside the surface they are
// arbitrary.
vec4 fourFractions(sampler2DArray gray, ivec3 shape, ivec2 texel) {
  return texelFetch(gray, locate(shape, texel), 0);
}

// Four pixels as whole numbers from 0 to 255.
vec4 fourPixels(sampler2DArray gray, ivec3 shape, ivec2 texel) {
  return floor(fourFractions(gray, shape, texel) * 255.0 + 0.5);
}

int pixelAt(sampler2DArray gray, ivec3 shape, ivec2 pixel) {
  vec4 four = fourFractions(gray, shape, ivec2(pixel.x >> 2, pixel.y));
  vec2 two = (pixel.x & 2) == 0 ? four.xy : four.zw;
  return int(((pixel.x & 1) == 0 ? two.x : two.y) * 255.0 + 0.5);
}

uvec4 wordsAt(usampler2DArray words, ivec3 shape, ivec2 texel) {
  return texelFetch(words, locate(shape, texel), 0);
}

uvec4 listItem(usampler2DArray list, ivec3 shape, int index) {
  return wordsAt(list, shape, ivec2(index & (LIST_WIDTH - 1), index / LIST_WIDTH));
}

// Word `index` modulo four.
uint wordOf(uvec4 four, int index) {
  uvec2 two = (index & 2) == 0 ? four.xy : four.zw;
  return (index & 1) == 0 ? two.x : two.y;
}

// One number of a list that holds four to an item.
int listWord(usampler2DArray list, ivec3 shape, int index) {
  return int(wordOf(listItem(list, shape, index >> 2), index));
}
