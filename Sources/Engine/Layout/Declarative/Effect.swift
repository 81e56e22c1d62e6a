import StoryboxDesign
import StoryboxScene

/// What happens to a view after it has been laid out. Its neighbours take no notice.
package enum Effect: Sendable {
    /// - Parameter anchor: The point that stays where it is, in fractions of the frame.
    case transform(AffineMatrix, anchor: Point)
    case shadow(AdaptiveColor, radius: Double, offset: Point)
    case blur(radius: Double)
    case blend(String)
    case recolor(ColorFilter)
    case clip(PathCallback)
    /// The view's last child is not drawn, and is its mask.
    case maskByLastChild
    /// The view's background runs under the bars, at those of these edges where it touches them.
    case bleed(Anchors)
    /// The story's code is told where the view lies.
    case report(LayoutCallback<(ViewGeometry) -> Void>)
}

extension LayoutBox {
    func apply(_ effects: [Effect], to node: inout SceneNode) {
        // An anchor is a point of the frame that layout gave, wherever earlier effects have moved the view.
        let frame = node.frame
        let isMirrored = environment.direction == .rightToLeft
        for effect in effects {
            switch effect {
            case .transform(let matrix, let anchor):
                let center = frame.point(at: isMirrored ? Point(x: 1 - anchor.x, y: anchor.y) : anchor)
                node.transform(by: (isMirrored ? matrix.mirrored : matrix).around(center))
            case .shadow(let color, let radius, let offset):
                node.effects.append(.shadow(environment.resolve(color), radius: radius, offset: offset))
            case .blur(let radius):
                node.effects.append(.blur(radius: radius))
            case .blend(let mode):
                node.effects.append(.blend(mode))
            case .recolor(let filter):
                node.recolor { filter.applied(to: $0, in: environment.traits.appearance) }
            case .clip(let callback):
                node.effects.append(.clip(path(callback, in: frame.size)))
            case .maskByLastChild:
                guard var mask = node.children.popLast() else { break }
                mask.transform(by: AffineMatrix(offset: Point(x: -frame.x, y: -frame.y)))
                node.effects.append(.mask(mask))
            case .bleed(let edges):
                extendBackground(of: &node, at: edges)
            case .report(let callback):
                var geometry = ViewGeometry()
                geometry.frame = frame
                geometry.safeArea = unsafeInsets(around: frame.size)
                environment[callback]?(geometry)
            }
        }
    }

    /// A shape's outline, which is mirrored where the layout is.
    package func path(_ callback: PathCallback, in size: Size) -> BezierPath {
        let path = environment[callback]?(size) ?? BezierPath(rect: Rect(size: size))
        return environment.direction == .rightToLeft ? path.mirrored(in: size.width) : path
    }

    private func unsafeInsets(around size: Size) -> Insets {
        guard let safeRegion else { return .zero }
        return safeRegion.reach(of: size, at: .all) + safeRegion.covered(in: size)
    }

    private func extendBackground(of node: inout SceneNode, at edges: Anchors) {
        guard let color = node.background, node.content == nil, node.overflow == .visible, node.cornerRadius == 0,
            let reach = safeRegion?.reach(of: node.frame.size, at: edges), reach != .zero
        else { return }
        let outsets = environment.direction == .rightToLeft ? reach.mirrored : reach
        var fill = SceneNode(kind: "part", path: node.path + "/fill", frame: node.frame.inset(by: outsets.negated))
        fill.isPart = true
        fill.background = color
        fill.roles = .extendsBackground
        node.children.insert(fill, at: 0)
        // A translucent colour would show that it is painted twice.
        if color.alpha < 1 { node.background = nil }
    }
}
