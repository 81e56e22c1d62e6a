import StoryboxSystem

extension Project {
    /// Every locale that the project has strings for, English first.
    package var locales: [String] {
        let found = Set(files.compactMap(\.language).map(LocaleTag.normalized)).subtracting(["Base", "en"])
        return ["en"] + found.sorted()
    }

    /// The string for a key in one table, from the nearest file that has it, falling back as Apple's bundles do.
    package func string(_ key: String, table name: String, locale: String, near folder: FilePath) throws(Diagnostic)
        -> String?
    {
        for file in localizedFiles(named: "\(name).strings", locale: locale, near: folder) {
            if let string = try table(at: file)[key]?.string { return string }
        }
        return nil
    }

    package func stringKeys(table name: String, locale: String, near folder: FilePath) -> [String] {
        localizedFiles(named: "\(name).strings", locale: locale, near: folder).flatMap {
            Array(((try? table(at: $0))?.object ?? [:]).keys)
        }
    }

    /// The files of this name that serve a locale: nearest folder first, and within a folder best language first.
    package func localizedFiles(named name: String, locale: String, near folder: FilePath) -> [FilePath] {
        let found = files(named: name, near: folder)
        var seen: Set<FilePath> = []
        return found.map(\.owningFolder).filter { seen.insert($0).inserted }.flatMap { owner in
            LocaleTag.choose(from: found.filter { $0.owningFolder == owner }, for: locale)
        }
    }
}

package enum LocaleTag {
    /// `pt_BR` as `pt-BR`.
    package static func normalized(_ tag: String) -> String { String(tag.map { $0 == "_" ? "-" : $0 }) }

    /// `de-CH`, `de`, then the development language.
    package static func fallbacks(for locale: String) -> [String] {
        let parts = normalized(locale).lowercased().split(separator: "-")
        return parts.indices.reversed().map { parts[...$0].joined(separator: "-") } + ["base", "en"]
    }

    /// Those of one folder's versions of a file that serve a locale, best first. One outside any `.lproj` always wins.
    package static func choose(from versions: [FilePath], for locale: String) -> [FilePath] {
        let order = [nil] + fallbacks(for: locale)
        let chosen = order.flatMap { language in
            versions.filter { $0.language.map { normalized($0).lowercased() } == language }
        }
        // A project that was written in another language has neither Base nor English.
        return chosen.isEmpty ? Array(versions.prefix(1)) : chosen
    }
}
