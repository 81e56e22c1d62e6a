import StoryboxCatalog
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

/// Files of `<stories>`, and MarkupKit's own documents, each of which is one story.
package struct MarkupFormat: StoryFormat {
    /// How many characters of a broken file are searched for a sign that it was meant as a story.
    private static let sniffedLength = 4000

    let swiftParts: @Sendable (StoryContext) -> SwiftParts

    package init(swiftParts: @escaping @Sendable (StoryContext) -> SwiftParts) {
        self.swiftParts = swiftParts
    }

    /// A file that the user names is tried whatever its extension.
    package func claims(_ file: FilePath, in scope: ListingScope) -> Bool {
        scope.isOneFile || file.fileExtension == "xml"
    }

    package func listing(of document: StoryDocument) -> StoryListing {
        // Outside `Stories`, a project has much XML that is not Storybox's, and a fault in that is not ours to report.
        let isExpected = document.wasNamed || document.file.hasPrefix("Stories/")
        let outline: XMLDocument
        do {
            outline = try XMLDocument(document.text, file: document.file, keeping: MarkupListing.outline)
        } catch {
            let isStory = isExpected || document.text.isEmpty || Self.looksLikeStory(document.text)
            if isStory { return StoryListing(problems: [error]) }
            var listing = StoryListing(reasonToSkip: "not a story, and \(error.message)")
            listing.mayBeDamaged = !Self.startsLikeOtherXML(document.text)
            return listing
        }
        if Self.hasMisspeltRoot(outline, isExpected: isExpected) {
            let root = outline.root
            return StoryListing(problems: [.error(MarkupProblem.misspeltRoot(root.name), at: root.location)])
        }
        guard Self.holdsStories(outline, isExpected: isExpected) else {
            let problem = MarkupProblem.notAStory(root: outline.root.name)
            var listing = StoryListing(refusing: document, because: problem, at: outline.root.location)
            listing.mayBeDamaged = outline.root.elements.contains { $0.name == "story" && $0["name"] != nil }
            return listing
        }
        return MarkupListing(format: self, document: document).read(outline)
    }

    /// Whether the file is plainly meant to hold stories, although its top element says otherwise.
    private static func hasMisspeltRoot(_ document: XMLDocument, isExpected: Bool) -> Bool {
        let root = document.root
        guard root.name != "stories", !isViewName(root.name) else { return false }
        let stories = ([root] + root.elements).filter { $0.name == "story" }
        if root.name == "component", stories.isEmpty { return false }
        let isNearlyStories = root.name.nearest(in: ["stories"]) != nil
        let showsView = stories.contains { story in story.elements.contains { isViewName($0.name) } }
        // Other XML has stories too, such as a newspaper's, so outside `Stories` one sign is not enough.
        guard isExpected else { return showsView || (isNearlyStories && stories.contains { $0["name"] != nil }) }
        let holdsView =
            root.elements.contains { isViewName($0.name) }
            || root.name.nearest(in: Elements.kinds.keys, slips: 1) != nil
        return isNearlyStories || !stories.isEmpty || (holdsView && !holdsStories(document, isExpected: true))
    }

    private static func holdsStories(_ document: XMLDocument, isExpected: Bool) -> Bool {
        let root = document.root
        if root.name == "stories" || isViewName(root.name) || !document.components.isEmpty { return true }
        // The top element may be `<root>` or an app's own class. Other XML looks like that too, so more is needed.
        guard root.name == "root" || root.name.first?.isUppercase == true else { return false }
        let holdsView = root.elements.contains { isViewName($0.name) }
        return holdsView || (isExpected && root.text.trimmed.isEmpty)
    }

    /// Whether text that is not well-formed XML has the tag of a view near its start.
    private static func looksLikeStory(_ text: String) -> Bool {
        text.prefix(sniffedLength).split(separator: "<").contains { tag in
            let name = String(tag.prefix { $0.isLetter || $0.isNumber })
            return name == "stories" || tag.hasPrefix("story name=") || isViewName(name)
        }
    }

    /// Whether text that is not well-formed XML still has the whole name of a top element. A file that has been cut
    /// short, zeroed or replaced by a pointer of git's does not.
    private static func startsLikeOtherXML(_ text: String) -> Bool {
        text.prefix(sniffedLength).contains(/<[A-Za-z_][\w:.-]*[\s>\/]/)
    }

    /// Whether a name is a known view's, or is formed like a class of MarkupKit, UIKit, MapKit or WebKit.
    private static func isViewName(_ name: String) -> Bool {
        if Elements.kinds[name] != nil { return true }
        let hasClassPrefix = ["LM", "UI", "MK", "WK"].contains(where: name.hasPrefix)
        return hasClassPrefix && name.dropFirst(2).first?.isUppercase == true && name.contains(where: \.isLowercase)
    }
}
