import StoryboxDesign
import StoryboxSupport

extension Scene {
    /// Whether any view appears, vanishes or moves on the way from `earlier`.
    package func hasMotion(since earlier: Scene) -> Bool { root.hasMotion(since: earlier.root) }

    /// The scene part of the way from `earlier` to this one. Views are matched by id, or else by path.
    ///
    /// Those that vanish fade out in the first quarter, the rest move in the middle half, and those that appear fade
    /// in last. They take turns because a terminal's cells cannot overlap, so views that met would push each other
    /// aside.
    package func interpolated(from earlier: Scene, progress: Double) -> Scene {
        guard progress < 1 else { return self }
        var scene = self
        scene.root = root.interpolated(from: earlier.root, at: AnimationPhases(progress: max(0, progress)))
        return scene
    }
}

/// How far each of an animation's three phases has come.
private struct AnimationPhases {
    /// What is left of the opacity of a view that vanishes. It falls to 0 in the first quarter.
    let vanishingOpacity: Double
    /// How much of its way a view that stays has moved. It rises from 0 to 1 in the middle half.
    let movement: Double
    /// How much of its opacity a view that appears has. It rises from 0 in the last quarter.
    let appearingOpacity: Double

    init(progress: Double) {
        vanishingOpacity = 1 - 4 * progress
        movement = (2 * progress - 0.5).clamped(from: 0, to: 1)
        appearingOpacity = 4 * progress - 3
    }

    /// It ends exactly at `end`, whatever the rounding on the way.
    func value(from start: Double, to end: Double) -> Double { movement < 1 ? start + (end - start) * movement : end }
}

extension SceneNode {
    fileprivate func hasMotion(since earlier: SceneNode) -> Bool {
        if path != earlier.path || frame != earlier.frame || children.count != earlier.children.count { return true }
        return zip(children, earlier.children).contains { child, earlierChild in child.hasMotion(since: earlierChild) }
    }

    fileprivate func interpolated(from earlier: SceneNode, at phases: AnimationPhases) -> SceneNode {
        guard self != earlier else { return self }
        var node = self
        for axis in Axis.allCases {
            node.frame.origin[axis] = phases.value(from: earlier.frame.origin[axis], to: frame.origin[axis])
            node.frame.size[axis] = phases.value(from: earlier.frame.size[axis], to: frame.size[axis])
        }
        node.opacity = phases.value(from: earlier.opacity, to: opacity)

        let earlierIndices = matchChildren(with: earlier.children)
        let staying = Set(earlierIndices.values)
        let vanishing = earlier.children.indices.filter { !staying.contains($0) }
        let fadingOut = vanishing.compactMap { earlier.children[$0].faded(to: phases.vanishingOpacity) }
        let present = children.enumerated().compactMap { index, child -> SceneNode? in
            guard let earlierIndex = earlierIndices[index] else { return child.faded(to: phases.appearingOpacity) }
            return child.interpolated(from: earlier.children[earlierIndex], at: phases)
        }
        node.children = fadingOut + present
        return node
    }

    /// For the index of each child that stays, its index among the earlier children.
    ///
    /// A path made of positions shifts when a sibling is inserted, so children are matched by their first id, and only
    /// those that are left by their kind and position.
    private func matchChildren(with earlier: [SceneNode]) -> [Int: Int] {
        let identities: [(SceneNode) -> String?] = [\.firstID, \.kindAndPosition]
        var matches: [Int: Int] = [:]
        for identity in identities {
            let taken = Set(matches.values)
            // Reversed, so that `popLast` gives the first of several with one identity.
            let unmatched = earlier.indices.reversed().filter { !taken.contains($0) }
            var candidates = Dictionary(grouping: unmatched) { identity(earlier[$0]) }
            for (index, child) in children.enumerated() where matches[index] == nil {
                if let name = identity(child) { matches[index] = candidates[name]?.popLast() }
            }
        }
        return matches
    }

    /// This view's id, or else the first within it.
    private var firstID: String? { id ?? children.firstResult { $0.firstID } }

    private var kindAndPosition: String? { "\(kind) \(path.split(separator: "/").last ?? "")" }

    /// Nil once nothing is left of it.
    private func faded(to share: Double) -> SceneNode? {
        guard share > 0 else { return nil }
        var node = self
        node.opacity *= share
        return node
    }
}
