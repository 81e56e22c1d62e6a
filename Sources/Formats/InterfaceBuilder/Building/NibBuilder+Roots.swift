import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

/// A story's root. Its size is the one saved frame that is always input.
extension NibBuilder {
    /// The screen at the end of a route.
    static func story(along route: Route, in context: StoryContext, session: NibSession) throws(Diagnostic) -> (
        view: ViewNode, builder: NibBuilder
    ) {
        let built = try buildFront(of: route, in: context, session: session)
        guard session.needsSavedSizes else { return built }
        // An autoresizing mask works from its superview's size on the saved canvas. That size is laid out, like any
        // other, and not read from the file. So the story is built once for that canvas, and then again.
        var saved = context
        saved.traits = context.story.traits.applied()
        let savedScene = Scene(try buildFront(of: route, in: saved, session: session).view, traits: saved.traits)
        savedScene.root.visitViews { node, _ in
            if let id = node.id, session.savedSizes[id] == nil { session.savedSizes[id] = node.frame.size }
        }
        return try buildFront(of: route, in: context, session: session)
    }

    private static func buildFront(of route: Route, in context: StoryContext, session: NibSession) throws(Diagnostic)
        -> (view: ViewNode, builder: NibBuilder)
    {
        let stack = route.stack
        let stop = route.current
        let document = try NibDocument(stop.file, in: context.project, traits: context.traits)
        guard let object = document[stop.id] else { throw .error(NibProblem.objectGone, at: context.story.location) }
        session.budget = ViewBudget()
        do { try session.budget.checkRoom(forViews: document.viewCount(of: stop.id)) } catch {
            throw .error(error, at: object.location)
        }
        context.build.args = []
        session.objects = [:]
        let builder = NibBuilder(document, context: context, route: route, session: session)
        let view = try builder.root(object)
        // An arg may have performed one of this screen's segues, and then the next screen is the one to show.
        return route.stack == stack ? (view, builder) : try buildFront(of: route, in: context, session: session)
    }

    var savedScreen: Size { document.canvas.traits.applied().screenSize }

    var isOnSavedDevice: Bool { context.traits.screenSize == savedScreen }

    private func root(_ object: NibObject) throws(Diagnostic) -> ViewNode {
        guard NibClass.isView(object.tag) else { return try screen(of: object) }
        let savedSize = object.savedFrame?.size ?? savedScreen
        guard savedSize != savedScreen else { return try screen(around: object) }

        let isControllerLike = isLaidOutAsController(object)
        var view = try isControllerLike ? rootView(object) : view(object)
        if isControllerLike, object.tag == "view" { view.placement.safeArea.top = statusBarHeight(over: object) }
        let fillsWidth = savedSize.width == savedScreen.width || (object.tag == "tableViewCell" && !isOnSavedDevice)
        view.limits.width.fixed = fillsWidth ? context.traits.screenSize.width : fitted(savedSize).width
        keepHeight(savedSize.height, of: &view)
        view.isHidden = false
        return view
    }

    /// Xcode gives most views at the top of a `.xib` the margins of a controller's view.
    private func isLaidOutAsController(_ object: NibObject) -> Bool {
        let xcode = document.canvas.xcode
        guard document.isXib, xcode >= 9 else { return false }
        return switch object.tag {
        case "view", "collectionReusableView": true
        case "collectionViewCell": xcode < 11 || object.flag("preservesSuperviewLayoutMargins") == true
        default: false
        }
    }

    /// A saved size, cut down to the screen if the story is shown on another device than it was saved for.
    func fitted(_ size: Size) -> Size {
        guard !isOnSavedDevice else { return size }
        let screen = context.traits.screenSize
        return Size(width: min(size.width, screen.width), height: min(size.height, screen.height))
    }

    /// Gives a view its saved height. An app would size it to its content, so in other traits it may grow.
    func keepHeight(_ height: Double, of view: inout ViewNode) {
        let saved = document.canvas.traits.applied()
        let isAsSaved =
            isOnSavedDevice && context.traits.textSize == saved.textSize && context.traits.locale == saved.locale
        let scrolls = view.look.overflow == .scrolls || view.kind is TableView || view.kind is CollectionView
        if isAsSaved || scrolls {
            view.limits.height.fixed = height
        } else {
            view.limits.height.minimum = height
        }
    }
}
