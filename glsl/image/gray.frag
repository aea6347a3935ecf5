// In: one tile of the source, as uploaded. Out: gray, or one colour. Mirrors cpp/image/gray.cpp and
// planes.cpp. Every sum is a whole number below 2^24, which a highp float holds exactly.

uniform sampler2D source;
// The pixel at which this tile lies in the image.
uniform ivec2 sourceOrigin;
uniform bool isGray;
// As in cpp/image/luma.cpp.
uniform bool isLimitedRange;
uniform bool isPremultiplied;
// Of red, green and blue, out of 32,768.
uniform vec3 shares;

out vec4 result;

vec4 levels(vec4 fractions) { return floor(fractions * 255.0 + 0.5); }

vec4 overWhite(vec4 channel, vec4 alpha) {
  return isPremultiplied ? min(channel + 255.0 - alpha, 255.0)
                         : 255.0 - floor((255.0 - channel) * alpha / 255.0 + 0.5);
}

void main() {
  ivec2 first = position() * ivec2(4, 1) - sourceOrigin;
  mat4 channels =
      transpose(mat4(texelFetch(source, first, 0), texelFetch(source, first + ivec2(1, 0), 0),
                     texelFetch(source, first + ivec2(2, 0), 0), texelFetch(source, first + ivec2(3, 0), 0)));
  result = channels[0];
  if (isLimitedRange) result = floor((levels(result) - 16.0) * 255.0 / 219.0 + 0.5) / 255.0;
  if (isGray) return;

  vec4 red = levels(channels[0]), green = levels(channels[1]), blue = levels(channels[2]);
  if (channels[3] != vec4(1)) {
    vec4 alpha = levels(channels[3]);
    red = overWhite(red, alpha);
    green = overWhite(green, alpha);
    blue = overWhite(blue, alpha);
  }
  result = vec4(ivec4(shares.r * red + shares.g * green + shares.b * blue + 16384.0) >> 15) / 255.0;
}
