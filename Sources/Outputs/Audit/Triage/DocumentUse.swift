import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// Which `.xib` files an app's code can load. A target often still builds those of screens that are gone.
extension Project {
    /// For each identifier, the classes whose files have it.
    private struct Mentions {
        static let codeExtensions: Set<String> = ["swift", "m", "mm", "h"]
        static let otherExtensions: Set<String> = ["xib", "storyboard", "plist"]

        private(set) var classesByWord: [String: Set<String>] = [:]
        private(set) var hasCode = false

        init(in project: Project) {
            for file in project.files {
                let isCode = Self.codeExtensions.contains(file.fileExtension)
                guard isCode || Self.otherExtensions.contains(file.fileExtension) else { continue }
                hasCode = hasCode || isCode
                let words = project.reading(of: file) { Words(in: (try? project.text(of: file)) ?? "") }
                for word in words.all { classesByWord[word, default: []].insert(file.className) }
            }
        }
    }

    private struct Words {
        let all: Set<String>

        init(in text: String) {
            all = text.utf8.identifiers
        }
    }

    /// Whether only the files of a document and of its classes name them. A library's may be named by its clients.
    func neverNames(documentOf story: Story) -> Bool {
        let document = root.appending(story.location.file)
        guard document.fileExtension == "xib", isPartOfApp(document) else { return false }
        let names = Set(story.subjects.map { FilePath($0).className } + [document.className])
        // Code spells any other name in a string, which is not split into the same words.
        guard names.allSatisfy({ $0.utf8.identifiers == [$0] }) else { return false }
        let mentions = index(Mentions.self) { Mentions(in: self) }
        return mentions.hasCode && names.allSatisfy { mentions.classesByWord[$0, default: []].isSubset(of: names) }
    }
}
