// A gradient's direction as OpenCV finds it, in bins, from 0 to `bins`. Mirrors cpp/hog/votes.cpp.

uniform float bins;
uniform bool isSigned;

// The arctangent from 0 to 1, in half turns.
const vec4 POLYNOMIAL = vec4(-0.04432655555, 0.1555786518, -0.3258083975, 0.9997878413) / 3.14159265;

float openCvDirection(vec2 gradient) {
  vec2 size = abs(gradient);
  float ratio = min(size.x, size.y) / max(max(size.x, size.y), 1e-16);
  float square = ratio * ratio;
  float halfTurns =
      (((POLYNOMIAL.x * square + POLYNOMIAL.y) * square + POLYNOMIAL.z) * square + POLYNOMIAL.w) * ratio;
  // The polynomial jumps at the diagonal, so an inexact root must not decide a tie.
  if (size.y > size.x + 4e-6) halfTurns = 0.5 - halfTurns;
  if (gradient.x < 0.0) halfTurns = 1.0 - halfTurns;
  if (gradient.y < 0.0) halfTurns = (isSigned ? 2.0 : 1.0) - halfTurns;
  float direction = halfTurns * (isSigned ? 0.5 * bins : bins) - 0.5;
  return direction < 0.0 ? direction + bins : direction;
}
