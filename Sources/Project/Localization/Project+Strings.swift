import StoryboxDesign
import StoryboxSupport

/// A string that has been looked up, with its arguments in place.
package struct LocalizedString: Sendable {
    package let text: String
    /// Whether the locale has no translation of its own.
    package let isFallback: Bool
    /// Whether it is in a language that neither the locale nor the project asked for.
    package let isLastResort: Bool
}

/// Why a key has no string.
package enum StringAbsence: Sendable {
    /// Its entry, or a file that may hold it, has a fault. Looking it up has reported that.
    case broken
    case unknown(nearest: String?)
}

extension Project {
    /// English, every other locale that the project has strings for, and the pseudo-locales. This opens every string
    /// catalog, so ask only when the user does.
    package var locales: [String] {
        let languages = files.compactMap(\.language) + files.compactMap(catalog).flatMap(\.languages)
        let pseudo = PseudoLocale.allCases.map(\.rawValue)
        // Neither `Base` nor `mul`, where Xcode keeps a storyboard's catalog, is a language.
        let others = Set(languages.map(LocaleTag.normalized)).subtracting(["Base", "mul", "en"] + pseudo)
        return ["en"] + others.sorted() + pseudo
    }

    /// The string for a key, from the nearest folder that has it and in the best language there.
    ///
    /// Nil if no table has the key. Problems in the files that were consulted are appended to `diagnostics`.
    package func localized(
        _ key: String, arguments: [FormatArgument] = [], table: String = "Localizable", traits: Traits,
        near folder: FilePath, diagnostics: inout [Diagnostic]
    ) -> LocalizedString? {
        for owner in stringFolders(table: table, near: folder) {
            for source in sources(in: owner, locale: traits.locale) {
                do {
                    let file = try stringFile(at: source.file)
                    diagnostics += file.diagnostics
                    guard let entry = file.entry(for: key, language: source.language) else { continue }
                    switch entry.written(from: source, arguments: arguments, traits: traits) {
                    case .success(let string):
                        return string
                    case .failure(let problem):
                        let place = location(of: source.file, line: file.line(of: key))
                        diagnostics.append(.warning(StringProblem.entry(key: key, problem), at: place))
                    }
                } catch {
                    diagnostics.append(error)
                }
            }
        }
        return nil
    }

    package func hasStringTable(_ table: String) -> Bool { !stringFolders(table: table, near: root).isEmpty }

    /// The keys of a table that serve a locale.
    package func stringKeys(table: String, locale: String, near folder: FilePath) -> [String] {
        stringFiles(tables: [table], locale: locale, near: folder).flatMap { (try? stringFile(at: $0))?.keys ?? [] }
    }

    private func stringFiles(tables: [String], locale: String, near folder: FilePath) -> Set<FilePath> {
        let owners = tables.flatMap { stringFolders(table: $0, near: folder) }
        return Set(owners.flatMap { sources(in: $0, locale: locale) }.map(\.file))
    }

    /// Why `localized` found no string for a key in any of these tables.
    package func absence(ofString key: String, tables: [String], locale: String, near folder: FilePath) -> StringAbsence
    {
        var candidates: Set<String> = []
        for file in stringFiles(tables: tables, locale: locale, near: folder) {
            guard let keys = keys(of: file) else { return .broken }
            if keys.contains(key) { return .broken }
            candidates.formUnion(keys.candidates(for: key))
        }
        return .unknown(nearest: key.nearest(in: candidates))
    }

    /// The files of this name that serve a locale: nearest folder first, and within a folder best language first.
    package func localizedFiles(named name: String, locale: String, near folder: FilePath) -> [FilePath] {
        let found = files(named: name, near: folder)
        return found.map(\.owningFolder).withoutRepeats().flatMap { owner in
            versions(among: found.filter { $0.owningFolder == owner }, for: locale)
        }
    }

    /// Those of one folder's versions of a file that serve a locale, best first.
    package func versions(among files: [FilePath], for locale: String) -> [FilePath] {
        guard files.count > 1 else { return files }
        return LocaleTag.choose(from: files, for: locale, source: developmentLanguage(near: files[0].owningFolder))
    }
}

extension StringEntry {
    fileprivate func written(from source: StringSource, arguments: [FormatArgument], traits: Traits)
        -> Result<LocalizedString, EntryProblem>
    {
        message.flatMap { message in
            let language = source.language == nil ? traits.locale : LocaleTag.normalized(source.actualLanguage)
            let writer = MessageWriter(message, language: language, arguments: arguments, traits: traits)
            if let problem = writer.problem { return .failure(problem) }
            let isFallback = source.isFallback && needsTranslation && PseudoLocale(named: traits.locale) == nil
            return .success(
                LocalizedString(text: writer.text, isFallback: isFallback, isLastResort: source.isLastResort))
        }
    }
}
