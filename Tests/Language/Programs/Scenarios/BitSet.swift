// A program's own `SetAlgebra` gets literals and the derived operations.
struct BitSet: SetAlgebra, Sequence {
    var bits: UInt16 = 0
    init() {}
    private init(bits: UInt16) { self.bits = bits }
    func contains(_ m: Int) -> Bool { bits >> m & 1 != 0 }
    func union(_ o: Self) -> Self { Self(bits: bits | o.bits) }
    func intersection(_ o: Self) -> Self { Self(bits: bits & o.bits) }
    func symmetricDifference(_ o: Self) -> Self { Self(bits: bits ^ o.bits) }
    @discardableResult mutating func insert(_ m: Int) -> (inserted: Bool, memberAfterInsert: Int) {
        defer { bits |= 1 << m }
        return (!contains(m), m)
    }
    mutating func remove(_ m: Int) -> Int? {
        defer { bits &= ~(1 << m) }
        return contains(m) ? m : nil
    }
    mutating func update(with m: Int) -> Int? { insert(m).inserted ? nil : m }
    mutating func formUnion(_ o: Self) { self = union(o) }
    mutating func formIntersection(_ o: Self) { self = intersection(o) }
    mutating func formSymmetricDifference(_ o: Self) { self = symmetricDifference(o) }
    var isEmpty: Bool { bits == 0 }
    func makeIterator() -> AnyIterator<Int> {
        var b = bits
        return AnyIterator {
            guard b != 0 else { return nil }
            defer { b &= b - 1 }
            return b.trailingZeroBitCount
        }
    }
}
var s: BitSet = [1, 3, 15]
s.insert(0)
print(Array(s), s.bits, Array(s.subtracting([3])), s.isSuperset(of: [1]), s.remove(2) as Any, s.bits.nonzeroBitCount)
print(
    (0..<4).map { $0 ^ ($0 >> 1) }, UInt8(1) << 7, Int8(-128) >> 2, 0b1010 | 0o7, 0xff, UInt32(1) &- 2,
    Int.max.multipliedReportingOverflow(by: 2).overflow, 1_000.isMultiple(of: 8))
