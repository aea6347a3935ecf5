// A pixel, the one to its right, and the two below them.
vec4 neighboursOf(sampler2DArray gray, ivec3 shape, ivec2 pixel) {
  return vec4(pixelAt(gray, shape, pixel), pixelAt(gray, shape, pixel + ivec2(1, 0)),
              pixelAt(gray, shape, pixel + ivec2(0, 1)), pixelAt(gray, shape, pixel + 1));
}
