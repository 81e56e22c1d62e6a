// SwiftUI brings Foundation's value types along, and views rely on that for `UUID`, `Date` and `Locale`.
@_exported import FoundationEssentials
import StoryboxLayout

/// A piece of interface, written as in SwiftUI.
///
///     struct Greeting: View {
///         var body: some View { Text("Hello").padding() }
///     }
///
/// The body runs again after each gesture, and whenever an arg or a trait changes.
@preconcurrency @MainActor
public protocol View {
    associatedtype Body: View

    /// What the view is made of.
    @ViewBuilder var body: Body { get }
}

/// The end of every chain of bodies: a view that makes its nodes itself.
package struct Primitive: View {
    /// False for one that only annotates another view, and so takes nothing from the story's limits.
    let isCounted: Bool
    let nodes: @MainActor (BuildContext) -> [ViewNode]

    package init(isCounted: Bool = true, nodes: @escaping @MainActor (BuildContext) -> [ViewNode]) {
        self.isCounted = isCounted
        self.nodes = nodes
    }

    package var body: Primitive { self }

    package static func node(_ make: @escaping @MainActor (BuildContext) -> ViewNode) -> Primitive {
        Primitive { [make($0)] }
    }
}

/// A view that shows nothing and takes no space.
public struct EmptyView: View {
    /// Creates a placeholder for where a view is required.
    public init() {}

    /// Nothing, not even a gap in a stack.
    public var body: some View { Primitive { _ in [] } }
}

/// A view of any type.
public struct AnyView: View {
    private let view: any View

    /// Hides the type of `view`.
    public init(_ view: some View) {
        self.view = view
    }

    /// The wrapped view, whose state starts afresh if its type changes.
    public var body: some View { Primitive { $0.child("\(type(of: view))").nodes(of: view) } }
}

/// Several views that their container treats as its own children.
public struct Group<Content: View>: View {
    private let content: Content

    /// Groups views, so that a modifier applies to each of them.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// The grouped views, with nothing around them.
    public var body: some View { content }
}
