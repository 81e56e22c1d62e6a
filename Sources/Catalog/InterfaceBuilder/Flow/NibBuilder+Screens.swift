import StoryboxDesign
import StoryboxLayout
import StoryboxSystem
import StoryboxViews

/// View controllers, with their bars.
extension NibBuilder {
    /// The whole of a story.
    func screen(of controller: NibObject) throws(Diagnostic) -> ViewNode {
        var chrome = inferredChrome(of: controller)
        let (builder, front) = front(of: controller, chrome: &chrome)
        var view = try builder.controllerView(front, chrome: chrome, isRoot: true)
        builder.size(&view, toShow: front, chrome: chrome)
        let hasBackButton = route.wasPushed && view.children.contains { $0.kind is NavigationBarView }
        if (route.wasPushed || route.isPresented) && !hasBackButton { view.children.append(exitButton) }
        return view
    }

    /// A view of a `.xib` that is as large as the device is a controller's.
    func screen(around object: NibObject) throws(Diagnostic) -> ViewNode {
        var screen = ControllerView()
        simulateBars(of: object, in: &screen)
        return ViewNode(screen, name: "UIViewController", children: [try rootView(object)]).with {
            $0.source = object.location
        }
    }

    /// What a container view shows.
    func embedded(in container: NibObject) throws(Diagnostic) -> ViewNode {
        guard let controller = document.segues(from: container.id).first.flatMap({ document[$0.destination] }) else {
            return .part(StandIn("A controller from the app"))
        }
        var chrome = Chrome()
        let (builder, front) = front(of: controller, chrome: &chrome)
        guard !log.openControllers.contains(front.id) else { return .part(StandIn("This same controller")) }
        return try builder.controllerView(front, chrome: chrome, isRoot: false).with {
            for axis in Axis.allCases { $0.priorities[axis] = .init(hugging: 1, resistance: 1) }
        }
    }

    private func controllerView(_ controller: NibObject, chrome: Chrome, isRoot: Bool) throws(Diagnostic) -> ViewNode {
        log.openControllers.append(controller.id)
        defer { log.openControllers.removeLast() }
        if isRoot, offerCodedSegues(of: controller) { return .part(PlainView()) }
        return try descending(into: controller) { () throws(Diagnostic) in
            var view = node(for: controller, kind: PlainView())
            var screen = ControllerView()
            simulateBars(of: controller, in: &screen)
            view.look.tint = document.root.child("tintColor").flatMap(color)
            view.children = [try content(of: controller)]
            if let bar = try navigationBar(over: controller, chrome: chrome, isRoot: isRoot, screen: &screen) {
                view.children.append(bar)
            }
            view.children += try bottomBars(under: controller, chrome: chrome, screen: &screen)
            if let edges = controller.child("edgesForExtendedLayout") {
                screen.top.stopsView = screen.top.stopsView || (screen.top.barHeight > 0 && edges.flag("top") != true)
                screen.bottom.stopsView =
                    screen.bottom.stopsView || (screen.bottom.barHeight > 0 && edges.flag("bottom") != true)
            }
            view.kind = screen
            return view
        }
    }

    private func content(of controller: NibObject) throws(Diagnostic) -> ViewNode {
        guard let view = controller.child("view") else {
            let absent = controller["storyboardName"].map { "\($0).storyboard is not in this project" }
            let name = controller["customClass"] ?? NibClass.name(of: controller.tag)
            return ViewNode(StandIn(absent ?? "\(name): a view from the app"), name: "UIView")
        }
        for guide in controller.list("layoutGuides") { items[guide.id] = .guide(guide["type"], of: view.id) }
        return try rootView(view)
    }

    /// A controller's view has the system's margins at its sides, and none above or below.
    private func rootView(_ object: NibObject) throws(Diagnostic) -> ViewNode {
        var view = try view(object)
        let own = view.margins.resolved(in: context.traits.direction)
        let includesSafeArea = view.margins.includeSafeArea
        view.margins = Margins(own.atLeast(Insets(horizontal: context.traits.systemMargin, vertical: 0)))
        (view.margins.includeSafeArea, view.isHidden) = (includesSafeArea, false)
        return view
    }

    /// Bars that are only simulated take room and are not drawn, since the file does not say what is on them.
    private func simulateBars(of object: NibObject, in screen: inout ControllerView) {
        if let bar = object.child("simulatedTopBarMetrics") {
            screen.top.barHeight = era.navigationBarHeight(inSheet: false, hasLargeTitle: false)
            screen.top.stopsView = bar.flag("translucent") == false
        }
        if let bar = object.child("simulatedBottomBarMetrics") {
            screen.bottom.barHeight = bar.tag == "simulatedTabBarMetrics" ? era.tabBarHeight : era.toolbarHeight
            screen.bottom.stopsView = bar.flag("translucent") == false
        }
    }

    /// Makes the controller's view come out at its saved size on the saved device.
    private func size(_ view: inout ViewNode, toShow controller: NibObject, chrome: Chrome) {
        guard var screen = view.kind as? ControllerView, var canvas = controller.child("view")?.savedFrame?.size else {
            return
        }
        let hardware = document.canvas.traits.applied().safeArea
        let bars = [screen.top, screen.bottom].filter(\.stopsView).map(\.barHeight).reduce(0, +)
        let gap = savedScreen.height - canvas.height - bars - (screen.bottom.stopsView ? hardware.bottom : 0)
        let isFreeform = controller.child("freeformSize") != nil || chrome.isContained
        if canvas.width == savedScreen.width, gap == (screen.top.stopsView ? hardware.top : 0) { return }
        if canvas.width == savedScreen.width, gap > 0, !isFreeform, gap <= hardware.top + 40 {
            screen.sheetGap = gap + context.traits.safeArea.top - hardware.top
            view.kind = screen
        } else {
            canvas.height += bars
            view.limits.fix(fitted(canvas))
            if canvas.width == savedScreen.width { view.limits.width.fixed = context.traits.screenSize.width }
        }
    }

    /// The way back from a screen whose own is in the app's code.
    private var exitButton: ViewNode {
        var button = ViewNode(ButtonView(), name: "UIButton")
        button.set("configuration", to: .choice("gray"))
        button.set("title", to: .text(DisplayText(route.wasPushed ? "Back" : "Close")))
        button.events[Self.pressEvent] = route.action("back", .back)
        (button.placement.slot, button.limits.height.fixed) = ("exit", 44)
        return button
    }
}
