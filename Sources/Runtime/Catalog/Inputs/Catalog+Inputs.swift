import StoryboxProject
import StoryboxSupport

extension Catalog {
    /// The files whose stories may look different since an earlier version of the project. Nil if any story may.
    /// - Parameter changed: The files that differ between the two, including those that only one has.
    @MainActor
    package func files(reachedBy changed: Set<FilePath>, since earlier: Catalog) -> Set<FilePath>? {
        guard !changed.isEmpty else { return [] }
        let now = wholeProject.inputs(among: Set(project.files))
        let before = earlier.wholeProject.inputs(among: changed.intersection(earlier.project.files))

        var edited: [StoryInput] = []
        var reached = changed
        for file in changed { edited += Self.differing(now[file] ?? [], before[file] ?? []) }

        let others = changed.filter { now[$0] == nil && before[$0] == nil }
        // The names of strings, assets and tokens can be computed, so no search tells who uses them.
        guard !others.contains(where: Project.mayBeReadByAnyStory) else { return nil }
        edited += others.map { StoryInput(text: "", names: [$0.stem]) }
        for (file, inputs) in now where !others.isEmpty && inputs.contains(where: \.readsFiles) {
            edited += inputs.filter(\.readsFiles)
            reached.insert(file)
        }
        guard let users = Self.files(in: now, using: edited) else { return nil }
        reached.formUnion(users)
        // A story lies in only one of the versions of its document.
        let documents = (contents.documents + earlier.contents.documents).map(\.versions.files)
        return reached.union(documents.filter { $0.contains(where: reached.contains) }.joined())
    }

    /// The documents among these files, and whatever else a format makes stories from.
    @MainActor
    private func inputs(among files: Set<FilePath>) -> [FilePath: [StoryInput]] {
        var inputs: [FilePath: [StoryInput]] = [:]
        for document in contents.documents {
            let names = Self.names(ofDocument: document.versions.primary) + document.listing.definitions.map(\.name)
            for file in document.versions.files where files.contains(file) {
                inputs[file] = [StoryInput(text: (try? project.text(of: file)) ?? "", names: names)]
            }
        }
        let scope = ListingScope(root, in: project, evaluatesCode: evaluatesCode)
        for format in formats { inputs.merge(format.inputs(among: Array(files), in: scope), uniquingKeysWith: +) }
        return inputs
    }

    /// Its own, that of the controller which loads it unasked, and that which R.swift gives it.
    private static func names(ofDocument file: FilePath) -> [String] {
        let name = DocumentVersions.name(of: file)
        return [name, name + "Controller", name.prefix(1).lowercased() + name.dropFirst()]
    }

    private static func differing(_ first: [StoryInput], _ second: [StoryInput]) -> [StoryInput] {
        let shared = Set(first.map(\.digest)).intersection(second.map(\.digest))
        return (first + second).filter { !shared.contains($0.digest) }
    }

    /// The files with something that names one of `edited`, or names something that does. Nil if there is no telling.
    private static func files(in inputs: [FilePath: [StoryInput]], using edited: [StoryInput]) -> Set<FilePath>? {
        var unreached = inputs.flatMap { file, inputs in inputs.map { (file: file, input: $0) } }
        var files: Set<FilePath> = []
        var newest = edited
        while !newest.isEmpty {
            guard newest.allSatisfy({ $0.names != nil }) else { return nil }
            let names = Set(newest.flatMap { $0.names ?? [] })
            let firstUser = unreached.partition { !$0.input.mentions.isDisjoint(with: names) }
            newest = unreached[firstUser...].map(\.input)
            files.formUnion(unreached[firstUser...].map(\.file))
            unreached.removeSubrange(firstUser...)
        }
        return files
    }
}
