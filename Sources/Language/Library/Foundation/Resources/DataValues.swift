import FoundationEssentials
import StoryboxEvaluator

/// `Data`, and the encodings by which text becomes it.
enum DataValues: LibraryPart {
    static var declarations: [NativeDeclaration] {
        let conformances = "RandomAccessCollection, MutableCollection, RangeReplaceableCollection, Hashable"
        let encoding = NativeDeclaration("struct Encoding: Hashable") { encodings }
        return [
            NativeDeclaration("struct Data: \(conformances), CustomStringConvertible", source: source) {
                bytes + base64
            },
            NativeDeclaration("extension String", nested: [encoding]) {
                [
                    .function("init?(data: Data, encoding: Encoding)") { (data: Data, encoding: String.Encoding) in
                        String(data: data, encoding: encoding)
                    },
                    NativeMember(
                        """
                        init?(bytes: some Sequence, encoding: Encoding) {
                            self.init(data: Data(bytes), encoding: encoding)
                        }
                        """
                    ),
                ]
            },
            NativeDeclaration("extension StringProtocol") {
                [
                    .method("func data(using encoding: String.Encoding, allowLossyConversion: Bool = false) -> Data?") {
                        (text: String, encoding: String.Encoding, isLossy: Bool) in
                        text.data(using: encoding, allowLossyConversion: isLossy)
                    },
                    NativeMember(
                        """
                        func lengthOfBytes(using encoding: String.Encoding) -> Int { data(using: encoding)?.count ?? 0 }
                        """
                    ),
                ]
            },
        ]
    }

    static var globals: [NativeMember] { [NativeMember("typealias NSData = Data")] }

    private static var encodings: [NativeMember] {
        let encodings: [(String, String.Encoding)] = [
            ("utf8", .utf8), ("ascii", .ascii), ("isoLatin1", .isoLatin1), ("unicode", .unicode), ("utf16", .utf16),
            ("utf16BigEndian", .utf16BigEndian), ("utf16LittleEndian", .utf16LittleEndian), ("utf32", .utf32),
        ]
        return encodings.map { name, encoding in NativeMember("static var \(name): Self") { _ in encoding.nativeValue }
        }
    }

    private static var bytes: [NativeMember] {
        [
            NativeMember("init(_ bytes: some Sequence)") { call in
                try
                    (call.arguments[0].payload(as: Data.self).map { Data($0) }
                    ?? Data(call.argument(0, as: [UInt8].self))).nativeValue
            },
            .property("var startIndex: Int", \Data.startIndex),
            .property("var endIndex: Int", \Data.endIndex),
            .property("var count: Int", \Data.count),
            NativeMember("private var byteArray: [UInt8]") { call in
                let data: Data = try call.receiver()
                try call.interpreter.budget.reserve(data.count)
                return try call.result(Array(data))
            },
            .method("private func slice(from start: Int, to end: Int) -> Data") { (data: Data, start: Int, end: Int) in
                try data[data.checkedRange(from: start, to: end)]
            },
            NativeMember("private mutating func replace(from start: Int, to end: Int, with new: Data)") { call in
                var data: Data = try call.receiver()
                let new: Data = try call.argument(2)
                try call.interpreter.budget.reserve(data.count + new.count, bytesEach: 1)
                try data.replaceSubrange(data.checkedRange(from: call.argument(0), to: call.argument(1)), with: new)
                call.receiver = data.nativeValue
                return .void
            },
        ]
    }

    private static var base64: [NativeMember] {
        [
            .optionSet("Base64DecodingOptions", ["ignoreUnknownCharacters": 1]),
            NativeMember("init?(base64Encoded text: String, options: Base64DecodingOptions = [])") { call in
                let isLenient = try call.converter.property("rawValue", of: call.arguments[1], as: Int.self) != 0
                let text: String = try call.argument(0)
                return try call.result(Data(base64Encoded: text, options: isLenient ? .ignoreUnknownCharacters : []))
            },
            NativeMember("func base64EncodedString() -> String") {
                .string(try $0.receiver(as: Data.self).base64EncodedString())
            },
        ]
    }

    private static let source = #"""
        typealias Element = UInt8
        typealias Index = Int

        init(capacity: Int = 0) { self.init([UInt8]()) }
        init(count: Int) { self.init(repeating: 0, count: count) }
        init(repeating byte: UInt8, count: Int) { self.init(Array(repeating: byte, count: count)) }
        init?(base64Encoded data: Data) { self.init(base64Encoded: String(decoding: data, as: UTF8.self)) }

        var description: String { "\(count) bytes" }
        func makeIterator() -> some IteratorProtocol<UInt8> { byteArray.makeIterator() }
        func base64EncodedData() -> Data { Data(base64EncodedString().utf8) }

        subscript(position: Int) -> UInt8 {
            get { slice(from: position, to: position + 1).byteArray[0] }
            set { replace(from: position, to: position + 1, with: Data([newValue])) }
        }
        subscript(bounds: some RangeExpression) -> Data {
            get {
                let range = (startIndex..<endIndex).covered(by: bounds)
                return slice(from: range.lowerBound, to: range.upperBound)
            }
            set { replaceSubrange(bounds, with: newValue) }
        }
        func subdata(in range: Range<Int>) -> Data { Data(self[range]) }
        func prefix(_ length: Int) -> Data { slice(from: startIndex, to: startIndex + Swift.min(length, count)) }
        func suffix(_ length: Int) -> Data { slice(from: endIndex - Swift.min(length, count), to: endIndex) }
        func dropFirst(_ length: Int = 1) -> Data { suffix(Swift.max(count - length, 0)) }
        func dropLast(_ length: Int = 1) -> Data { prefix(Swift.max(count - length, 0)) }

        mutating func replaceSubrange(_ bounds: some RangeExpression, with bytes: some Sequence) {
            let range = (startIndex..<endIndex).covered(by: bounds)
            replace(from: range.lowerBound, to: range.upperBound, with: Data(bytes))
        }
        mutating func append(contentsOf bytes: some Sequence) {
            replace(from: endIndex, to: endIndex, with: Data(bytes))
        }
        mutating func append(_ other: Data) { append(contentsOf: other) }
        mutating func append(_ byte: UInt8) { append(contentsOf: [byte]) }
        static func + (first: Data, second: some Sequence) -> Data {
            var joined = first
            joined.append(contentsOf: second)
            return joined
        }
        """#
}

extension Data: NativeRepresentable {
    package static var nativeTypeName: String { "Data" }

    fileprivate func checkedRange(from start: Int, to end: Int) throws -> Range<Int> {
        guard startIndex <= start, start <= end, end <= endIndex else { throw Interruption.fatal("Index out of range") }
        return start..<end
    }
}

extension String.Encoding: NativeRepresentable {
    package static var nativeTypeName: String { "String.Encoding" }
}
