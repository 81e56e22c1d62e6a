import StoryboxSupport

/// One view in words and numbers, such as `UILabel id="hi" width=88 text="Hello"`.
///
/// A scene's records hold all that can be seen or heard of it. They are what a snapshot stores and a diff compares.
package struct ViewRecord: Sendable {
    package struct Field: Sendable {
        package let name: String
        /// One word, or a JSON string.
        package let value: String

        package init(_ name: String, _ value: String) {
            self.name = name
            self.value = value
        }
    }

    /// Nobody sees or hears this field. It only names the view, so a change to it is no difference.
    package static let idField: String = "id"
    /// The first record has these for the whole scene.
    static let sceneFields: [String] = ["screen", "backdrop", FrameFields.direction]
    /// The kind of a view that another adds to itself, as a button does its title.
    static let partKind: String = "part"
    private static let longestLabel = 32

    /// How many views lie around it.
    package var depth: Int
    package let kind: String
    package var fields: [Field] = []
    /// Where its view is in the scene. A stored record has none.
    package var path: String?

    init(depth: Int, kind: String, path: String?) {
        self.depth = depth
        self.kind = kind
        self.path = path
    }

    package subscript(name: String) -> String? {
        get { fields.first { $0.name == name }?.value }
        set {
            fields.removeAll { $0.name == name }
            add(name, newValue)
        }
    }

    /// Adds nothing for nil.
    mutating func add(_ name: String, _ value: String?) {
        if let value { fields.append(Field(name, value)) }
    }

    /// What tells it from others of its kind, as a JSON string: its id, or else the start of its text.
    package var label: String? {
        guard let whole = self[Self.idField] ?? self["text"] else { return nil }
        guard whole.utf8.count > Self.longestLabel, let text = (try? DataValue(json: whole))?.string else {
            return whole
        }
        return text.count > Self.longestLabel ? (text.prefix(Self.longestLabel - 1) + "…").quoted : whole
    }

    /// The names of the fields that only one of the two has, or that have other values.
    package func namesOfFields(differingFrom other: ViewRecord) -> [String] {
        let changed = fields.filter { other[$0.name] != $0.value }
        let lost = other.fields.filter { self[$0.name] == nil }
        return (changed + lost).map(\.name)
    }

    /// Those of them that make a difference to see or hear.
    func differences(from other: ViewRecord) -> [String] {
        namesOfFields(differingFrom: other).filter { name in
            name != Self.idField && self[name]?.withPlainFormatSpaces != other[name]?.withPlainFormatSpaces
        }
    }
}

extension ViewRecord {
    /// Reads a line, whatever is in it. A word with no `=` becomes a field with no name.
    package init(line: some StringProtocol) {
        let indentation = line.utf8.prefix { $0 == UInt8(ascii: " ") }.count
        let words = Self.words(in: Array(line.utf8.dropFirst(indentation)))
        self.init(depth: indentation / 2, kind: String(decoding: words.first ?? [], as: UTF8.self), path: nil)
        fields = words.dropFirst().map { word in
            let name = word.prefix { $0 != UInt8(ascii: "=") && $0 != UInt8(ascii: "\"") }
            guard word.dropFirst(name.count).first == UInt8(ascii: "=") else {
                return Field("", String(decoding: word, as: UTF8.self))
            }
            let value = word.dropFirst(name.count + 1)
            return Field(String(decoding: name, as: UTF8.self), String(decoding: value, as: UTF8.self))
        }
    }

    /// Indented by its depth.
    package var line: String {
        fields.reduce(into: String(repeating: "  ", count: depth) + kind) { line, field in
            line += " \(field.name)=\(field.value)"
        }
    }

    /// Splits at each space that is outside quotes.
    private static func words(in bytes: [UInt8]) -> [ArraySlice<UInt8>] {
        var isQuoted = false
        var isEscaped = false
        return bytes.split { byte in
            if byte == UInt8(ascii: "\""), !isEscaped { isQuoted.toggle() }
            isEscaped = byte == UInt8(ascii: "\\") && !isEscaped
            return byte == UInt8(ascii: " ") && !isQuoted
        }
    }
}

extension [ViewRecord] {
    /// Whether nobody could see or hear a difference between the two scenes.
    package func matches(_ other: [ViewRecord]) -> Bool {
        elementsEqual(other) { $0.depth == $1.depth && $0.kind == $1.kind && $0.differences(from: $1).isEmpty }
    }
}

extension StringProtocol {
    /// As a JSON string, which stays one word on one line.
    package var quoted: String { JSONOutput.string(String(self)).text }
}
