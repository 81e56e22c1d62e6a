import StoryboxDesign
import StoryboxSupport

/// One visible view, laid out.
package struct SceneNode: Hashable, Codable, Sendable {
    /// The name of the view's element in markup, such as `UILabel`.
    package var kind: String
    /// The name that the story gives the view.
    package var id: String?
    /// Unique in the scene, and the same from one layout of a story to the next.
    package var path: String
    package var source: SourceLocation?
    /// From the story's top left corner.
    package var frame: Rect

    package var background: RGBA?
    package var border: Border?
    package var cornerRadius: Double = 0
    /// Applies to the children too.
    package var opacity: Double = 1
    package var overflow: Overflow = .visible
    package var content: Content?
    /// Innermost first.
    package var effects: [SceneEffect] = []

    package var accessibility: Accessibility = Accessibility()
    /// Whether the size is a guess: an unknown class, font, glyph or image.
    package var isEstimated: Bool = false
    /// What evaluated code used for this view, or for one of its parts, and Storybox does not know.
    package var unknowns: [UnknownUse] = []
    /// Whether it only stands for a view or a text that is unknown.
    package var isStandIn: Bool = false
    /// Whether this is a piece of its parent's look, such as a button's title, and not a view that the story wrote.
    package var isPart: Bool = false
    package var roles: ViewRoles = []
    /// The tokens, args and other names that this view's values came from.
    package var origins: [Origin] = []
    /// The key under which a stage keeps this control's handler.
    package var control: String?
    /// The constraints that it takes part in.
    package var constraints: [ConstraintNote] = []
    /// What those leave open, so that a device may settle it in another way.
    package var ambiguities: [FramePart] = []
    /// What layout found wrong here, such as constraints that conflict.
    package var warnings: [Diagnostic] = []
    /// Back to front.
    package var children: [SceneNode] = []

    package init(kind: String, path: String, frame: Rect) {
        self.kind = kind
        self.path = path
        self.frame = frame
    }

    /// The nearest descendants that are views in their own right.
    package var subviews: [SceneNode] { children.flatMap { $0.isPart ? $0.subviews : [$0] } }

    /// This node and all within it, parts included.
    package var allNodes: [SceneNode] { [self] + children.flatMap(\.allNodes) }

    package func descendant(at wanted: String) -> SceneNode? {
        guard path != wanted else { return self }
        // An id can hold a slash, so more than one child may seem to lead there.
        return children.firstResult { wanted.hasPrefix($0.path) ? $0.descendant(at: wanted) : nil }
    }

    /// The text that this view shows, itself or in a part.
    package var text: TextContent? {
        if case .text(let text) = content { return text }
        return children.firstResult { $0.isPart ? $0.text : nil }
    }

    /// The colour of this view's text or symbol.
    package var color: RGBA? {
        if case .symbol(let symbol) = content { symbol.color } else { text?.color }
    }

    /// This view and all the views within it, parents first, each with its depth below this one.
    package var outline: [(node: SceneNode, depth: Int)] {
        var found: [(node: SceneNode, depth: Int)] = []
        visitViews { node, depth in found.append((node: node, depth: depth)) }
        return found
    }

    /// Visits the views of `outline` in its order, without copying them.
    package func visitViews(depth: Int = 0, _ visit: (SceneNode, _ depth: Int) -> Void) {
        let isView = !isPart || depth == 0
        if isView { visit(self, depth) }
        let childDepth = isView ? depth + 1 : depth
        for index in children.indices { children[index].visitViews(depth: childDepth, visit) }
    }
}

/// A line along the inside of a view's frame.
package struct Border: Hashable, Codable, Sendable {
    package var width: Double
    package var color: RGBA

    package init(width: Double, color: RGBA) {
        self.width = width
        self.color = color
    }
}

/// What happens to children that reach beyond their parent.
package enum Overflow: String, Codable, Sendable {
    case visible, clipped, scrolls
}

/// What VoiceOver is told about a view.
package struct Accessibility: Hashable, Codable, Sendable {
    package enum Role: String, Codable, Sendable {
        case text, image, button, segment, textField, toggle, adjustable, indicator
    }

    package var role: Role?
    package var label: String?
    package var value: String?
    package var hint: String?
    package var isEnabled: Bool = true
    package var isSelected: Bool = false
    package var isHeader: Bool = false
    package var isLink: Bool = false
    /// Whether it is a field that hides what is typed in it.
    package var isSecure: Bool = false
    /// Whether VoiceOver reads the view and all within it as one.
    package var isOneElement: Bool = false
    /// Whether that one element leaves out what its children say.
    package var ignoresChildren: Bool = false
    package var isHidden: Bool = false
    /// Among its siblings, a view with a higher one is read earlier.
    package var sortPriority: Double = 0

    package init() {}
}

/// Where the value of one property came from.
package struct Origin: Hashable, Codable, Sendable {
    package var property: String
    /// The name that the story used, then each name that it is an alias of.
    package var names: [String]

    package init(property: String, names: [String]) {
        self.property = property
        self.names = names
    }
}
