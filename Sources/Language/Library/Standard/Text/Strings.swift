import StoryboxEvaluator

/// `String` and `Substring`. What they share with other collections comes from those.
enum Strings: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration(
                "struct String: StringProtocol, TextOutputStream", nested: [index]
            ) {
                initializers + [NativeMember(nestedNames)]
            },
            NativeDeclaration("struct Substring: StringProtocol") {
                [
                    NativeMember("init(_ text: String = \"\")") {
                        Substring(try $0.argument(0, as: String.self)).nativeValue
                    },
                    NativeMember("var base: String") { .string(try $0.text().base) },
                    NativeMember(
                        """
                        init(stringLiteral text: String) { self.init(text) }
                        mutating func removeFirst(_ count: Int) { self = self[index(startIndex, offsetBy: count)...] }
                        """),
                ]
            },
            NativeDeclaration("extension StringProtocol") {
                indexing + slicing + text + encodings + [.replaceSubrange]
            },
        ]
    }

    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                protocol StringProtocol: BidirectionalCollection, RangeReplaceableCollection, Comparable, Hashable,
                    ExpressibleByStringInterpolation, LosslessStringConvertible {}

                extension StringProtocol {
                    typealias Element = Character
                    typealias Index = String.Index
                    typealias SubSequence = Substring

                    var description: String { "\\(self)" }
                    var debugDescription: String { String(reflecting: self) }
                    mutating func append(_ other: String) { self += other }
                    mutating func append(_ character: Character) { self += character }
                    mutating func append(contentsOf other: some Sequence<Character>) { self += String(other) }
                    mutating func write(_ other: String) { self += other }
                    func write(to target: inout some TextOutputStream) { target.write(String(self)) }
                    func filter(_ isIncluded: (Character) throws -> Bool) -> String {
                        String(try Array(self).filter(isIncluded))
                    }
                }
                """)
        ]
    }

    private static let nestedNames = """
        typealias StringInterpolation = DefaultStringInterpolation
        typealias UnicodeScalarView = [Unicode.Scalar]
        typealias UTF8View = [UInt8]
        typealias UTF16View = [UInt16]
        """

    private static var initializers: [NativeMember] {
        [
            NativeMember("init()") { _ in .string("") },
            NativeMember("init(_ value: some LosslessStringConvertible)") {
                try $0.interpreter.joinedText(of: $0.arguments)
            },
            NativeMember("init(_ characters: some Sequence<Character>)") { call in
                try call.interpreter.joinedText(of: call.elements(of: call.arguments[0]))
            },
            NativeMember("init(describing value: Any)") { try $0.interpreter.joinedText(of: $0.arguments) },
            NativeMember("init(reflecting value: Any)") {
                .string(try $0.interpreter.debugDescription(of: $0.arguments[0]))
            },
            NativeMember("init(stringLiteral value: String)") { $0.arguments[0] },
            NativeMember("init(stringInterpolation parts: DefaultStringInterpolation) { self = parts.description }"),
            NativeMember("init(repeating text: String, count: Int)") { call in
                let text: String = try call.argument(0)
                try call.interpreter.budget.reserve(call.count(1), bytesEach: max(1, text.utf8.count))
                return .string(String(repeating: text, count: try call.count(1)))
            },
            NativeMember("init(_ value: some BinaryInteger, radix: Int, uppercase: Bool = false)") { call in
                .string(try String(call.integer(0), radix: call.radix(1), uppercase: call.argument(2)))
            },
            NativeMember("init(decoding units: some Collection, as encoding: Any.Type)") { call in
                let units = try call.elements(of: call.arguments[0]).map { try $0.wholeNumber() }
                guard case .type(call.program.libraryType("UTF16")) = call.arguments[1] else {
                    return .string(String(decoding: units.map(UInt8.init(truncatingIfNeeded:)), as: UTF8.self))
                }
                return .string(String(decoding: units.map(UInt16.init(truncatingIfNeeded:)), as: UTF16.self))
            },
        ]
    }

    private static var text: [NativeMember] {
        [
            NativeMember("var count: Int") { .int(try $0.text().count) },
            NativeMember("var isEmpty: Bool") { .bool(try $0.text().isEmpty) },
            NativeMember("var last: Character?") { try $0.result($0.text().last) },
            NativeMember("func uppercased() -> String") { .string(try $0.text().uppercased()) },
            NativeMember("func lowercased() -> String") { .string(try $0.text().lowercased()) },
            NativeMember("func hasPrefix(_ prefix: String) -> Bool") {
                .bool(try $0.text().hasPrefix($0.argument(0, as: String.self)))
            },
            NativeMember("func hasSuffix(_ suffix: String) -> Bool") {
                .bool(try $0.text().hasSuffix($0.argument(0, as: String.self)))
            },
            NativeMember("func contains(_ other: String) -> Bool") {
                .bool(try $0.text().contains($0.argument(0, as: String.self)))
            },
            NativeMember(
                "func replacing(_ other: String, with replacement: String, maxReplacements: Int = .max) -> String"
            ) { call in
                let text = String(try call.text())
                let replacement: String = try call.argument(1)
                try call.interpreter.budget.reserve(text.utf8.count + 1, bytesEach: replacement.utf8.count)
                return .string(
                    try text.replacing(
                        call.argument(0, as: String.self), with: replacement, maxReplacements: call.count(2)))
            },
            NativeMember(
                "mutating func replace(_ other: String, with new: String) { self = replacing(other, with: new) }"),
            NativeMember(
                "func split(separator: String, maxSplits: Int = .max, omittingEmptySubsequences: Bool = true) -> [Substring]"
            ) { call in
                let separator: String = try call.argument(0)
                try call.interpreter.budget.reserve(call.text().utf8.count)
                let parts = try call.text().split(
                    separator: separator, maxSplits: call.count(1), omittingEmptySubsequences: call.argument(2))
                return Value(array: parts.map(\.nativeValue))
            },
        ]
    }

    private static var encodings: [NativeMember] {
        func member<Unit>(
            _ signature: String, _ units: @escaping (Substring) -> [Unit], _ value: @escaping (Unit) -> Value
        ) -> NativeMember {
            NativeMember(signature) { call in
                try call.interpreter.budget.reserve(call.text().utf8.count)
                return Value(array: units(try call.text()).map(value))
            }
        }

        return [
            member("var utf8: [UInt8]", { Array($0.utf8) }, { IntegerType.uint8.value(truncating: Int128($0)) }),
            member("var utf16: [UInt16]", { Array($0.utf16) }, { IntegerType.uint16.value(truncating: Int128($0)) }),
            NativeMember("var unicodeScalars: [Unicode.Scalar]") { call in
                try call.interpreter.budget.reserve(call.text().utf8.count)
                return Value(array: try call.text().unicodeScalars.map(\.nativeValue))
            } set: { call in
                call.receiver = try call.interpreter.joinedText(of: call.elements(of: call.arguments[0]))
            },
        ]
    }
}

extension Substring: NativeRepresentable {
    package static var nativeTypeName: String { "Substring" }
}

extension Value {
    /// A string or a substring, with its own indices.
    var substring: Substring? {
        if case .string(let string) = self { string[...] } else { payload() }
    }
}

extension NativeCall {
    /// The receiver, which is a string, a substring or a character.
    func text() throws -> Substring { try receiver.substring ?? receiver(as: String.self)[...] }
}
