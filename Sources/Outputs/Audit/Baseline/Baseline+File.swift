import StoryboxStory
import StoryboxSupport

/// A baseline as JSON, with a line for each entry so that git can compare and merge it.
///
///     {
///       "storybox-audit-baseline": 1,
///       "findings": {
///         "App/Cart.xib": [
///           {"rule":"truncated","name":"“Pay”","id":"a1B-c2-D3e","when":"in larger text"}
///         ]
///       }
///     }
extension Baseline {
    static let versionKey: String = "storybox-audit-baseline"
    static let version: Int = 1

    package var text: String {
        let entriesByFile = Dictionary(grouping: entries, by: \.file)
        let files = entriesByFile.sorted { $0.key < $1.key }.map { file, entries in
            let lines = entries.map { "      " + $0.json.text }.joined(separator: ",\n")
            return "    \(JSONOutput.string(file).text): [\n\(lines)\n    ]"
        }
        var members = ["  \"\(Self.versionKey)\": \(Self.version)"]
        if let selection { members.append("  \"selection\": \(JSONOutput.string(selection).text)") }
        let findings = files.isEmpty ? "{}" : "{\n\(files.joined(separator: ",\n"))\n  }"
        members.append("  \"findings\": \(findings)")
        return "{\n\(members.joined(separator: ",\n"))\n}\n"
    }

    /// - Parameter file: What messages call it.
    package init(text: String, file: String) throws(BaselineFault) {
        let top = SourceLocation(file: file)
        let mention = text.firstMatch(
            of: /^\s*\{.*?"storybox-audit-baseline"\s*:\s*(?<version>\d+)?/.dotMatchesNewlines())
        // The version is read first, since a later format may not even be JSON that this release can read.
        if let version = mention?.version.flatMap({ Int($0) }), version > Self.version {
            throw BaselineFault(.newer(version), at: top)
        }
        let document: DataDocument
        do {
            document = try DataDocument(json: text, file: file)
        } catch {
            guard mention != nil else { throw BaselineFault(.foreign, at: top) }
            let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            if let conflict = lines.firstIndex(where: { $0.hasPrefix("<<<<<<<") }) {
                let location = SourceLocation(file: file, line: conflict + 1)
                throw BaselineFault(.damaged("it has a conflict from a merge"), at: location)
            }
            throw BaselineFault(.damaged(error.message), at: error.location)
        }
        try self.init(document, top: top)
    }

    private init(_ document: DataDocument, top: SourceLocation) throws(BaselineFault) {
        func location(ofTopKey name: String) -> SourceLocation {
            document.keys.last { $0.name == name && $0.parent == nil }?.location ?? top
        }
        guard let version = document.value[Self.versionKey] else { throw BaselineFault(.foreign, at: top) }
        guard version == .number(Double(Self.version)) else {
            throw BaselineFault(
                .damaged("its version must be \(Self.version)"), at: location(ofTopKey: Self.versionKey))
        }
        guard let files = document.value["findings"]?.object else {
            throw BaselineFault(.damaged("\"findings\" must be an object"), at: location(ofTopKey: "findings"))
        }
        let findingsKey = document.keys.lastIndex { $0.name == "findings" && $0.parent == nil }
        var entries: [BaselineEntry] = []
        var seen: Set<String> = []
        for key in document.keys where key.parent == findingsKey {
            // Two branches can each add a file, and JSON would keep only the last of them.
            guard seen.insert(key.name).inserted else {
                throw BaselineFault(.damaged("it lists '\(key.name.excerpt)' twice"), at: key.location)
            }
            guard let items = files[key.name]?.array else {
                throw BaselineFault(.damaged("the findings of a file must be a list"), at: key.location)
            }
            for (index, item) in items.enumerated() {
                entries.append(try BaselineEntry(item, number: index + 1, under: key))
            }
        }
        self.init(selection: document.value["selection"]?.string, entries: entries)
    }
}

extension BaselineEntry {
    fileprivate var json: JSONOutput {
        .object([
            ("rule", .string(rule.rawValue)), ("name", .string(name)), ("id", id.map(JSONOutput.string)),
            ("also", otherNames.isEmpty ? nil : .array(otherNames.map(JSONOutput.string))),
            ("when", condition == .ownTraits ? nil : .string(condition.rawValue)),
            ("minor", isMinor ? .bool(true) : nil), ("doubtful", isInDoubt ? .bool(true) : nil),
        ])
    }

    fileprivate init(_ value: DataValue, number: Int, under file: WrittenKey) throws(BaselineFault) {
        func fault(_ problem: String) -> BaselineFault {
            BaselineFault(.damaged("in entry \(number) of this list, \(problem)"), at: file.location)
        }
        guard let rule = value["rule"]?.string, let name = value["name"]?.string else {
            throw fault("\"rule\" and \"name\" must be text")
        }
        do {
            let when = value["when"]?.scalarText ?? Condition.ownTraits.rawValue
            self.init(
                file: file.name, rule: try AuditRule(written: rule, for: "rule", at: file.location), name: name,
                otherNames: value["also"]?.array?.compactMap(\.string) ?? [],
                id: value["id"]?.scalarText, condition: try Condition(written: when, for: "when", at: file.location),
                isMinor: value["minor"] == .bool(true), isInDoubt: value["doubtful"] == .bool(true))
        } catch {
            throw fault(error.message)
        }
    }
}
