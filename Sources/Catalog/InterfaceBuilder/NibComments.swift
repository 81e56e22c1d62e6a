import StoryboxDesign
import StoryboxResources
import StoryboxSystem

/// What the comments on the objects of an Interface Builder file accept, in lines such as `Accept: truncated, why`.
package struct NibComments {
    /// One for the commented object, and one for each object within it, since those can be stories of their own.
    package private(set) var acceptances: [Acceptance] = []
    package private(set) var errors: [Diagnostic] = []

    /// - Parameter file: As a source location names it.
    package init(file: String, in catalog: Catalog) {
        let project = catalog.project
        guard let document = try? project.document(at: project.root.appending(file)) else { return }
        var pending: [(element: XMLElement, inherited: [Acceptance])] = [(document.root, [])]
        while let (element, inherited) = pending.popLast() {
            let accepted = read(commentOf: element) + inherited
            if let id = element["id"] { acceptances += accepted.map { $0.limited(to: id) } }
            pending += element.elements.reversed().map { ($0, accepted) }
        }
    }

    private mutating func read(commentOf element: XMLElement) -> [Acceptance] {
        guard let comment = element.elements.first(where: { $0["key"] == "userComments" }) else { return [] }
        let lines = NibObject(comment, in: Traits()).plainText.split(whereSeparator: \.isNewline)
        return lines.compactMap { $0.trimmed.removingPrefix("Accept:") }.compactMap { text in
            do throws(Diagnostic) {
                return try Acceptance(text.trimmed, at: comment.location)
            } catch {
                errors.append(error)
                return nil
            }
        }
    }
}
