// In: one tile of the source, as uploaded. Out: gray. Mirrors cpp/image/gray.cpp.

uniform sampler2D source;
// The pixel at which this tile lies in the image.
uniform ivec2 sourceOrigin;
uniform bool isGray;
uniform bool isPremultiplied;

out vec4 result;

int luma(ivec2 pixel) {
  ivec4 colour = ivec4(texelFetch(source, pixel, 0) * 255.0 + 0.5);
  if (isGray) return colour.r;
  ivec3 shown = colour.rgb;
  if (colour.a < 255) {
    shown = isPremultiplied ? min(shown + 255 - colour.a, 255) : 255 - ((255 - shown) * colour.a + 127) / 255;
  }
  return (9798 * shown.r + 19235 * shown.g + 3735 * shown.b + 16384) >> 15;
}

void main() {
  ivec2 first = position() * ivec2(4, 1) - sourceOrigin;
  result =
      vec4(luma(first), luma(first + ivec2(1, 0)), luma(first + ivec2(2, 0)), luma(first + ivec2(3, 0))) /
      255.0;
}
