import StoryboxEvaluator

/// `NSString`. It holds what a `Substring` holds, and so has every member of a string beside its own.
enum StringObjects: LibraryPart {
    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("struct NSString: StringProtocol", source: source + paths) {
                [
                    NativeMember("init(string: String)") { call in
                        .native(NativeValue(try call.argument(0, as: String.self)[...], typeName: "NSString"))
                    }
                ]
            },
            NativeDeclaration("extension String") {
                [
                    NativeMember("private init?(bridging value: Any)") { call in
                        let isObject = call.program.value(call.arguments[0], conformsTo: "NSString")
                        return try call.result(isObject ? call.arguments[0].text : nil)
                    }
                ]
            },
        ]
    }

    private static let source = """
        typealias CompareOptions = String.CompareOptions

        init(stringLiteral text: String) { self.init(string: text) }
        init(format: String, _ arguments: Any...) { self.init(string: String(format: format, arguments: arguments)) }
        private init?(bridging value: Any) {
            guard let text = value as? String else { return nil }
            self.init(string: text)
        }

        var length: Int { utf16.count }
        var doubleValue: Double { Scanner(string: text).scanDouble() ?? 0 }
        var floatValue: Float { Float(doubleValue) }
        var integerValue: Int { Scanner(string: text).scanInt() ?? 0 }
        var intValue: Int32 { Int32(clamping: integerValue) }
        var boolValue: Bool { integerValue != 0 || first.map { "YyTt".contains($0) } ?? false }
        private var text: String { description }

        func isEqual(to other: String) -> Bool { text == other }
        func character(at offset: Int) -> UInt16 { Array(utf16)[offset] }
        func substring(with range: NSRange) -> String { String(text[Range(range, in: text)!]) }
        func substring(from offset: Int) -> String { substring(with: NSRange(offset..<length)) }
        func substring(to offset: Int) -> String { substring(with: NSRange(0..<offset)) }
        func replacingCharacters(in range: NSRange, with new: String) -> String {
            text.replacingCharacters(in: Range(range, in: text)!, with: new)
        }
        func range(of target: String, options: CompareOptions = [], range: NSRange? = nil) -> NSRange {
            let found = text.range(of: target, options: options, range: range.flatMap { Range($0, in: text) })
            return found.map { NSRange($0, in: text) } ?? NSRange(location: NSNotFound)
        }

        """

    private static let paths = """
        var pathComponents: [String] { (hasPrefix("/") ? ["/"] : []) + split(separator: "/").map { String($0) } }
        var lastPathComponent: String { pathComponents.last ?? "" }
        var pathExtension: String { URL(fileURLWithPath: text).pathExtension }
        var deletingPathExtension: String { pathExtension.isEmpty ? text : String(dropLast(pathExtension.count + 1)) }
        var deletingLastPathComponent: String {
            (hasPrefix("/") ? "/" : "") + split(separator: "/").dropLast().joined(separator: "/")
        }
        func appendingPathComponent(_ name: String) -> String { text + (isEmpty || hasSuffix("/") ? "" : "/") + name }
        func appendingPathExtension(_ name: String) -> String? { text + "." + name }
        """
}
