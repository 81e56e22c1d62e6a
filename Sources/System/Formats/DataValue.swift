import FoundationEssentials

/// The contents of a JSON file or a property list.
package enum DataValue: Hashable, Sendable {
    case null
    case bool(Bool)
    case number(Double)
    case string(String)
    case array([DataValue])
    case object([String: DataValue])

    /// Reads JSON, with comments, trailing commas and the rest of JSON5.
    package init(json text: String) throws(DataProblem) {
        let decoder = JSONDecoder()
        decoder.allowsJSON5 = true
        self = try Self.decoding("JSON") { try decoder.decode(DataValue.self, from: Data(text.utf8)) }
    }

    /// Reads a property list in any of its three forms, or a `.strings` file.
    package init(propertyList bytes: [UInt8]) throws(DataProblem) {
        let text = bytes.starts(with: "bplist".utf8) ? nil : try? String(fileBytes: bytes).trimmed
        guard text != "" else {
            self = .object([:])
            return
        }
        let data = text.map { Data(Self.withoutDeclaration($0).utf8) } ?? Data(bytes)
        self = try Self.decoding("property list") { try PropertyListDecoder().decode(DataValue.self, from: data) }
    }

    package subscript(key: String) -> DataValue? { object?[key] }

    package var object: [String: DataValue]? { if case .object(let members) = self { members } else { nil } }
    package var array: [DataValue]? { if case .array(let items) = self { items } else { nil } }
    package var string: String? { if case .string(let text) = self { text } else { nil } }
    package var number: Double? { if case .number(let number) = self { number } else { nil } }

    /// A string, number or truth value as markup would spell it.
    package var scalarText: String? {
        switch self {
        case .string(let text): text
        case .bool(let truth): String(truth)
        case .number(let number): Int(exactly: number).map(String.init) ?? String(number)
        case .null, .array, .object: nil
        }
    }

    /// The text is UTF-8 by now, whatever its declaration says.
    private static func withoutDeclaration(_ text: String) -> Substring {
        text.hasPrefix("<?xml") ? text.drop { $0 != ">" }.dropFirst() : text[...]
    }

    private static func decoding(_ format: String, with decode: () throws -> DataValue) throws(DataProblem) -> DataValue
    {
        do {
            return try decode()
        } catch DecodingError.dataCorrupted(let context) {
            let cause = (context.underlyingError as? CocoaError)?.userInfo["NSDebugDescription"] as? String
            throw DataProblem(format: format, reason: cause ?? context.debugDescription)
        } catch {
            throw DataProblem(format: format, reason: "\(error)")
        }
    }
}

extension DataValue: Decodable {
    private struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    package init(from decoder: any Decoder) throws {
        if let members = try? decoder.container(keyedBy: Key.self) {
            let pairs = try members.allKeys.map { ($0.stringValue, try members.decode(DataValue.self, forKey: $0)) }
            self = .object(Dictionary(pairs) { _, last in last })
            return
        }
        let value = try decoder.singleValueContainer()
        if let text = try? value.decode(String.self) {
            self = .string(text)
        } else if let truth = try? value.decode(Bool.self) {
            self = .bool(truth)
        } else if let number = try? value.decode(Double.self) {
            self = .number(number)
        } else {
            self = (try? value.decode([DataValue].self)).map(DataValue.array) ?? .null
        }
    }
}

package struct DataProblem: Problem {
    let format: String
    let reason: String

    package var message: String { "malformed \(format): \(reason)" }

    /// The line that Foundation's explanation names, if it names one.
    package var line: Int? {
        let words = reason.split { !$0.isLetter && !$0.isNumber }
        return zip(words, words.dropFirst()).firstResult { $0 == "line" ? Int($1) : nil }
    }
}
