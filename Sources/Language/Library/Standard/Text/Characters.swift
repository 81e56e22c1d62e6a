import StoryboxEvaluator

/// `Character` and `Unicode.Scalar`.
enum Characters: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let conformances = "Comparable, Hashable, LosslessStringConvertible, ExpressibleByStringLiteral"
        return [
            NativeDeclaration("struct Character: \(conformances)") { tests + characterMembers },
            NativeDeclaration(
                "enum Unicode",
                nested: [NativeDeclaration("struct Scalar: \(conformances)", nested: [properties]) { scalarMembers }]),
        ]
    }

    static var globals: [NativeMember] {
        [NativeMember("typealias UnicodeScalar = Unicode.Scalar\nenum UTF8 {}\nenum UTF16 {}")]
    }

    private static var tests: [NativeMember] {
        let tests: [(String, (Character) -> Bool)] = [
            ("isLetter", \.isLetter), ("isNumber", \.isNumber), ("isWholeNumber", \.isWholeNumber),
            ("isHexDigit", \.isHexDigit),
            ("isWhitespace", \.isWhitespace), ("isNewline", \.isNewline), ("isUppercase", \.isUppercase),
            ("isLowercase", \.isLowercase), ("isCased", \.isCased), ("isPunctuation", \.isPunctuation),
            ("isSymbol", \.isSymbol),
            ("isMathSymbol", \.isMathSymbol), ("isCurrencySymbol", \.isCurrencySymbol), ("isASCII", \.isASCII),
        ]
        return tests.map { name, test in NativeMember("var \(name): Bool") { .bool(test(try $0.receiver())) } }
    }

    private static var characterMembers: [NativeMember] {
        [
            NativeMember("init(_ text: some LosslessStringConvertible)") { call in
                if let unknown = call.arguments[0].unknown { throw Interruption.unknown(unknown) }
                let text = try call.interpreter.description(of: call.arguments[0])
                guard text.count == 1, let character = text.first else {
                    throw Interruption.fatal("Can't form a Character from '\(text)'")
                }
                return .character(character)
            },
            NativeMember("var asciiValue: UInt8?") {
                try $0.result($0.receiver(as: Character.self).asciiValue.map { Int($0) })
            },
            NativeMember("var wholeNumberValue: Int?") {
                try $0.result($0.receiver(as: Character.self).wholeNumberValue)
            },
            NativeMember("var hexDigitValue: Int?") { try $0.result($0.receiver(as: Character.self).hexDigitValue) },
            NativeMember(
                """
                var description: String { "\\(self)" }
                var debugDescription: String { String(reflecting: self) }
                var unicodeScalars: [Unicode.Scalar] { description.unicodeScalars }
                var utf8: [UInt8] { description.utf8 }
                var utf16: [UInt16] { description.utf16 }
                func uppercased() -> String { description.uppercased() }
                func lowercased() -> String { description.lowercased() }
                """),
        ]
    }

    private static var scalarMembers: [NativeMember] {
        [
            NativeMember("init?(_ value: some BinaryInteger)") { call in
                try call.result(UInt32(exactly: call.integer(0)).flatMap(Unicode.Scalar.init))
            },
            NativeMember("init(_ scalar: Unicode.Scalar)") { $0.arguments[0] },
            NativeMember("init(_ value: UInt8)") {
                Unicode.Scalar(UInt8(truncatingIfNeeded: try $0.integer(0))).nativeValue
            },
            NativeMember("init?(_ text: String)") { try $0.result(Unicode.Scalar($0.argument(0, as: String.self))) },
            NativeMember("init(stringLiteral text: String) { self = text.unicodeScalars.first! }"),
            NativeMember("var value: UInt32") { .int(Int(try $0.receiver(as: Unicode.Scalar.self).value)) },
            NativeMember("var properties: Properties") { call in
                .native(NativeValue(try call.receiver(as: Unicode.Scalar.self), typeName: "Unicode.Scalar.Properties"))
            },
            NativeMember(
                """
                var isASCII: Bool { value < 128 }
                var description: String { "\\(self)" }
                """),
        ]
    }

    private static var properties: NativeDeclaration {
        let tests: [(String, (Unicode.Scalar.Properties) -> Bool)] = [
            ("isEmoji", \.isEmoji), ("isEmojiPresentation", \.isEmojiPresentation),
            ("isEmojiModifier", \.isEmojiModifier), ("isAlphabetic", \.isAlphabetic), ("isUppercase", \.isUppercase),
            ("isLowercase", \.isLowercase), ("isWhitespace", \.isWhitespace), ("isDiacritic", \.isDiacritic),
            ("isIdeographic", \.isIdeographic), ("isVariationSelector", \.isVariationSelector),
        ]
        return NativeDeclaration("struct Properties") {
            let name = NativeMember("var name: String?") {
                try $0.result($0.receiver(as: Unicode.Scalar.self).properties.name)
            }
            return [name]
                + tests.map { name, test in
                    NativeMember("var \(name): Bool") {
                        .bool(test(try $0.receiver(as: Unicode.Scalar.self).properties))
                    }
                }
        }
    }
}

extension Unicode.Scalar: NativeRepresentable {
    package static var nativeTypeName: String { "Unicode.Scalar" }
}
