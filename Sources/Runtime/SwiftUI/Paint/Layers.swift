import StoryboxLayout
import StoryboxViewKinds

extension View {
    /// Draws a view behind this one.
    @_disfavoredOverload
    public func background(_ background: some View, alignment: Alignment = .center) -> some View {
        layered(with: background, alignment: alignment, behind: true)
    }

    /// Draws views behind this one.
    public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        background(content(), alignment: alignment)
    }

    /// Fills the area behind the view, and that under the bars where the view touches them.
    @_disfavoredOverload
    public func background(_ color: Color) -> some View { background(color, ignoresSafeAreaEdges: .all) }

    /// Fills the area behind the view, and that under the bars at those of some edges where the view touches them.
    public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        changingNodes { node, context in
            let layer = context.fill(with: style)
            guard node.canAbsorb(layer, behind: true) else {
                return node.addLayer(layer.reachingUnderBars(at: edges), gravity: Gravity(), behind: true)
            }
            node.absorb(layer)
            node.look.effects.append(.bleed(edges.anchors))
        }
    }

    /// Fills the area behind the view with the background style.
    public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        Primitive { context in
            context.environment.controls.containerShape.map { context.nodes(of: background(in: $0)) }
                ?? context.nodes(of: background(.background, ignoresSafeAreaEdges: edges))
        }
    }

    /// Fills a shape behind the view.
    public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
        -> some View
    { background(shape.fill(style, style: fillStyle)) }

    /// Fills a shape behind the view with the background style.
    public func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
        background(.background, in: shape, fillStyle: fillStyle)
    }

    /// Draws a view over this one.
    @_disfavoredOverload
    public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
        layered(with: overlay, alignment: alignment, behind: false)
    }

    /// Draws views over this one.
    public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
        overlay(content(), alignment: alignment)
    }

    /// Fills the area over the view.
    public func overlay(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
        changingNodes { node, context in
            node.addLayer(context.fill(with: style).reachingUnderBars(at: edges), gravity: Gravity(), behind: false)
        }
    }

    /// Fills a shape over the view.
    public func overlay(_ style: some ShapeStyle, in shape: some Shape) -> some View { overlay(shape.fill(style)) }

    /// Draws a border just inside the view's frame.
    public func border(_ style: some ShapeStyle, width: Double = 1) -> some View {
        overlay(Rectangle().strokeBorder(style, lineWidth: width))
    }

    /// Shows the view only as far as some other views are opaque.
    public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
        let mask = mask()
        return changingNodes { node, context in
            node.wrap(in: OverlayView(primaryIsFirst: true, gravity: context.gravity(of: alignment)), name: "Mask")
            node.children.append(
                context.child("mask").node(of: mask, stackedAlong: nil).with { $0.placement.zIndex = 0 })
            node.look.effects = [.maskByLastChild]
        }
    }

    /// Shows the view only as far as another is opaque.
    public func mask(_ mask: some View) -> some View { self.mask { mask } }

    private func layered(with layer: some View, alignment: Alignment, behind: Bool) -> Primitive {
        Primitive { outer in
            let context = outer.child(behind ? "behind" : "over")
            var nodes = context.nodes(of: self)
            let gravity = context.gravity(of: alignment)
            for index in nodes.indices {
                let layers = context.child("layer \(index)").inStack(along: nil).nodes(of: layer)
                guard !layers.isEmpty else { continue }
                nodes[index].addLayer(
                    ViewNode(grouping: layers, along: nil, gravity: gravity), gravity: gravity, behind: behind)
            }
            return nodes
        }
    }
}

extension BuildContext {
    fileprivate func fill(with style: some ShapeStyle) -> ViewNode {
        node(of: AnyShape.plain(named: "Color").fill(style))
    }
}

// A plain fill or outline becomes part of a node's own look, and no layer, which keeps the tree short.
extension ViewNode {
    mutating func addLayer(_ layer: ViewNode, gravity: Gravity, behind: Bool) {
        if canAbsorb(layer, behind: behind) { return absorb(layer) }
        wrap(in: OverlayView(primaryIsFirst: !behind, gravity: gravity), name: behind ? "Background" : "Overlay")
        // An index counts among the children of a stack, and never lifts a background over its view.
        children.insert(layer.with { $0.placement.zIndex = 0 }, at: behind ? 0 : 1)
    }

    /// Whether it is a rectangle in one colour, and no more.
    var isPlainFill: Bool { isPlainShape && look.borderWidth == 0 && look.cornerRadius == 0 }

    private var isPlainShape: Bool {
        guard let shape = kind as? ShapeView else { return false }
        return shape.drawing == nil && look.opacity == 1 && look.effects.isEmpty && control == nil
    }

    fileprivate func reachingUnderBars(at edges: Edge.Set) -> ViewNode {
        isPlainFill
            ? with { $0.look.effects = [.bleed(edges.anchors)] } : .part(SafeAreaIgnoringView(edges.anchors), [self])
    }

    /// Whether its only effects are that its background runs under the bars, which changes nothing else of it.
    var hasNoEffectButBleeding: Bool { look.effects.allSatisfy { if case .bleed = $0 { true } else { false } } }

    /// Whether a layer is a shape that would look the same as this node's own background or border.
    fileprivate func canAbsorb(_ layer: ViewNode, behind: Bool) -> Bool {
        guard layer.isPlainShape, look.opacity == 1, hasNoEffectButBleeding else { return false }
        if layer.look.borderWidth != 0, look.borderWidth != 0 { return false }
        if layer.look.background != nil, !behind || look.background != nil { return false }
        // A node has one corner radius, which can change only while nothing shows it.
        let showsCorners =
            look.background != nil || look.borderWidth != 0 || look.overflow != .visible || kind is ShapeView
        if showsCorners, layer.look.cornerRadius != look.cornerRadius { return false }
        // A circle has the frame's shape only where the frame is square.
        return !layer.isSquare || isSquare
    }

    /// Whether it is sure to be as wide as it is high.
    var isSquare: Bool { (kind as? FrameView)?.isSquare ?? (kind as? ShapeView)?.isSquare ?? false }

    fileprivate mutating func absorb(_ shape: ViewNode) {
        look.cornerRadius = shape.look.cornerRadius
        look.background = look.background ?? shape.look.background
        if shape.look.borderWidth > 0 {
            look.borderWidth = shape.look.borderWidth
            look.borderColor = shape.look.borderColor
        }
        origins += shape.origins
        unknowns += shape.unknowns
    }
}
