import StoryboxEvaluator

/// `SetAlgebra` and `OptionSet`, whose members all follow from a few.
enum SetAlgebras: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol SetAlgebra: Equatable, ExpressibleByArrayLiteral {
                    associatedtype Element
                    func contains(_ member: Element) -> Bool
                }

                extension SetAlgebra {
                    init(arrayLiteral elements: Element...) { self.init(elements) }
                    init(_ elements: some Sequence<Element>) {
                        self.init()
                        for element in elements { insert(element) }
                    }
                    var isEmpty: Bool { self == Self() }
                    func subtracting(_ other: Self) -> Self { intersection(symmetricDifference(other)) }
                    mutating func formUnion(_ other: Self) { self = union(other) }
                    mutating func formIntersection(_ other: Self) { self = intersection(other) }
                    mutating func formSymmetricDifference(_ other: Self) { self = symmetricDifference(other) }
                    mutating func subtract(_ other: Self) { self = subtracting(other) }
                    func isSubset(of other: Self) -> Bool { subtracting(other).isEmpty }
                    func isSuperset(of other: Self) -> Bool { other.isSubset(of: self) }
                    func isStrictSubset(of other: Self) -> Bool { isSubset(of: other) && self != other }
                    func isStrictSuperset(of other: Self) -> Bool { isSuperset(of: other) && self != other }
                    func isDisjoint(with other: Self) -> Bool { intersection(other).isEmpty }
                }

                protocol OptionSet: SetAlgebra, RawRepresentable {}

                extension OptionSet {
                    typealias Element = Self

                    init() { self.init(rawValue: 0) }
                    init(arrayLiteral elements: Self...) { self.init(elements) }
                    init(_ elements: [Self]) { self.init(rawValue: elements.reduce(0) { $0 | $1.rawValue }) }
                    var isEmpty: Bool { rawValue == 0 }
                    func contains(_ member: Self) -> Bool { rawValue & member.rawValue == member.rawValue }
                    func union(_ other: Self) -> Self { Self(rawValue: rawValue | other.rawValue) }
                    func intersection(_ other: Self) -> Self { Self(rawValue: rawValue & other.rawValue) }
                    func symmetricDifference(_ other: Self) -> Self { Self(rawValue: rawValue ^ other.rawValue) }
                    func subtracting(_ other: Self) -> Self { Self(rawValue: rawValue & ~other.rawValue) }

                    mutating func insert(_ member: Self) -> (inserted: Bool, memberAfterInsert: Self) {
                        defer { formUnion(member) }
                        return (!contains(member), member)
                    }

                    mutating func update(with member: Self) -> Self? {
                        defer { formUnion(member) }
                        return isDisjoint(with: member) ? nil : intersection(member)
                    }

                    mutating func remove(_ member: Self) -> Self? {
                        defer { subtract(member) }
                        return isDisjoint(with: member) ? nil : intersection(member)
                    }
                }
                """)
        ]
    }
}
