//! Dense linear algebra whose sums are always taken in the same order.

/// The dot product. It keeps four partial sums in a fixed order, so it is fast and gives the same result everywhere.
#[inline]
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b[..a.len()].as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (a, b) in a_fours.iter().zip(b_fours) {
        sums = [sums[0] + a[0] * b[0], sums[1] + a[1] * b[1], sums[2] + a[2] * b[2], sums[3] + a[3] * b[3]];
    }
    a_rest.iter().zip(b_rest).fold((sums[0] + sums[2]) + (sums[1] + sums[3]), |sum, (a, b)| sum + a * b)
}

/// Solves a positive definite system in place by Cholesky's method, given the lower half of its matrix.
pub(super) fn solve(matrix: &mut [f64], vector: &mut [f64]) {
    let count = vector.len();
    for row in 0..count {
        let (above, line) = matrix.split_at_mut(row * count);
        for column in 0..row {
            let other = &above[column * count..][..=column];
            line[column] = (line[column] - dot(&line[..column], other)) / other[column];
        }
        // Rounding can take a pivot below zero when the stiffnesses are far apart.
        line[row] = (line[row] - dot(&line[..row], line)).max(1e-14 * line[row]).sqrt();
        vector[row] = (vector[row] - dot(&line[..row], vector)) / line[row];
    }
    for row in (0..count).rev() {
        vector[row] /= matrix[row * count + row];
        let solved = vector[row];
        vector[..row]
            .iter_mut()
            .zip(&matrix[row * count..])
            .for_each(|(value, entry)| *value -= entry * solved);
    }
}
