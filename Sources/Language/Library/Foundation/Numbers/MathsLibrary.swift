import StoryboxEvaluator
import StoryboxPlatform

/// The C library's functions of numbers. Each is worked out as a `Double`, and narrowed again for a `Float`.
enum MathsLibrary: LibraryPart {
    static var globals: [NativeMember] { unary + binary + [NativeMember(source)] }

    private static var unary: [NativeMember] {
        MathsFunctions.unary.flatMap { name, apply in
            signatures(of: name, parameters: ["x"]).map { NativeMember($0) { .double(apply(try $0.argument(0))) } }
        }
    }

    private static var binary: [NativeMember] {
        MathsFunctions.binary.flatMap { name, apply in
            signatures(of: name, parameters: ["x", "y"]).map { signature in
                NativeMember(signature) { .double(try apply($0.argument(0), $0.argument(1))) }
            }
        }
    }

    /// Such as `sin` for a `Double`, and both `sin` and `sinf` for a `Float`.
    private static func signatures(of name: String, parameters: [String]) -> [String] {
        [(name, "Double"), (name, "Float"), (name + "f", "Float")].map { name, type in
            "func \(name)(\(parameters.map { "_ \($0): \(type)" }.joined(separator: ", "))) -> \(type)"
        }
    }

    private static let source = """
        typealias CGFloat = Double
        typealias CInt = Int32
        typealias CLong = Int
        typealias CDouble = Double
        var M_PI: Double { .pi }
        var M_PI_2: Double { .pi / 2 }
        var M_E: Double { exp(1.0) }
        var NSEC_PER_SEC: UInt64 { 1_000_000_000 }
        var NSEC_PER_MSEC: UInt64 { 1_000_000 }
        var USEC_PER_SEC: UInt64 { 1_000_000 }
        func modf<T: FloatingPoint>(_ x: T) -> (T, T) { (x.rounded(.towardZero), x - x.rounded(.towardZero)) }
        func lround(_ x: Double) -> Int { Int(x.rounded()) }
        func lroundf(_ x: Float) -> Int { Int(x.rounded()) }
        func arc4random() -> UInt32 { UInt32.random(in: 0...UInt32.max) }
        func arc4random_uniform(_ limit: UInt32) -> UInt32 { limit == 0 ? 0 : UInt32.random(in: 0..<limit) }
        """
}
