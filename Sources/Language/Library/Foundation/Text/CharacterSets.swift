import StoryboxEvaluator

/// `CharacterSet`, and the members of a string that take one.
enum CharacterSets: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct CharacterSet: SetAlgebra, Hashable", source: source) {
                basics + constants + algebra
            },
            NativeDeclaration("extension StringProtocol") { stringMembers },
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias NSCharacterSet = CharacterSet")] }

    private static let source = """
        init() { self.init(charactersIn: "") }
        init(_ scalars: some Sequence<Unicode.Scalar>) { self.init(charactersIn: scalars.map { String($0) }.joined()) }
        init(arrayLiteral scalars: Unicode.Scalar...) { self.init(scalars) }
        mutating func insert(charactersIn text: String) { formUnion(CharacterSet(charactersIn: text)) }
        mutating func insert(charactersIn range: ClosedRange<Unicode.Scalar>) {
            formUnion(CharacterSet(charactersIn: range))
        }
        mutating func remove(charactersIn text: String) { subtract(CharacterSet(charactersIn: text)) }
        mutating func insert(_ scalar: Unicode.Scalar) { insert(charactersIn: String(scalar)) }
        mutating func remove(_ scalar: Unicode.Scalar) { remove(charactersIn: String(scalar)) }
        mutating func invert() { self = inverted }
        """

    private static var basics: [NativeMember] {
        [
            .function("init(charactersIn text: String)") { (text: String) in ScalarSet(except: text) },
            NativeMember("init(charactersIn range: ClosedRange<Unicode.Scalar>)") { call in
                let range: ClosedRange<Unicode.Scalar> = try call.argument(0)
                let codes = range.lowerBound.value...range.upperBound.value
                try call.interpreter.budget.spend(codes.count)
                return ScalarSet(except: String(String.UnicodeScalarView(codes.compactMap(Unicode.Scalar.init))))
                    .nativeValue
            },
            .property("var inverted: CharacterSet", \ScalarSet.inverted),
            .property("var isEmpty: Bool", \ScalarSet.isEmpty),
            .method("func contains(_ scalar: Unicode.Scalar) -> Bool") { (set: ScalarSet, scalar: Unicode.Scalar) in
                set.contains(scalar)
            },
        ]
    }

    private static var constants: [NativeMember] {
        ScalarSet.named.map { name, set in NativeMember("static var \(name): CharacterSet") { _ in set.nativeValue } }
    }

    private static var algebra: [NativeMember] {
        let operations: [(String, (Bool, Bool) -> Bool)] = [
            ("union", { $0 || $1 }), ("intersection", { $0 && $1 }), ("subtracting", { $0 && !$1 }),
            ("symmetricDifference", { $0 != $1 }),
        ]
        return operations.map { name, isMember in
            NativeMember("func \(name)(_ other: CharacterSet) -> CharacterSet") { call in
                let first: ScalarSet = try call.receiver()
                let second: ScalarSet = try call.argument(0)
                try call.interpreter.budget.spend((first.exceptions.count + second.exceptions.count) / 8)
                return first.combined(with: second, by: isMember).nativeValue
            }
        }
    }

    private static var stringMembers: [NativeMember] {
        [
            .method("func trimmingCharacters(in set: CharacterSet) -> String") {
                (text: String, set: ScalarSet) -> String in
                var scalars = text.unicodeScalars.drop(while: set.contains)
                while let last = scalars.last, set.contains(last) { scalars.removeLast() }
                return String(scalars)
            },
            NativeMember("@_disfavoredOverload func components(separatedBy set: CharacterSet) -> [String]") { call in
                let set: ScalarSet = try call.argument(0)
                let text = try call.text()
                try call.interpreter.budget.reserve(text.utf8.count)
                let parts = text.unicodeScalars.split(omittingEmptySubsequences: false, whereSeparator: set.contains)
                return try call.result(parts.map { String($0) })
            },
            NativeMember(
                """
                func rangeOfCharacter(from set: CharacterSet, options: String.CompareOptions = []) -> Range<
                    String.Index
                >?
                """
            ) { call in
                let set: ScalarSet = try call.argument(0)
                let isBackwards = try call.argument(1, as: SearchOptions.self).contains(.backwards)
                let scalars = try call.text().unicodeScalars
                let index =
                    isBackwards ? scalars.lastIndex(where: set.contains) : scalars.firstIndex(where: set.contains)
                return try call.result(index.map { $0..<scalars.index(after: $0) })
            },
            .method("func addingPercentEncoding(withAllowedCharacters set: CharacterSet) -> String?") {
                (text: String, set: ScalarSet) in
                text.utf8.lazy.map { byte in
                    let scalar = Unicode.Scalar(byte)
                    if scalar.isASCII, set.contains(scalar) { return String(scalar) }
                    return (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
                }.joined(separator: "")
            },
            .property("var removingPercentEncoding: String?", removingPercentEncoding),
        ]
    }

    private static func removingPercentEncoding(from text: String) -> String? {
        var bytes: [UInt8] = []
        var rest = text[...].utf8
        while let byte = rest.popFirst() {
            guard byte == UInt8(ascii: "%") else {
                bytes.append(byte)
                continue
            }
            let digits = String(decoding: rest.prefix(2), as: UTF8.self)
            guard digits.count(where: \.isHexDigit) == 2, let escaped = UInt8(digits, radix: 16) else { return nil }
            bytes.append(escaped)
            rest = rest.dropFirst(2)
        }
        return String(validating: bytes, as: UTF8.self)
    }
}
