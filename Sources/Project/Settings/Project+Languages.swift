import StoryboxSupport

/// Which languages an app ships in. A repository often has more: an extension's, a library's, or some that were given up.
extension Project {
    /// The languages that the module around a folder has files for.
    package func moduleLanguages(near folder: FilePath) -> Set<String> {
        languagesOfBest { module in zip(module.folder.components, folder.components).prefix(while: ==).count }
    }

    /// The languages in which people can see the views of a folder: those of its module and of the app's main one,
    /// unless the Xcode project around it leaves them out.
    package func appLanguages(near folder: FilePath) -> Set<String> {
        var languages = moduleLanguages(near: folder).union(languagesOfBest(by: \.fileCount))
        if let regions = knownRegions(around: folder) {
            languages = languages.filter { language in regions.contains { LocaleTag.canRead($0, locale: language) } }
        }
        return languages.union([developmentLanguage(near: folder)])
    }

    /// Those of the localised folders with the highest score, taken together if there is a tie.
    private func languagesOfBest(by score: (LocalizedFolder) -> Int) -> Set<String> {
        let best = localizedFolders.map(score).max()
        return Set(localizedFolders.filter { score($0) == best }.flatMap(\.languages))
    }

    private func knownRegions(around folder: FilePath) -> [String]? {
        guard let file = files(named: "project.pbxproj", near: folder).first else { return nil }
        // A project that lies elsewhere, such as a library's example, says nothing of this folder.
        return folder.isInside(file.parent.parent) ? xcodeSettings(near: folder)?.knownRegions : nil
    }

    private var localizedFolders: [LocalizedFolder] {
        index([LocalizedFolder].self) {
            let localized = files.filter { !languages(of: $0).isEmpty }
            return Dictionary(grouping: localized, by: \.owningFolder).map { folder, files in
                let tags = files.flatMap(languages)
                return LocalizedFolder(folder: folder, languages: Set(tags), fileCount: tags.count)
            }
        }
    }

    private func languages(of file: FilePath) -> [String] {
        if let catalog = catalog(at: file) { return catalog.languages.map(LocaleTag.normalized) }
        guard let language = file.language else { return [] }
        guard language == "Base" else { return [LocaleTag.normalized(language)] }
        // A storyboard lies in `Base` even if nothing is translated.
        return file.fileExtension == "strings" ? [developmentLanguage(near: file.owningFolder)] : []
    }
}

/// A folder that holds `.lproj` folders or string catalogs.
private struct LocalizedFolder {
    let folder: FilePath
    let languages: Set<String>
    /// A catalog counts once for each of its languages.
    let fileCount: Int
}
