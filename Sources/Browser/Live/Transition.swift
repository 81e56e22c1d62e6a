import StoryboxScene

/// The way from an earlier scene to the story's present one.
struct Transition {
    static let duration: Duration = .milliseconds(200)
    static let frameInterval: Duration = .milliseconds(25)

    let earlier: Scene
    var elapsed: Duration = .zero

    var isOver: Bool { elapsed >= Self.duration }

    /// It eases out, so that the first frame already answers the key.
    func frame(towards scene: Scene) -> Scene {
        let left = max(0, 1 - elapsed / Self.duration)
        return scene.interpolated(from: earlier, progress: 1 - left * left)
    }
}
