// In: gray. Out: gray, a whole texel for each pixel: itself, the one to its right, and the two below them.

uniform sampler2DArray source;
uniform ivec3 sourceShape;

out vec4 result;

void main() { result = neighboursOf(source, sourceShape, position()) / 255.0; }
