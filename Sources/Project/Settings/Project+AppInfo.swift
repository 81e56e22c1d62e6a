import StoryboxSupport

extension Project {
    /// The build settings that Xcode adds to an `Info.plist`, by their keys there.
    private static let generatedKeys = [
        "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleName": "PRODUCT_NAME",
        "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
    ]

    /// The `Info.plist` of a debug build of the nearest Xcode project's app, or nil if there is no such app.
    /// A value that only a build could work out is null.
    package func appInfo(near folder: FilePath) -> [String: DataValue]? {
        let configurations = xcodeSettings(near: folder)?.debugConfigurations ?? []
        guard !configurations.isEmpty else { return nil }
        var settings = BuildSettings()
        for configuration in configurations {
            if let path = configuration.baseFile { readConfiguration(at: path, near: folder, into: &settings) }
            for (name, value) in configuration.settings { settings.set(name, to: value) }
        }
        var info = Self.generatedKeys.mapValues { DataValue.string("$(\($0))") }
        let path = settings.expanding("$(INFOPLIST_FILE)") ?? ""
        let file = files(named: FilePath(path).name, near: folder).first { $0.description.hasSuffix(path) }
        info.merge(file.flatMap { try? dataValue(at: $0).object } ?? [:]) { _, written in written }
        for name in settings.names {
            if let key = name.removingPrefix("INFOPLIST_KEY_") { info[key] = .string("$(\(name))") }
        }
        return info.mapValues { value in
            guard let text = value.string, text.contains("$") else { return value }
            return settings.expanding(text).map(DataValue.string) ?? .null
        }
    }

    /// Reads an `.xcconfig` file and those that it includes, each once.
    private func readConfiguration(at path: String, near folder: FilePath, into settings: inout BuildSettings) {
        var lines = ["#include \"\(path)\""][...]
        var included: Set<String> = []
        while let line = lines.popFirst() {
            if let match = line.firstMatch(of: /^#include\??\s*"(?:.*\/)?(?<name>[^"]+)"/) {
                guard included.insert(String(match.name)).inserted else { continue }
                let text = files(named: String(match.name), near: folder).first.flatMap { try? self.text(of: $0) }
                lines = (text?.split(whereSeparator: \.isNewline).map(\.trimmed) ?? []) + lines
            } else if let match = line.wholeMatch(of: /(?<name>\w+)\s*=\s*(?<value>.*?)\s*;?\s*(?:\/\/.*)?/) {
                settings.set(String(match.name), to: String(match.value))
            }
        }
    }
}

/// Build settings, whose values may name one another as `$(NAME)` or `${NAME}`.
private struct BuildSettings {
    /// Settings that name one another in a circle would be expanded without end.
    private static let mostReferences = 64
    private static let longestValue = 4096

    private var values: [String: String] = [:]

    var names: [String] { Array(values.keys) }

    mutating func set(_ name: String, to value: String) {
        let whole = value.replacing("$(inherited)", with: values[name] ?? "", maxReplacements: 1)
        values[name] = String(whole.prefix(Self.longestValue))
    }

    /// As in Xcode, a setting that nothing gives is empty. Nil if that leaves nothing.
    func expanding(_ text: String) -> String? {
        var text = text
        for _ in 0..<Self.mostReferences {
            guard let match = text.firstMatch(of: /\$[({](?<name>\w*)(?::[\w:=]+)?[)}]/) else {
                return text.isEmpty ? nil : text
            }
            text.replaceSubrange(match.range, with: values[String(match.name)] ?? "")
        }
        return nil
    }
}
