import StoryboxSupport

/// The build settings that change what a story shows. A file that cannot be read sets nothing: it is Xcode's to report.
extension Project {
    /// The language that the project was written in, which a locale without a translation falls back on.
    package func developmentLanguage(near folder: FilePath) -> String {
        settings.developmentLanguages.value(for: folder) {
            let inInfo = infoValue("CFBundleDevelopmentRegion", near: folder)
            // An `Info.plist` elsewhere may belong to another target, such as the tests.
            let isInTarget = infoFile(near: folder).map { folder.isInside($0.parent) } == true
            let ofTarget = packageLocalization(around: folder) ?? (isInTarget ? inInfo : nil)
            let named = ofTarget ?? xcodeSettings(near: folder)?.developmentRegion ?? inInfo
            // Xcode offers `Base` as the language of a project too.
            return named.flatMap { $0 == "Base" ? nil : LocaleTag.normalized($0) } ?? "en"
        }
    }

    /// The name of the colour set that is the app's default tint.
    func accentColorName(near folder: FilePath) -> String? {
        settings.accentColorNames.value(for: folder) {
            let xcode = xcodeSettings(near: folder)
            let named =
                infoValue("NSAccentColorName", near: folder) ?? xcode?.accentColorName
                ?? configuredValue(of: XcodeSettings.accentColorKey, near: folder)
            // A project that is generated when it is built, as by XcodeGen or Tuist, gets Xcode's default.
            return named ?? (xcode == nil ? "AccentColor" : nil)
        }
    }

    func xcodeSettings(near folder: FilePath) -> XcodeSettings? {
        guard let file = files(named: "project.pbxproj", near: folder).first else { return nil }
        return parsed.xcodeProjects.value(for: file) {
            (try? readPropertyList(at: file).value).map(XcodeSettings.init)
        }
    }

    private func infoFile(near folder: FilePath) -> FilePath? { files(named: "Info.plist", near: folder).first }

    /// A value of the nearest `Info.plist`. Nil for one such as `$(DEVELOPMENT_LANGUAGE)`, which a build fills in.
    private func infoValue(_ key: String, near folder: FilePath) -> String? {
        guard let file = infoFile(near: folder) else { return nil }
        guard let value = (try? dataValue(at: file))?[key]?.string, !value.contains("$") else { return nil }
        return value
    }

    /// The `defaultLocalization` of the package that a folder lies in.
    private func packageLocalization(around folder: FilePath) -> String? {
        let manifest = files(named: "Package.swift", near: folder).first { folder.isInside($0.parent) }
        guard let text = manifest.flatMap({ try? self.text(of: $0) }) else { return nil }
        return text.firstMatch(of: /defaultLocalization:\s*"(?<tag>[\w-]+)"/).map { String($0.tag) }
    }

    /// A setting from a line such as `KEY = value` in the nearest `.xcconfig` file that has one.
    private func configuredValue(of key: String, near folder: FilePath) -> String? {
        let configurations = files.filter { $0.fileExtension == "xcconfig" }.sorted(nearestTo: folder) { $0 }
        return configurations.firstResult { file in
            let lines = (try? text(of: file))?.split(whereSeparator: \.isNewline) ?? []
            let value = lines.firstResult { $0.trimmed.removingPrefix(key)?.trimmed.removingPrefix("=") }
            // A comment or a semicolon may follow the value.
            return value?.split(separator: /\/\/|;/, omittingEmptySubsequences: false).first?.trimmed
        }
    }
}

/// The settings that a project has looked up, by the folder that they were wanted for.
struct SettingCaches: Sendable {
    fileprivate let developmentLanguages = Cache<FilePath, String>()
    fileprivate let accentColorNames = Cache<FilePath, String?>()
}
