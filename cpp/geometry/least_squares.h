// Solves normal equations by the sweep operator (Goodnight, "A Tutorial on the SWEEP Operator", The American
// Statistician 1979). They are positive definite, so the elimination needs no pivoting.
#pragma once

namespace ocellus {

// Inverts the first `size` rows and columns of `products` in place. A further column becomes the solution,
// and, if it has a row too, ends in the sum of the squared residuals. `pivots` gets `size` numbers: one near
// zero means that the problem is singular, and the result is then of no use.
void least_squares_sweep(double* products, int rows, int columns, int size, double* pivots);

}  // namespace ocellus
