import StoryboxLayout

/// A reusable change to any view, which `modifier` applies.
///
///     struct Card: ViewModifier {
///         func body(content: Content) -> some View { content.padding().border(.gray) }
///     }
@preconcurrency @MainActor
public protocol ViewModifier {
    associatedtype Body: View

    /// The view that is being changed.
    typealias Content = AnyView

    /// The view with the change made.
    @ViewBuilder func body(content: Content) -> Body
}

extension View {
    /// Puts the modifier's body in place of this view.
    public func modifier(_ modifier: some ViewModifier) -> some View {
        Primitive { context in
            context.install(in: modifier)
            return context.nodes(of: modifier.body(content: AnyView(self)))
        }
    }

    /// Changes each node that this view makes. A group makes several.
    func changingNodes(_ change: @escaping @MainActor (inout ViewNode, BuildContext) -> Void) -> Primitive {
        Primitive { context in
            var nodes = context.nodes(of: self)
            for index in nodes.indices { change(&nodes[index], context) }
            return nodes
        }
    }

    func wrapped(in kind: any ViewKind, name: String) -> Primitive {
        changingNodes { node, _ in node.wrap(in: kind, name: name) }
    }

    /// Sets the kind that JSON and the Inspect panel give for the view.
    func named(_ name: String) -> Primitive { changingNodes { node, _ in node.name = name } }
}

extension ViewNode {
    /// Puts this node inside a new one, which takes over its place in its container.
    mutating func wrap(in kind: any ViewKind, name: String) {
        let outerPlacement = placement
        placement = Placement()
        self = ViewNode(kind, name: name, children: [self])
        placement = outerPlacement
    }
}
