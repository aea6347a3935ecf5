// The ways to a median with SIMD. Each fills these rows of `target`, and the border is replicated.
#pragma once

#include "core/image.h"

namespace ocellus {

// The bytes of `counts` for each column.
OCELLUS_SHARED constexpr int kMedianCounts = 272;

// For a `side` of 3 or 5.
void median_by_network(const Image& source, const Image& target, int side, int first_row, int end_row);

// `counts` are carried from one range of rows to the next, from row 0 on.
void median_by_columns(const Image& source, const Image& target, int side, uint8_t* counts, int first_row,
                       int end_row);

}  // namespace ocellus
