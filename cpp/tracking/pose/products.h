// The normal equations of the small least-squares problems of a pose.
#pragma once

namespace ocellus::tracking {

// Adds the product of every two of `count` vectors to the square `products`. The vectors have `length` <= 8
// numbers each, and are multiplied through the symmetric `weights`, unless that is null.
void add_products(const double* vectors, int count, int length, const double* weights, double* products);

// As `least_squares_sweep`, for a square of at most 8 a side.
void solve(double* products, int side, int unknowns);

}  // namespace ocellus::tracking
