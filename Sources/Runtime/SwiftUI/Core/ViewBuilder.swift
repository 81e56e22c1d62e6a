/// Builds a view from the statements of a closure.
@MainActor
@resultBuilder
public enum ViewBuilder {
    /// Passes one view on.
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

    /// Builds nothing.
    public static func buildBlock() -> EmptyView { EmptyView() }

    /// Passes one view on.
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    /// Builds any number of views.
    public static func buildBlock(_ first: some View, _ second: some View, _ others: any View...) -> TupleView {
        TupleView(views: [first, second] + others)
    }

    /// Builds an `if` without an `else`.
    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    /// Builds the first branch of an `if` or `switch`.
    public static func buildEither<First: View, Second: View>(first: First) -> ConditionalView<First, Second> {
        ConditionalView(branch: "if", view: first)
    }

    /// Builds the second branch of an `if` or `switch`.
    public static func buildEither<First: View, Second: View>(second: Second) -> ConditionalView<First, Second> {
        ConditionalView(branch: "else", view: second)
    }

    /// Builds an `if #available`.
    public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}

/// The views of one block.
public struct TupleView: View {
    private let views: [any View]

    package init(views: [any View]) {
        self.views = views
    }

    /// The block's views, as separate children of their container.
    public var body: some View {
        Primitive { context in
            views.enumerated().flatMap { index, view in context.child(String(index)).nodes(of: view) }
        }
    }
}

/// The view of the branch that was taken.
public struct ConditionalView<First: View, Second: View>: View {
    private let branch: String
    private let view: any View

    package init(branch: String, view: any View) {
        self.branch = branch
        self.view = view
    }

    /// The branch's view, whose state starts afresh if the branch changes.
    public var body: some View { Primitive { $0.child(branch).nodes(of: view) } }
}

extension Optional: View where Wrapped: View {
    /// The wrapped view, or nothing.
    public var body: some View { Primitive { context in self.map(context.nodes) ?? [] } }
}
