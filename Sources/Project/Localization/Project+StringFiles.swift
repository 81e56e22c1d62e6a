import StoryboxSupport

/// One language of one file: a place to look for a key.
struct StringSource: Sendable {
    let file: FilePath
    /// Nil for a file outside any `.lproj`, which serves every locale.
    let language: String?
    /// The language that its text is in. `Base` is in the one that the project was written in.
    let actualLanguage: String
    /// Whether that is not the language that was asked for.
    let isFallback: Bool
    /// Whether it is only the first by name, of translations none of which the reader or the project asked for.
    let isLastResort: Bool
}

/// The files of one table that belong to one folder.
struct StringFolder: Sendable {
    /// Compared in place of the files, of which there is one for each language.
    struct ID: Hashable {
        let table: String
        let folder: FilePath
    }

    let id: ID
    let files: [FilePath]
}

/// What a project has worked out from its files of strings.
struct StringCaches: Sendable {
    fileprivate struct LocalizedFolder: Hashable {
        let id: StringFolder.ID
        let locale: String
    }

    /// By the folder that a story is in.
    fileprivate let folders = Cache<StringFolder.ID, [StringFolder]>()
    fileprivate let sources = Cache<LocalizedFolder, [StringSource]>()
    fileprivate let keys = Cache<FilePath, NameIndex>()
}

extension Project {
    /// The files of a table, grouped by the folder that they belong to, nearest first.
    func stringFolders(table: String, near folder: FilePath) -> [StringFolder] {
        strings.folders.value(for: StringFolder.ID(table: table, folder: folder)) {
            // Within one language, this is the order in which the formats win.
            let found = ["xcstrings", "stringsdict", "strings"].flatMap { files(named: "\(table).\($0)", near: folder) }
            let groups = Dictionary(grouping: found, by: \.owningFolder).map { owner, files in
                StringFolder(id: StringFolder.ID(table: table, folder: owner), files: files)
            }
            return groups.sorted(nearestTo: folder) { $0.files[0] }
        }
    }

    /// Where to look among one folder's files, best language first. This opens a catalog, to learn its languages.
    func sources(in folder: StringFolder, locale: String) -> [StringSource] {
        strings.sources.value(for: StringCaches.LocalizedFolder(id: folder.id, locale: locale)) {
            var filesByLanguage: [String?: [FilePath]] = [:]
            for file in folder.files {
                let languages: [String?] = catalog(at: file).map { Array($0.languages) } ?? [file.language]
                for language in languages { filesByLanguage[language, default: []].append(file) }
            }
            let original =
                folder.files.firstResult(of: catalog)?.sourceLanguage ?? developmentLanguage(near: folder.id.folder)
            let languages = Set(filesByLanguage.keys.compactMap { $0 })
            let order: [String?] = [nil] + LocaleTag.searchOrder(for: locale, among: languages, source: original)
            return order.flatMap { language in
                let actualLanguage = language.flatMap { $0 == "Base" ? nil : $0 } ?? original
                let isFallback = !LocaleTag.canRead(actualLanguage, locale: locale)
                let isLastResort =
                    isFallback && ![original, "en"].contains { LocaleTag.canRead(actualLanguage, locale: $0) }
                return filesByLanguage[language, default: []].map {
                    StringSource(
                        file: $0, language: language, actualLanguage: actualLanguage, isFallback: isFallback,
                        isLastResort: isLastResort)
                }
            }
        }
    }

    /// Nil unless the file is a string catalog that can be read.
    func catalog(at file: FilePath) -> StringCatalog? {
        guard file.fileExtension == "xcstrings" else { return nil }
        return (try? stringFile(at: file)) as? StringCatalog
    }

    func stringFile(at file: FilePath) throws(Diagnostic) -> any StringFile {
        try parsed.stringFiles.valueOrError(for: file) { () throws(Diagnostic) in
            let name = file.relative(to: root)
            if file.fileExtension == "xcstrings" { return try StringCatalog(text(of: file), file: name) }
            return try StringTable(readPropertyList(at: file), file: name)
        }
    }

    /// Nil if the file cannot be read.
    func keys(of file: FilePath) -> NameIndex? {
        guard let table = try? stringFile(at: file) else { return nil }
        return strings.keys.value(for: file) { NameIndex(table.keys) }
    }
}
