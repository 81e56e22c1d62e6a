import StoryboxSupport

/// A project's `storybox.json`. Each key is checked when it is asked for, so a mistake in one leaves the others usable.
package struct Configuration: Sendable {
    package static let fileName: String = "storybox.json"

    /// Nil if the project has no such file.
    private let document: DataDocument?

    fileprivate init(_ document: DataDocument?) {
        self.document = document
    }

    /// `"code"`: whether Swift source may be evaluated. Nil if it is not set.
    package func allowsCode() throws(Diagnostic) -> Bool? {
        switch document?.value["code"] {
        case nil: return nil
        case .bool(let isAllowed): return isAllowed
        default: throw .error(ConfigurationProblem.codeIsNoBool, at: location(of: "code"))
        }
    }

    /// `"variants"`: the names of the variants of stories that name none. Nil if it is not set.
    package func variantNames() throws(Diagnostic) -> [String]? {
        try strings("variants", else: .variantsAreNoList)
    }

    /// `"sources"`: more folders of Swift, as paths from the project's root.
    fileprivate func sourcePaths() throws(Diagnostic) -> [String] {
        try strings("sources", else: .sourcesAreNoList) ?? []
    }

    /// `"audit"`, as it is written. Only the audit knows its rules, so it does the checking.
    package var audit: DataValue? { document?.value["audit"] }

    /// Every key at every depth, even one that is written twice.
    package var keys: [WrittenKey] { document?.keys ?? [] }

    /// Where a key stands, given the keys around it and then its own: `location(of: "audit", "rules")`.
    package func location(of path: String...) -> SourceLocation {
        var found: Int?
        for name in path {
            guard let inner = keys.lastIndex(where: { $0.name == name && $0.parent == found }) else { break }
            found = inner
        }
        return found.map { keys[$0].location } ?? SourceLocation(file: Self.fileName)
    }

    private func strings(_ key: String, else problem: ConfigurationProblem) throws(Diagnostic) -> [String]? {
        guard let value = document?.value[key] else { return nil }
        guard let items = value.array, items.allSatisfy({ $0.string != nil }) else {
            throw .error(problem, at: location(of: key))
        }
        return items.compactMap(\.string)
    }
}

extension Project {
    var configurationFile: FilePath { root.appending(Configuration.fileName) }

    /// It throws if the file is not JSON.
    package func configuration() throws(Diagnostic) -> Configuration {
        guard fileSystem.kind(of: configurationFile) == .file else { return Configuration(nil) }
        return Configuration(try dataDocument(at: configurationFile))
    }

    /// The folders in which names are looked up besides the project's own, such as a dependency's checkout.
    package func sourceFolders() throws(Diagnostic) -> [FilePath] {
        let configuration = try configuration()
        let paths = try configuration.sourcePaths()
        if let missing = paths.first(where: { fileSystem.kind(of: root.appending($0)) != .folder }) {
            throw .error(ConfigurationProblem.noSuchFolder(missing), at: configuration.location(of: "sources"))
        }
        return paths.map(root.appending).withoutRepeats()
    }
}

private enum ConfigurationProblem: Problem {
    case codeIsNoBool, variantsAreNoList, sourcesAreNoList
    case noSuchFolder(String)

    var message: String {
        switch self {
        case .codeIsNoBool: "\"code\" must be true or false; until it is, no Swift is evaluated"
        case .variantsAreNoList: "variants must be a list of names"
        case .sourcesAreNoList: "\"sources\" must be a list of folders, such as [\"Vendor/DesignKit\"]"
        case .noSuchFolder(let path):
            "\"sources\" names '\(path.excerpt)', which is not a folder; give its path from the project's root"
        }
    }
}
