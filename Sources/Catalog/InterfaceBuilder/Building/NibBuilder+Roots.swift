import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxSystem
import StoryboxViews

/// The size of a story's root, which is the one frame that is always input.
extension NibBuilder {
    /// The screen at the end of a route.
    static func story(along route: Route, in context: StoryContext, log: NibLog) throws(Diagnostic) -> ViewNode {
        func build(in context: StoryContext) throws(Diagnostic) -> ViewNode {
            let stop = route.current
            let document = try NibDocument(stop.file, in: context.project, traits: context.traits)
            guard let object = document[stop.id] else {
                throw .error(NibProblem.objectGone, at: context.story.location)
            }
            guard !document.hasTooManyViews(in: stop.id) else {
                throw .error(MarkupProblem.tooManyViews, at: object.location)
            }
            (log.viewCount, log.textBytes, context.build.args) = (0, 0, [])
            let view = try NibBuilder(document, context: context, route: route, log: log).root(object)
            return route.current == stop ? view : try build(in: context)
        }
        let view = try build(in: context)
        guard log.needsSavedSizes else { return view }
        // A mask works from its superview's size on the saved canvas. That is computed too, and never read back.
        var saved = context
        saved.traits = context.story.traits.applied()
        let views = Scene(try build(in: saved), traits: saved.traits).root.outline.map(\.node)
        log.savedSizes = Dictionary(views.compactMap { view in view.id.map { ($0, view.frame.size) } }) { first, _ in
            first
        }
        return try build(in: context)
    }

    var savedScreen: Size { document.canvas.traits.applied().screenSize }

    private func root(_ object: NibObject) throws(Diagnostic) -> ViewNode {
        guard NibClass.isView(object.tag) else { return try screen(of: object) }
        let saved = object.savedFrame?.size ?? savedScreen
        guard saved != savedScreen else { return try screen(around: object) }
        let isControllerLike = isLaidOutAsController(object)
        var view = try isControllerLike ? rootView(object) : view(object)
        if isControllerLike, object.tag == "view" { view.placement.safeArea.top = statusBarHeight(over: object) }
        let followsScreen = saved.width == savedScreen.width || (object.tag == "tableViewCell" && !isOnSavedDevice)
        view.limits.width.fixed = followsScreen ? context.traits.screenSize.width : fitted(saved).width
        keepHeight(saved.height, of: &view)
        view.isHidden = false
        return view
    }

    /// Xcode gives most views at the top of a .xib the margins of a controller's.
    private func isLaidOutAsController(_ object: NibObject) -> Bool {
        guard document.file.fileExtension == "xib", era.xcode >= 9 else { return false }
        return switch object.tag {
        case "view", "collectionReusableView": true
        case "collectionViewCell": era.xcode < 11 || object.flag("preservesSuperviewLayoutMargins") == true
        default: false
        }
    }

    var isOnSavedDevice: Bool { context.traits.screenSize == savedScreen }

    /// A size that is no larger than another device than the saved one can show.
    func fitted(_ size: Size) -> Size {
        let screen = context.traits.screenSize
        return isOnSavedDevice
            ? size : Size(width: min(size.width, screen.width), height: min(size.height, screen.height))
    }

    /// An app sizes such a view to its content, so it may grow once it differs from what was saved.
    func keepHeight(_ height: Double, of view: inout ViewNode) {
        let saved = document.canvas.traits.applied()
        let isAsSaved =
            isOnSavedDevice && (context.traits.textSize, context.traits.locale) == (saved.textSize, saved.locale)
        let canGrow =
            !isAsSaved && view.look.overflow != .scrolls && !(view.kind is TableView || view.kind is CollectionView)
        if canGrow { view.limits.height.minimum = height } else { view.limits.height.fixed = height }
    }
}
