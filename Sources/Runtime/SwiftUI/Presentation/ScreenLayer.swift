import StoryboxLayout
import StoryboxViewKinds

/// Something that a view presents over the whole story.
@MainActor
struct ScreenLayer {
    /// That of the view that presents it, whose environment it has.
    private let context: BuildContext
    private let dismiss: @MainActor () -> Void
    /// Gives its node, and whether that hides all that is beneath it.
    private let build: @MainActor (BuildContext) -> (node: ViewNode, coversAll: Bool)

    init(
        from context: BuildContext, dismiss: @escaping @MainActor () -> Void,
        build: @escaping @MainActor (BuildContext) -> (node: ViewNode, coversAll: Bool)
    ) {
        self.context = context
        self.dismiss = dismiss
        self.build = build
    }

    /// It takes nothing from the list, the bar or the navigation that its presenter is in.
    fileprivate func built() -> (node: ViewNode, coversAll: Bool) {
        let inner = context.changing { environment in
            environment.text = TextSettings()
            environment.foreground = nil
            environment.wantsTags = false
            environment.controls.host = .none
            environment.controls.close = nil
            environment.controls.labelStyles = []
            environment.lists.selection = nil
            environment.screen.push = nil
            environment.screen.dismiss = dismiss
        }
        return build(inner)
    }
}

extension BuildContext {
    /// A sheet may present another as soon as it appears, without end.
    private static let mostLayers = 8

    /// A story's view, under whatever its views present. As on iOS, each layer presents one thing at a time.
    func presenting(over view: any View) -> ViewNode {
        var (root, layers) = granting(\.forPresentation) { node(of: view) }
        guard !layers.isEmpty else { return root }
        var shown = [root]
        for _ in 0..<Self.mostLayers {
            guard let layer = layers.first else { break }
            let (built, next) = granting(\.forPresentation, in: layer.built)
            layers = next
            if built.coversAll { shown = [] }
            for index in shown.indices {
                shown[index].removeControls()
                shown[index].accessibility.isHidden = true
            }
            shown.append(built.node)
        }
        session.story.build.extent = .screen
        root = ViewNode(ScreenView(), name: "Screen", children: shown)
        root.roles.insert(.layersChildren)
        return root
    }
}

/// What dims the screen behind a sheet, an alert or a menu.
struct DimmingView: View {
    var opacity = 0.2
    /// What a tap on it does, if anything.
    let dismiss: (@MainActor () -> Void)?

    var body: some View {
        Color.black.opacity(opacity).changingNodes { node, context in
            node.look.effects = [.bleed(.all)]
            guard let dismiss else { return }
            node.id = "dismiss"
            node.accessibility.label = "Dismiss"
            context.register(&node, .button) { _ in dismiss() }
        }
    }
}
