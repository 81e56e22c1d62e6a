import StoryboxProject
import StoryboxSupport

/// Which documents Xcode copies into a product. Apps keep old ones that no user can reach.
extension Project {
    /// The names of the files in the resource phases of one Xcode project.
    private struct Resources {
        /// Nil if the project does not list them all.
        let names: Set<String>?

        /// Xcode writes `/* Main.storyboard in Resources */` beside each, which spares parsing the whole file.
        init(in text: String) {
            let lines = text.utf8.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
            let ending = " in Resources */,"
            let listed = lines.filter { $0.hasSuffix(ending) }.compactMap { line in
                line.firstRange(of: "/* ").map { String(line[$0.upperBound...].dropLast(ending.count)) }
            }
            // A synchronised folder builds whatever lies in it.
            let hasFolders = lines.contains { $0.hasPrefix("/* Begin PBXFileSystemSynchronizedRootGroup") }
            names = listed.isEmpty || hasFolders ? nil : Set(listed)
        }
    }

    /// Whether it is sure that no target has a document. Only an Xcode project around it can tell.
    func leavesUnbuilt(_ document: FilePath) -> Bool {
        guard isPartOfApp(document) else { return false }
        return xcodeProjects(near: document).allSatisfy { project in
            let resources = reading(of: project) { Resources(in: (try? text(of: project)) ?? "") }
            return resources.names.map { !$0.contains(document.name) } ?? !document.isInside(project.parent.parent)
        }
    }

    /// Whether it lies in the folder of an Xcode project, and in no package or pod, which lists its resources itself.
    func isPartOfApp(_ document: FilePath) -> Bool {
        let folders = xcodeProjects(near: document).map(\.parent.parent)
        guard let nearest = folders.first(where: document.isInside) else { return false }
        return !document.parent.ancestry.contains { $0.isInside(nearest) && hasManifest($0) }
    }

    private func xcodeProjects(near document: FilePath) -> [FilePath] {
        files(named: "project.pbxproj", near: document.parent)
    }

    private func hasManifest(_ folder: FilePath) -> Bool {
        let entries = (try? fileSystem.entries(in: folder)) ?? []
        return entries.contains { $0.path.name == "Package.swift" || $0.path.fileExtension == "podspec" }
    }
}
