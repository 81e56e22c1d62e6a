import StoryboxEvaluator

/// The protocols by which a type is written as a literal. The evaluator calls their initialisers.
enum LiteralProtocols: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol ExpressibleByNilLiteral {}
                protocol ExpressibleByBooleanLiteral {}
                protocol ExpressibleByIntegerLiteral {}
                protocol ExpressibleByFloatLiteral {}
                protocol ExpressibleByArrayLiteral {}
                protocol ExpressibleByDictionaryLiteral {}
                protocol ExpressibleByUnicodeScalarLiteral {}
                protocol ExpressibleByExtendedGraphemeClusterLiteral: ExpressibleByUnicodeScalarLiteral {}
                protocol ExpressibleByStringLiteral: ExpressibleByExtendedGraphemeClusterLiteral {}
                protocol ExpressibleByStringInterpolation: ExpressibleByStringLiteral {}
                protocol StringInterpolationProtocol {}
                typealias IntegerLiteralType = Int
                typealias FloatLiteralType = Double
                typealias BooleanLiteralType = Bool
                typealias StringLiteralType = String
                typealias StaticString = String
                typealias StringInterpolation = DefaultStringInterpolation

                extension ExpressibleByStringInterpolation {
                    init(stringInterpolation: DefaultStringInterpolation) {
                        self.init(stringLiteral: stringInterpolation.description)
                    }
                }

                struct DefaultStringInterpolation: StringInterpolationProtocol {
                    var description = ""

                    init(literalCapacity: Int, interpolationCount: Int) {}
                    mutating func appendLiteral(_ literal: String) { description += literal }
                    mutating func write(_ text: String) { description += text }
                    mutating func appendInterpolation<T>(_ value: T) { description += String(describing: value) }
                    mutating func appendInterpolation<T>(_ value: T?, default fallback: String) {
                        description += value.map { String(describing: $0) } ?? fallback
                    }
                }
                """)
        ]
    }
}
