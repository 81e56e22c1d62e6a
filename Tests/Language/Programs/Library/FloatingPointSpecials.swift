// Infinity and NaN flow through arithmetic and comparisons without a trap.
let zero = 0.0
let nan = zero / zero
print(1 / zero, -1 / zero, nan.isNaN, Double.nan, Double.infinity - 1)
print(nan == nan, nan != nan, nan < 1, nan >= 1, [nan].contains(nan))
print((1 / zero).isInfinite, (1 / zero).isFinite, nan.isFinite, zero.isZero, zero == -zero)
print((-2.0).sign == .minus, (-2.5).magnitude, (-1.0).squareRoot().isNaN)
let limit: Double = .infinity
print(min(limit, 320), max(-limit, 0), limit == .infinity, Double.minimum(nan, 1), (0...limit).contains(1e300))
func progress(_ done: Int, of total: Int) -> Double {
    let ratio = Double(done) / Double(total)
    return ratio.isFinite ? ratio : 0
}
print(progress(1, of: 4), progress(0, of: 0), progress(1, of: 0))
