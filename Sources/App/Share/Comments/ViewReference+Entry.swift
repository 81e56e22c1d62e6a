import StoryboxBrowser
import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// How a line of a comments file says which view it is about. What is empty is left out.
extension ViewReference {
    var members: [(name: String, value: JSONOutput?)] {
        let traits = TraitName.allCases.compactMap { name in state.traits.spelling(of: name).map { (name.rawValue, $0) }
        }
        return [
            ("view", .string(name)),
            ("story", .string(state.storyID)),
            ("source", source.map { .string("\($0.file):\($0.line)") }),
            ("traits", Self.object(traits)),
            ("args", Self.object(state.args.sorted(by: <).map { ($0.key, $0.value) })),
            ("variants", state.showsVariants ? .bool(true) : nil),
            ("steps", state.steps.isEmpty ? nil : .array(state.steps.map(Self.words))),
            ("path", .string(path)),
        ]
    }

    init(entry: DataValue) throws(CommentLineProblem) {
        var state = SavedState(storyID: try entry.text("story").composed)
        for (name, value) in try Self.texts(in: entry, under: "traits") {
            guard let trait = TraitName(rawValue: name) else { throw .wrongValue("traits", name) }
            do { try state.traits.set(trait, to: value) } catch { throw .trait(error) }
        }
        state.args = try Self.texts(in: entry, under: "args")
        state.showsVariants = entry["variants"] == .bool(true)
        for step in entry["steps"]?.array ?? [] {
            let words = step.array?.compactMap(\.scalarText) ?? []
            guard let kind = words.first.flatMap(ReplayStep.Kind.init) else {
                throw .wrongValue("steps", words.first ?? "")
            }
            let rest = words.dropFirst()
            state.steps.append(
                ReplayStep(
                    kind, target: rest.first ?? "", value: rest.dropFirst().first ?? "",
                    controlName: rest.dropFirst(2).first ?? ""))
        }
        self.init(
            state: state, path: try entry.text("path"), name: try entry.text("view").asPlainLine,
            source: entry["source"]?.string.flatMap(Self.location))
        guard isWithinLimits else { throw .tooLong }
    }

    private static func object(_ members: [(name: String, value: String)]) -> JSONOutput? {
        members.isEmpty ? nil : .object(members.map { ($0.name, .string($0.value)) })
    }

    /// Such as `["type", "root/#name", "Ada"]`.
    private static func words(of step: ReplayStep) -> JSONOutput {
        var words = [step.kind.rawValue, step.target, step.value, step.controlName]
        while words.last == "" { words.removeLast() }
        return .array(words.map(JSONOutput.string))
    }

    private static func texts(in entry: DataValue, under name: String) throws(CommentLineProblem) -> [String: String] {
        guard let value = entry[name], value != .null else { return [:] }
        guard let members = value.object else { throw .wrongValue(name, value.scalarText ?? "[…]") }
        return members.compactMapValues(\.scalarText)
    }

    /// Reads `Sources/Card.swift:12`. An editor may be sent there, so a place outside the project is left out.
    private static func location(_ text: String) -> SourceLocation? {
        guard let colon = text.lastIndex(of: ":"), let line = Int(text[colon...].dropFirst()), line > 0 else {
            return nil
        }
        let file = String(text[..<colon])
        let levels = file.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
        let leadsOut = levels.contains { $0.isEmpty || $0.elementsEqual("..".utf8) }
        return leadsOut ? nil : SourceLocation(file: file, line: line)
    }
}

extension TraitOverrides {
    /// What `set(_:to:)` would take. Nil if the trait has not been chosen.
    fileprivate func spelling(of trait: TraitName) -> String? {
        switch trait {
        case .appearance: appearance?.rawValue
        case .direction: direction?.rawValue
        case .size: textSize?.rawValue
        case .device: device?.name
        case .orientation: orientation?.rawValue
        case .locale: locale
        case .theme: theme
        case .ios: iOS.map(String.init)
        }
    }
}
