import StoryboxDesign

extension Scene {
    /// Whether any view appears, vanishes or moves on the way from `earlier`.
    package func hasMotion(since earlier: Scene) -> Bool { root.hasMotion(since: earlier.root) }

    /// The scene part of the way from `earlier` to this one. Views are matched by path.
    ///
    /// Those that vanish fade out in the first half and those that appear fade in during the second, because a cell
    /// cannot show two letters at once.
    package func interpolated(from earlier: Scene, progress: Double) -> Scene {
        guard progress < 1 else { return self }
        var scene = self
        scene.root = root.interpolated(from: earlier.root, progress: max(0, progress))
        return scene
    }
}

extension SceneNode {
    fileprivate func hasMotion(since earlier: SceneNode) -> Bool {
        path != earlier.path || frame != earlier.frame || children.count != earlier.children.count
            || zip(children, earlier.children).contains { $0.hasMotion(since: $1) }
    }

    fileprivate func interpolated(from earlier: SceneNode, progress: Double) -> SceneNode {
        func between(_ start: Double, _ end: Double) -> Double { start + (end - start) * progress }
        var node = self
        for axis in Axis.allCases {
            node.frame.origin[axis] = between(earlier.frame.origin[axis], frame.origin[axis])
            node.frame.size[axis] = between(earlier.frame.size[axis], frame.size[axis])
        }
        node.opacity = between(earlier.opacity, opacity)

        let before = Dictionary(earlier.children.map { ($0.path, $0) }) { first, _ in first }
        let staying = Set(children.map(\.path))
        let vanishing = earlier.children.filter { !staying.contains($0.path) }
        node.children =
            vanishing.compactMap { $0.faded(to: 1 - 2 * progress) }
            + children.compactMap { child in
                before[child.path].map { child.interpolated(from: $0, progress: progress) }
                    ?? child.faded(to: 2 * progress - 1)
            }
        return node
    }

    private func faded(to share: Double) -> SceneNode? {
        var node = self
        node.opacity *= share
        return share > 0 ? node : nil
    }
}
