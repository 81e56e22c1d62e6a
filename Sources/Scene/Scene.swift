import StoryboxDesign

/// A story after layout: frames in points, broken lines, and resolved colours and fonts.
/// Every output is a pure function of it.
package struct Scene: Hashable, Codable, Sendable {
    package var traits: Traits
    package var root: SceneNode
    /// Whether the story fills the device's screen.
    package var isScreen: Bool

    package init(traits: Traits, root: SceneNode, isScreen: Bool = false) {
        self.traits = traits
        self.root = root
        self.isScreen = isScreen
    }

    /// What lies behind the story.
    package var backdrop: RGBA { SystemColor.systemBackground.color[traits.appearance] }
}
