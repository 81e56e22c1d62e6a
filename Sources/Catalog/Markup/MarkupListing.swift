import StoryboxDesign
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

/// The stories of one markup file, read from its outer elements alone.
enum MarkupListing {
    /// - Parameter name: The file's path as a story's id, by level.
    static func read(_ document: XMLDocument, versions: DocumentVersions, name: [String]) -> FileListing {
        var listing = FileListing()
        let root = document.root
        for element in document.components {
            do { listing.components.append((try Self.name(ofComponent: element), element.location)) } catch {
                listing.problems.append(error)
            }
        }
        guard root.name == "stories" else {
            guard root.name != "component" else { return listing }
            let source = MarkupSource(versions: versions, storyName: nil)
            let component = name.dropLast().joined(separator: "/")
            listing.stories = [
                Story(component: component, name: name.last ?? "", location: root.location, source: source)
            ]
            return listing
        }
        let component = root["title"] ?? name.joined(separator: "/")
        let shared = root.elements.filter { ["doc", "arg", "accept"].contains($0.name) }
        for element in root.elements where !["doc", "arg", "accept", "component"].contains(element.name) {
            do {
                var story = try Self.story(element, component: component, versions: versions)
                // What the file says holds for each story, unless the story says otherwise.
                for attribute in root.attributes + element.attributes {
                    try story.set(attribute.name, to: attribute.value, at: attribute.location)
                }
                for child in shared + element.elements { try Self.apply(child, to: &story) }
                listing.stories.append(story)
            } catch {
                listing.problems.append(error)
            }
        }
        return listing
    }

    /// Whether a document holds stories. In a folder of stories, an app's own class may be the top element.
    static func isStory(_ document: XMLDocument, isExpected: Bool) -> Bool {
        let root = document.root
        if root.name == "stories" || isViewName(root.name) || !document.components.isEmpty { return true }
        guard root.name == "root" || root.name.first?.isUppercase == true else { return false }
        return root.elements.contains { isViewName($0.name) } || (isExpected && root.text.trimmed.isEmpty)
    }

    /// The same question for text that is not well-formed.
    static func looksLikeStory(_ text: String) -> Bool {
        text.prefix(4000).split(separator: "<").contains { tag in
            let name = String(tag.prefix { $0.isLetter || $0.isNumber })
            return name == "stories" || isViewName(name)
        }
    }

    private static func isViewName(_ name: String) -> Bool {
        let hasClassPrefix = ["LM", "UI", "MK", "WK"].contains(where: name.hasPrefix)
        return Elements.kinds[name] != nil
            || (hasClassPrefix && name.dropFirst(2).first?.isUppercase == true && name.contains(where: \.isLowercase))
    }

    private static func name(ofComponent element: XMLElement) throws(Diagnostic) -> String {
        guard let name = element["name"]?.trimmed, !name.isEmpty else {
            throw .error(MarkupProblem.missingAttribute("name", element: "component"), at: element.location)
        }
        guard name != "root", Elements.kind(named: name) == nil else {
            throw .error(ReuseProblem.builtIn(name), at: element.location)
        }
        return name
    }

    private static func story(_ element: XMLElement, component: String, versions: DocumentVersions)
        throws(Diagnostic) -> Story
    {
        guard element.name == "story" else { throw .error(MarkupProblem.misplaced(element.name), at: element.location) }
        guard let name = element["name"]?.trimmed, !name.isEmpty else {
            throw .error(MarkupProblem.missingAttribute("name", element: "story"), at: element.location)
        }
        return Story(
            component: component, name: name, location: element.location,
            source: MarkupSource(versions: versions, storyName: name))
    }

    private static func apply(_ child: XMLElement, to story: inout Story) throws(Diagnostic) {
        if child.name == "doc" {
            story.doc = child.text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        } else if child.name == "accept" {
            story.acceptances.append(try Acceptance(child))
        } else if child.name == "arg" {
            let arg = try StoryArg(child)
            story.args = story.args.filter { $0.name != arg.name } + [arg]
        }
    }

}

extension StoryArg {
    init(_ element: XMLElement) throws(Diagnostic) {
        guard let name = element["name"]?.trimmed, !name.isEmpty else {
            throw .error(MarkupProblem.missingAttribute("name", element: "arg"), at: element.location)
        }
        self.init(name: name)
        options = element["options"]?.listItems ?? []
        kind =
            try element["type"].map { text throws(Diagnostic) in try Kind(text, of: "type", at: element.location) }
            ?? (options.isEmpty ? .text : .choice)
        let (low, high) = (element["min"].flatMap(Double.init(markup:)), element["max"].flatMap(Double.init(markup:)))
        if let high, (low ?? 0) <= high { range = (low ?? 0)...high }
        let standard: [Kind: String] = [.bool: "false", .number: (low ?? 0).compact, .color: "label"]
        defaultValue = element["value"] ?? options.first ?? standard[kind] ?? ""
    }
}
