import StoryboxEvaluator

// These take no longer than Swift's own, whereas those of any collection first list all its elements.
extension Strings {
    static var index: NativeDeclaration {
        NativeDeclaration("struct Index: Comparable, Hashable") {
            [
                NativeMember("init(utf16Offset offset: Int, in text: String)") { call in
                    let text: String = try call.argument(1)
                    return String.Index(utf16Offset: min(try call.count(0), text.utf16.count), in: text).nativeValue
                },
                NativeMember("func utf16Offset(in text: String) -> Int") { call in
                    let text: String = try call.argument(0)
                    return .int(try text[...].checked(call.receiver()).utf16Offset(in: text))
                },
            ]
        }
    }

    static var indexing: [NativeMember] {
        [
            NativeMember("var startIndex: Index") { try $0.text().startIndex.nativeValue },
            NativeMember("var endIndex: Index") { try $0.text().endIndex.nativeValue },
            NativeMember("var indices: [Index]") { call in
                try call.interpreter.budget.reserve(call.text().utf8.count)
                return Value(array: try call.text().indices.map(\.nativeValue))
            },
            NativeMember("subscript(position: Index) -> Character") { call in
                let text = try call.text()
                guard let character = text[try text.checked(call.argument(0))...].first else { throw outOfBounds }
                return .character(character)
            },
            NativeMember("func index(_ index: Index, offsetBy distance: Int) -> Index") { call in
                let text = try call.text()
                let distance: Int = try call.argument(1)
                let limit = distance < 0 ? text.startIndex : text.endIndex
                guard let index = text.index(try text.checked(call.argument(0)), offsetBy: distance, limitedBy: limit)
                else { throw outOfBounds }
                return index.nativeValue
            },
            NativeMember("func distance(from start: Index, to end: Index) -> Int") { call in
                let text = try call.text()
                return .int(try text.distance(from: text.checked(call.argument(0)), to: text.checked(call.argument(1))))
            },
        ]
    }

    static var slicing: [NativeMember] {
        func member(_ head: String, _ slice: @escaping (Substring, Int) -> Substring) -> NativeMember {
            NativeMember("func \(head) -> Substring") { try slice($0.text(), $0.count(0)).nativeValue }
        }

        return [
            member("prefix(_ maxLength: Int)") { $0.prefix($1) },
            member("suffix(_ maxLength: Int)") { $0.suffix(min($1, $0.utf8.count)) },
            member("dropFirst(_ count: Int = 1)") { $0.dropFirst($1) },
            member("dropLast(_ count: Int = 1)") { $0.dropLast(min($1, $0.utf8.count)) },
            NativeMember("func prefix(while predicate: (Character) throws -> Bool) -> Substring") { call in
                try call.text().prefix { try call.test(0, .character($0)) }.nativeValue
            },
            NativeMember("func drop(while predicate: (Character) throws -> Bool) -> Substring") { call in
                try call.text().drop { try call.test(0, .character($0)) }.nativeValue
            },
        ]
    }

    fileprivate static var outOfBounds: Interruption { .fatal("String index is out of bounds") }
}

extension String.Index: NativeRepresentable {
    package static var nativeTypeName: String { "String.Index" }
}

extension Substring {
    /// An index that is safe to use, although it may have come from another string.
    func checked(_ index: Index) throws -> Index {
        guard index >= startIndex, index <= endIndex else { throw Strings.outOfBounds }
        guard let native = index.samePosition(in: base.unicodeScalars) else { throw Strings.outOfBounds }
        return native
    }
}
