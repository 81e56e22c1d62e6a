/// A kind of view, described in one place: its properties, and how it makes its size and look from them.
package protocol ViewKind: Sendable {
    /// The properties that it has besides those of every view.
    static var properties: Properties<Self> { get }
    /// What may be written inside it.
    static var contents: Contents { get }

    /// How much of the device it takes as the root of a story that does not say.
    func extent(of view: ViewNode) -> StoryExtent

    /// Whether its content decides how large it should be. One that only spreads views over the room that it is given
    /// would shrink until they lie on each other.
    func hasSizeOfItsOwn(_ view: ViewNode) -> Bool

    /// Whether it says where one of its alignment guides lies.
    var setsGuide: Bool { get }

    /// Gives `view` its default look and its parts, and returns what sizes it and places its children.
    func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout
}

extension ViewKind {
    package static var properties: Properties<Self> { [:] }
    package static var contents: Contents { Contents() }
    package func extent(of view: ViewNode) -> StoryExtent { .natural }
    package func hasSizeOfItsOwn(_ view: ViewNode) -> Bool { true }
    package var setsGuide: Bool { false }
}

extension ViewKind where Self: BoxLayout {
    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout { self }
}

/// What a kind of view accepts as children.
package struct Contents: Sendable {
    package var acceptsViews: Bool
    /// Instructions that give the next child a special place, such as `leftView`.
    package var slots: Set<String>
    /// Instructions that stand alone, such as `sectionBreak`.
    package var instructions: Set<String>
    /// Elements that only this kind understands, such as `segment`.
    package var elements: [String: any ViewKind]

    package static let views: Contents = Contents(acceptsViews: true)

    package init(
        acceptsViews: Bool = false, slots: Set<String> = [], instructions: Set<String> = [],
        elements: [String: any ViewKind] = [:]
    ) {
        self.acceptsViews = acceptsViews
        self.slots = slots
        self.instructions = instructions
        self.elements = elements
    }
}

/// How much of the device a story's root takes.
package enum StoryExtent: String, CaseIterable, Sendable {
    /// Its own size, up to the screen's width.
    case natural
    /// The screen's width, and its own height.
    case width
    case screen
}
