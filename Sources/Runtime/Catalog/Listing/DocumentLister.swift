import StoryboxProject
import StoryboxSupport

/// Hands each file to the format that claims it. After a reload, only the documents that changed are parsed again.
struct DocumentLister {
    struct Listed: Sendable {
        let versions: DocumentVersions
        let sharesStoryPath: Bool
        /// Of all that the format was given. Nil if the file could not be read.
        let inputHash: Int?
        let listing: StoryListing
    }

    let scope: ListingScope
    let formats: [any StoryFormat]

    /// In the natural order of the documents' paths.
    /// - Parameter changedFiles: Nil if any may have changed.
    func list(reusing earlier: [Listed], changedFiles: Set<FilePath>?) -> [Listed] {
        let project = scope.project
        let known = Dictionary(earlier.map { ($0.versions, $0) }) { first, _ in first }
        let claims = claims()
        let pathCounts = Dictionary(claims.filter { !$0.isCode }.map { ($0.storyPath, 1) }, uniquingKeysWith: +)
        return claims.mapInParallel { [scope] claim in
            let file = claim.versions.primary
            // Code does not count, or `Login.swift` would change the ids of the stories in `Login.xib`.
            let sharesStoryPath = pathCounts[claim.storyPath, default: 0] > (claim.isCode ? 0 : 1)
            let before = known[claim.versions]
            if let before, before.sharesStoryPath == sharesStoryPath, changedFiles?.contains(file) == false {
                return before
            }
            do throws(Diagnostic) {
                let document = StoryDocument(
                    text: try project.text(of: file), versions: claim.versions, file: file.relative(to: project.root),
                    storyPath: claim.storyPath, sharesStoryPath: sharesStoryPath,
                    wasNamed: scope.isOneFile)
                let inputHash = document.hashValue
                if let before, before.inputHash == inputHash { return before }
                let listing = claim.format.listing(of: document)
                return Listed(
                    versions: claim.versions, sharesStoryPath: sharesStoryPath, inputHash: inputHash, listing: listing)
            } catch {
                return Listed(
                    versions: claim.versions, sharesStoryPath: sharesStoryPath, inputHash: nil,
                    listing: claim.listing(failingWith: error, wasNamed: scope.isOneFile))
            }
        }
    }

    func isDocument(_ file: FilePath) -> Bool { format(claiming: file) != nil }

    /// Whether a document, as it is now, is plainly no story, as a test report is not.
    func skips(_ file: FilePath) -> Bool {
        let project = scope.project
        guard let text = try? project.text(of: file), let versions = DocumentVersions.grouping([file]).first else {
            return false
        }
        let document = StoryDocument(
            text: text, versions: versions, file: file.relative(to: project.root),
            storyPath: project.storyPath(of: file), sharesStoryPath: false, wasNamed: false)
        return format(claiming: file)?.listing(of: document).reasonToSkip != nil
    }

    private struct Claim: Sendable {
        let format: any StoryFormat
        let versions: DocumentVersions
        let storyPath: [String]
        /// Whether the format claims the file only because code is evaluated. Most such files hold no story.
        let isCode: Bool

        /// For a file that cannot be read. One of an app's source files is only skipped, unless the user asked for it.
        func listing(failingWith error: Diagnostic, wasNamed: Bool) -> StoryListing {
            guard isCode, !wasNamed else { return StoryListing(problems: [error]) }
            return StoryListing(reasonToSkip: error.message)
        }
    }

    private func claims() -> [Claim] {
        let documents =
            scope.isOneFile
            ? [DocumentVersions(scope.path, in: scope.project.fileSystem)]
            : DocumentVersions.grouping(scope.files.filter { format(claiming: $0) != nil })
        var withoutCode = scope
        withoutCode.evaluatesCode = false
        return documents.compactMap { versions in
            let file = versions.primary
            guard let format = format(claiming: file) else { return nil }
            return Claim(
                format: format, versions: versions, storyPath: scope.project.storyPath(of: file),
                isCode: !format.claims(file, in: withoutCode))
        }
    }

    private func format(claiming file: FilePath) -> (any StoryFormat)? {
        formats.first { $0.claims(file, in: scope) }
    }
}

extension Project {
    /// A file's path by level, without `Stories/`, `.lproj` folders and its extension.
    func storyPath(of file: FilePath) -> [String] {
        var folders = file.parent.components.dropFirst(root.components.count).filter { !$0.hasSuffix(".lproj") }
        if folders.first == "Stories" { folders.removeFirst() }
        return folders + [DocumentVersions.name(of: file)]
    }
}
