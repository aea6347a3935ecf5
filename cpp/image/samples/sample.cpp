// Reads a grey image at the places where a projective map puts a list of points, or a grid of pixels.
// The map is applied in single precision. See bilinear.h for the interpolation and its rounding.

#include "image/samples/bilinear.h"

namespace ocellus {

// One of the samples that a drawn pixel is the weighted sum of. Its offset is in pixels of the source.
OCELLUS_SHARED struct DrawTap {
  float x, y, weight;
};

namespace {

using U8x4 = uint8_t __attribute__((vector_size(4)));

struct Places {
  F32x4 x, y;
};

OCELLUS_INLINE Places projected(const float* m, F32x4 x, F32x4 y) {
  const F32x4 scale = 1 / (m[6] * x + m[7] * y + m[8]);
  return {(m[0] * x + m[1] * y + m[2]) * scale, (m[3] * x + m[4] * y + m[5]) * scale};
}

// Of four pixels in a row.
OCELLUS_INLINE Places projected(const float* m, int x, int y) {
  return projected(m, static_cast<float>(x) + F32x4{0, 1, 2, 3}, splat<F32x4>(static_cast<float>(y)));
}

OCELLUS_INLINE I32x4 is_inside(const Image& image, Places at, float margin) {
  const float right = image.width - 1 - margin, bottom = image.height - 1 - margin;
  return as<I32x4>((at.x >= margin) & (at.y >= margin) & (at.x < right) & (at.y < bottom));
}

}  // namespace

// `points` holds x and y in turn. The edge is repeated. Both lists have room for three more points.
OCELLUS_EXPORT void sample_points(const Image& image, const float* matrix, const float* points, int count,
                                  float* samples) {
  const BilinearSampler sampler(image);
  for (int i = 0; i < count; i += 4, points += 8) {
    const F32x4 first = load<F32x4>(points), second = load<F32x4>(points + 4);
    const Places at = projected(matrix, __builtin_shufflevector(first, second, 0, 2, 4, 6),
                                __builtin_shufflevector(first, second, 1, 3, 5, 7));
    store(samples + i, sampler.anywhere(at.x, at.y));
  }
}

// A sample is NaN unless it lies `margin` pixels inside the image's outermost pixel centres. With a negative
// margin, the edge is repeated that far. `samples` has room for three more.
OCELLUS_EXPORT void sample_plane(const Image& image, const float* matrix, float margin, int width, int height,
                                 float* samples) {
  const BilinearSampler sampler(image);
  const F32x4 missing = splat<F32x4>(__builtin_nanf(""));
  for (int y = 0; y < height; ++y, samples += width) {
    for (int x = 0; x < width; x += 4) {
      const Places at = projected(matrix, x, y);
      const I32x4 exists = is_inside(image, at, margin);
      store(samples + x, any(exists) ? (exists ? sampler.anywhere(at.x, at.y) : missing) : missing);
    }
  }
}

// The pixels themselves. `samples` has room for three more.
OCELLUS_EXPORT void sample_pixels(const Image& image, float* samples) {
  for (int y = 0; y < image.height; ++y, samples += image.width) {
    for (int x = 0; x < image.width; x += 4)
      store(samples + x, to_float(__builtin_convertvector(load<U8x4>(image.row(y) + x), I32x4)));
  }
}

// `matrix` maps the target to the source. A pixel whose centre falls off the source is `ground`. The taps'
// weights add up to 1, and their sum is rounded to nearest, ties to even.
OCELLUS_EXPORT void sample_image(const Image& source, const Image& target, const float* matrix,
                                 const DrawTap* taps, int tap_count, int ground, int first_row, int end_row) {
  const BilinearSampler sampler(source);
  for (int y = first_row; y < end_row; ++y) {
    for (int x = 0; x < target.width; x += 4) {
      const Places at = projected(matrix, x, y);
      const I32x4 is_shown = is_inside(source, at, -0.5F);
      F32x4 sum = {};
      if (any(is_shown)) {
        for (const DrawTap* tap = taps; tap < taps + tap_count; ++tap)
          sum += tap->weight * sampler.anywhere(at.x + tap->x, at.y + tap->y);
      }
      const I32x4 greys = is_shown ? round_to_int(sum) : splat<I32x4>(ground);
      store(target.row(y) + x, __builtin_convertvector(greys, U8x4));
    }
  }
}

}  // namespace ocellus
