import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// What `"audit"` in `storybox.json` says. A setting with a mistake is listed in `errors`, and has no effect.
package struct AuditSettings: Sendable {
    /// What a team makes of a rule's findings.
    enum Level: String, CaseIterable, Sendable {
        case error, note, off
    }

    private enum Key: String, CaseIterable {
        case rules, exclude
    }

    package private(set) var errors: [Diagnostic] = []
    /// Why `storybox.json` cannot be read, if it does not mention the audit. That alone must not fail one.
    package private(set) var unrelatedFault: Diagnostic?
    private(set) var levels: [AuditRule: Level] = [:]
    private var excludedPaths: [PathPattern] = []
    private var exclusionsLocation = SourceLocation(file: Configuration.fileName)

    package init(of project: Project) {
        do {
            try read(project.configuration())
        } catch {
            let text = try? project.text(of: project.root.appending(Configuration.fileName))
            if text?.contains("audit") == true {
                errors.append(error)
            } else {
                unrelatedFault = error
            }
        }
    }

    /// - Parameter file: Its path from the project's root.
    package func excludes(_ file: String) -> Bool {
        excludedPaths.contains { $0.covers(file) }
    }

    /// What is probably misspelt, or otherwise has no effect.
    package func warnings(in project: Project) -> [Diagnostic] {
        Self.idleKeys(among: (try? project.configuration())?.keys ?? []) + unusedExclusions(in: project)
    }

    private static func idleKeys(among keys: [WrittenKey]) -> [Diagnostic] {
        func isInAudit(_ key: WrittenKey) -> Bool {
            sequence(first: key) { $0.parent.map { keys[$0] } }.contains { $0.parent == nil && $0.name == "audit" }
        }
        var seen: [Int?: Set<String>] = [:]
        return keys.compactMap { key in
            if isInAudit(key) {
                let isRepeat = !seen[key.parent, default: []].insert(key.name).inserted
                return isRepeat ? .warning(SettingsProblem.repeatedKey(key.name), at: key.location) : nil
            }
            guard key.parent == nil, key.name.lowercased().nearest(in: ["audit"]) != nil else { return nil }
            return .warning(SettingsProblem.misspeltSection(key.name), at: key.location)
        }
    }

    private func unusedExclusions(in project: Project) -> [Diagnostic] {
        guard !excludedPaths.isEmpty else { return [] }
        let files = project.files.map { $0.relative(to: project.root) }
        return excludedPaths.compactMap { path in
            // A folder such as `Pods` is not among the project's files, but its views can still appear in stories.
            let exists = project.fileSystem.kind(of: project.root.appending(path.text)) != nil
            guard !exists, !files.contains(where: path.covers) else { return nil }
            let nearest = path.text.nearest(in: Set(files.flatMap(PathPattern.levels)))
            return .warning(SettingsProblem.excludesNothing(path.text, nearest: nearest), at: exclusionsLocation)
        }
    }

    private mutating func read(_ configuration: Configuration) throws(Diagnostic) {
        guard let section = configuration.audit else { return }
        guard let members = section.object else {
            throw .error(SettingsProblem.auditIsNoObject, at: configuration.location(of: "audit"))
        }
        for (name, value) in members {
            let location = configuration.location(of: "audit", name)
            switch Key(rawValue: name) {
            case .rules:
                readRules(value, of: configuration)
            case .exclude:
                readExclusions(value, at: location)
            case nil:
                let nearest = name.nearest(in: Key.allCases.map(\.rawValue))
                errors.append(.error(SettingsProblem.unknownKey(name, nearest: nearest), at: location))
            }
        }
        errors.sort { ($0.location.line, $0.location.column) < ($1.location.line, $1.location.column) }
    }

    private mutating func readRules(_ value: DataValue, of configuration: Configuration) {
        guard let members = value.object else {
            errors.append(.error(SettingsProblem.rulesAreNoObject, at: configuration.location(of: "audit", "rules")))
            return
        }
        for (name, level) in members {
            let location = configuration.location(of: "audit", "rules", name)
            do throws(Diagnostic) {
                let rule = try AuditRule(written: name, for: "rule", at: location)
                guard let word = level.scalarText else {
                    throw .error(SettingsProblem.levelIsNoWord(rule), at: location)
                }
                levels[rule] = try Level(written: word, for: "severity", at: location)
            } catch {
                errors.append(error)
            }
        }
    }

    private mutating func readExclusions(_ value: DataValue, at location: SourceLocation) {
        let paths = value.array?.compactMap(\.string).compactMap(PathPattern.init)
        guard let paths, paths.count == value.array?.count else {
            errors.append(.error(SettingsProblem.exclusionsAreNoList, at: location))
            return
        }
        excludedPaths = paths
        exclusionsLocation = location
    }
}

private enum SettingsProblem: Problem {
    case auditIsNoObject, rulesAreNoObject, exclusionsAreNoList
    case unknownKey(String, nearest: String?)
    case levelIsNoWord(AuditRule)
    case repeatedKey(String)
    case misspeltSection(String)
    case excludesNothing(String, nearest: String?)

    var message: String {
        switch self {
        case .auditIsNoObject:
            #""audit" must be an object with "rules" or "exclude""#
        case .rulesAreNoObject:
            #""rules" must give rules their severities, such as {"fixed-font": "note"}"#
        case .exclusionsAreNoList:
            #""exclude" must be a list of paths within the project, such as ["Vendor", "*/Debug*.xib"]"#
        case .unknownKey(let key, nil):
            "\"audit\" has no key '\(key.excerpt)'; use rules, exclude"
        case .unknownKey(let key, let nearest):
            "\"audit\" has no key '\(key.excerpt)'\(nearest.asSuggestion)"
        case .levelIsNoWord(let rule):
            "the severity of '\(rule.rawValue)' must be \"error\", \"note\" or \"off\""
        case .repeatedKey(let key):
            "'\(key.excerpt)' is set twice, and only one of them counts"
        case .misspeltSection(let key):
            "'\(key.excerpt)' is ignored; did you mean 'audit'?"
        case .excludesNothing(let path, let nearest):
            "\"exclude\" names '\(path.excerpt)', which matches no file from the project's root\(nearest.asSuggestion)"
        }
    }
}
