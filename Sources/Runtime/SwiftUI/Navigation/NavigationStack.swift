import StoryboxLayout
import StoryboxViewKinds

/// The values of the screens that have been pushed, which may be of any types.
public typealias NavigationPath = [AnyHashable]

/// What a view asks of the navigation around it.
enum NavigationRequest {
    /// A screen that is to be in front, and what to do when the user goes back from it.
    case push(AnyView, dismiss: @MainActor () -> Void)
    /// Gives the screen for a value of the path, or nil for a value of another type.
    case destination(@MainActor (Any) -> AnyView?)
    /// A list has a selection, whose detail a split view is to show.
    case selection(clear: @MainActor () -> Void)
}

/// A root screen, and those that links push over it.
public struct NavigationStack<Root: View>: View {
    private let root: Root
    private var path: Binding<[AnyHashable]>?

    /// Creates a stack that keeps its own path.
    public init(@ViewBuilder root: () -> Root) {
        self.root = root()
    }

    /// Creates a stack with a screen for each value of a path.
    public init<Element: Hashable>(path: Binding<[Element]>, @ViewBuilder root: () -> Root) {
        self.root = root()
        self.path = path.asPath()
    }

    /// The screen in front, under its bar.
    public var body: some View {
        Primitive.node { $0.frontScreen(from: AnyView(root), path: path).with { $0.name = "NavigationStack" } }
    }
}

/// The older form of `NavigationStack`. On a phone, only its first view shows.
public struct NavigationView<Content: View>: View {
    private let content: Content

    /// Creates the navigation.
    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    /// The screen in front, under its bar.
    public var body: some View {
        NavigationStack { Primitive { Array($0.nodes(of: content).prefix(1)) } }.named("NavigationView")
    }
}

/// How a `NavigationView` arranges its views. Storybox always stacks them.
public enum NavigationViewStyle: Sendable {
    case automatic, stack, columns
}

extension BuildContext {
    /// A destination may push another as soon as it appears, without end.
    private static let mostScreens = 32

    /// Builds each screen of a stack in turn, since one says what the next is, and gives the last.
    /// - Parameter details: The screens that the selections of lists lead to, in turn.
    func frontScreen(from root: AnyView, path given: Binding<[AnyHashable]>?, details: [AnyView] = []) -> ViewNode {
        let path = given ?? keptForRun("path") { Kept<[AnyHashable]>([]) }.binding
        let values = path.wrappedValue
        var shownCount = 0
        var destinations: [@MainActor (Any) -> AnyView?] = []
        var details = details[...]
        var next = (view: root, key: "root", dismiss: environment.screen.dismiss)
        var previous: ScreenBars?
        for level in 1... {
            let context = child("\(level) \(next.key)").changing { environment in
                environment.controls.host = .none
                environment.screen.dismiss = next.dismiss
                environment.screen.push = { [shownCount] in
                    path.wrappedValue = path.wrappedValue.prefix(shownCount) + [$0]
                }
            }
            let back = previous.flatMap { bars in next.dismiss.map { BackButton(title: bars.title, action: $0) } }
            let (screen, requests) = context.granting(\.forNavigation) {
                context.screen(of: next.view, back: back, inheriting: previous)
            }
            previous = screen.bars
            var pushed: (view: AnyView, key: String, dismiss: (@MainActor () -> Void)?)?
            for request in requests {
                switch request {
                case .destination(let destination): destinations.append(destination)
                case .push(let view, let dismiss): pushed = pushed ?? (view, "link", dismiss)
                case .selection(let clear): pushed = pushed ?? details.popFirst().map { ($0, "detail", clear) }
                }
            }
            if pushed == nil, let value = values.dropFirst(shownCount).first {
                let view = destinations.firstResult { $0(value.base) } ?? AnyView(MissingDestination())
                pushed = (
                    view, "value", { [shownCount] in path.wrappedValue = Array(path.wrappedValue.prefix(shownCount)) }
                )
                shownCount += 1
            }
            guard let pushed, level < Self.mostScreens else { return screen.node }
            session.hiddenScreens.append(context.identity)
            next = pushed
        }
        return ViewNode(ScreenView(), name: "Screen")
    }
}

/// What iOS shows for a value that has no `navigationDestination`.
private struct MissingDestination: View {
    var body: some View {
        Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(.yellow).accessibilityLabel(
            Text(verbatim: "No destination"))
    }
}

extension View {
    /// Says how a `NavigationView` arranges its views.
    public func navigationViewStyle(_ style: NavigationViewStyle) -> some View {
        changingNodes { node, context in
            guard style == .columns, context.environment.horizontalSizeClass == .regular else { return }
            node.unknowns.append(context.unknown(".navigationViewStyle", because: "Storybox stacks its columns"))
        }
    }

    /// Pushes a screen while a value is true.
    public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: @escaping () -> some View)
        -> some View
    {
        requesting("destination") { _ in
            guard isPresented.wrappedValue else { return nil }
            return .navigation(.push(AnyView(destination()), dismiss: { isPresented.wrappedValue = false }))
        }
    }

    /// Pushes a screen while there is an item.
    public func navigationDestination<Item: Hashable>(
        item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> some View
    ) -> some View {
        requesting("destination") { _ in
            item.wrappedValue.map {
                .navigation(.push(AnyView(destination($0)), dismiss: { item.wrappedValue = .none }))
            }
        }
    }

    /// Gives the screen for each value of the path that `accepts` accepts.
    @_spi(Portable)
    public func navigationDestination<Value>(
        accepting accepts: @escaping (Value) -> Bool, @ViewBuilder destination: @escaping (Value) -> some View
    ) -> some View {
        requesting("destination") { _ in
            .navigation(
                .destination { value in (value as? Value).flatMap { accepts($0) ? AnyView(destination($0)) : nil } })
        }
    }
}

extension Binding {
    fileprivate func asPath<Element: Hashable>() -> Binding<NavigationPath> where Value == [Element] {
        Binding<NavigationPath>(
            get: { wrappedValue.map { AnyHashable($0) } }, set: { wrappedValue = $0.compactMap { $0 as? Element } })
    }
}
