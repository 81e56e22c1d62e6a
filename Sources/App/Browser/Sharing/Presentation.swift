import StoryboxDesign
import StoryboxStory

/// What a presenter shows. It is in points, so that each guest can draw it for their own window.
package struct Presentation: Equatable, Codable, Sendable {
    /// The story that the presenter is on, as it looks now.
    struct Slide: Equatable, Codable, Sendable {
        let storyID: String
        let traits: TraitOverrides
        let declaredArgs: [StoryArg]
        /// The values that the presenter has set, without secure text.
        let args: [String: String]
        /// Nil if the story cannot be built.
        let scene: FlatScene?
        /// Empty while the story is shown alone.
        let variants: [Tile]
        let outlinesEveryView: Bool
        /// The path of the view that the presenter is inspecting, or of the control that has their focus.
        let pointedPath: String?
        /// The path of the view that they are measuring from.
        let anchorPath: String?
        let showsPixels: Bool
        /// How far the picture is panned on each axis, from 0 to 1.
        let pan: Point
        /// Whether the view at `pointedPath` is being inspected, and does not merely have the focus.
        var isInspecting: Bool = false
        /// What the presenter has done in the story, for a guest's comment to lead back to.
        var steps: [ReplayStep] = []
        /// Whether the tiles are the story before and after a change.
        var isComparison: Bool = false
    }

    /// The story under one variant.
    struct Tile: Equatable, Codable, Sendable {
        let name: String
        let scene: FlatScene
    }

    /// Nil while the presenter is on something that guests may not see.
    var slide: Slide?
    /// How often the presenter has called everyone back. It is a count and not a message, so that a slow guest who skips
    /// to the latest presentation still notices the call.
    var summonses: Int = 0
}
