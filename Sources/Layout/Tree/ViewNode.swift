import StoryboxDesign
import StoryboxScene
import StoryboxSystem

/// One view of a story, as a value. Every notation for stories becomes a tree of these.
package struct ViewNode: Sendable {
    package var kind: any ViewKind
    /// What the scene calls this view: the name of its element.
    package var name: String
    package var id: String?
    package var source: SourceLocation?
    package var children: [ViewNode]

    package var look: Look = Look()
    package var limits: SizeLimits = SizeLimits()
    package var priorities: SizePriorities = SizePriorities()
    package var margins: Margins = Margins()
    package var placement: Placement = Placement()
    package var isHidden: Bool = false
    /// The traits of this view and all within it, where they differ from its parent's.
    package var traits: Traits?
    package var semanticContent: SemanticContent = .unspecified
    package var accessibility: Accessibility = Accessibility()

    package var isEstimated: Bool = false
    /// Whether this is a piece of its parent's look, and no view of its own.
    package var isPart: Bool = false
    package var origins: [Origin] = []
    /// The name of the action for each event, such as `onValueChanged`.
    package var events: [String: String] = [:]
    /// The key under which a stage keeps this control's handler.
    package var control: String?

    package init(_ kind: any ViewKind, name: String, children: [ViewNode] = []) {
        self.kind = kind
        self.name = name
        self.children = children
    }

    package static func part(_ kind: any ViewKind, _ children: [ViewNode] = []) -> ViewNode {
        ViewNode(kind, name: "part", children: children).with { $0.isPart = true }
    }

    func contains(id wanted: String) -> Bool { id == wanted || children.contains { $0.contains(id: wanted) } }

    package func with(_ change: (inout ViewNode) -> Void) -> ViewNode {
        var copy = self
        change(&copy)
        return copy
    }
}

/// What any view can paint, whatever its kind.
package struct Look: Sendable {
    package var background: AdaptiveColor?
    package var borderWidth: Double = 0
    package var borderColor: AdaptiveColor = AdaptiveColor(.black)
    package var cornerRadius: Double = 0
    package var opacity: Double = 1
    /// Inherited by the views within.
    package var tint: AdaptiveColor?
    package var overflow: Overflow = .visible
}

/// UIKit's `semanticContentAttribute`. As there, it governs one view and the order of its children, and is not inherited.
package enum SemanticContent: String, PropertyChoice {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft

    func direction(in inherited: Direction) -> Direction {
        switch self {
        case .unspecified: inherited
        case .playback, .spatial, .forceLeftToRight: .leftToRight
        case .forceRightToLeft: .rightToLeft
        }
    }
}
