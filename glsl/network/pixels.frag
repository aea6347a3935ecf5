// In: three gray planes. Out: some rows of a network's first tensor, as layer.frag reads it.
// Mirrors cpp/network/pixels.cpp.

uniform sampler2DArray red, green, blue;
uniform ivec3 redShape;
// The image's row that is the first of the result.
uniform int top;
uniform int offset;

out uvec4 result;

void main() {
  ivec2 pixel = position() + ivec2(0, top);
  ivec3 colour =
      ivec3(pixelAt(red, redShape, pixel), pixelAt(green, redShape, pixel), pixelAt(blue, redShape, pixel));
  uvec3 units = uvec3((colour - offset) & 0xFFFF);
  result = uvec4(units.r | units.g << 16, units.b, 0, 0);
}
