// The normal equations of a least-squares problem with many rows.

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

OCELLUS_SHARED constexpr int kProductColumns = 20;

// Adds the product of every two columns of `rows`, summed over `count` rows, to the square `sums`.
OCELLUS_EXPORT void tracking_products(const float* rows, int count, float* sums) {
  for (; count > 0; --count, rows += kProductColumns) {
    const F32x4 row[] = {load<F32x4>(rows), load<F32x4>(rows + 4), load<F32x4>(rows + 8),
                         load<F32x4>(rows + 12), load<F32x4>(rows + 16)};
    float* to = sums;
    for (int i = 0; i < kProductColumns; ++i) {
      const float factor = rows[i];
#if OCELLUS_SIMD
      OCELLUS_UNROLL
#endif
      for (const F32x4 part : row) {
        store(to, load<F32x4>(to) + factor * part);
        to += 4;
      }
    }
  }
}

}  // namespace ocellus
