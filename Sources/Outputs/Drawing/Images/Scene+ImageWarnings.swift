import StoryboxScene
import StoryboxSupport

/// An image of a scene that is not drawn.
package struct UndrawnImage: Problem, Hashable {
    package let path: String
    package let problem: GraphicsProblem

    package var message: String { "a box stands in for this image, because \(problem.message)" }
    package var warning: Diagnostic { .warning(self, at: SourceLocation(file: path)) }
}

extension Scene {
    /// Finding them decodes every image, so only what draws them asks. Snapshots and the audit need no library.
    package var undrawnImages: [UndrawnImage] {
        let files = root.allNodes.compactMap(\.image?.file).withoutRepeats()
        return files.compactMap { file in file.problem.map { UndrawnImage(path: file.path, problem: $0) } }
    }
}

extension PictureContent {
    /// A stand-in, if its file turns out to be damaged.
    var afterDecoding: PictureContent {
        var picture = self
        picture.isStandIn = isStandIn || image?.file?.problem?.blamesFile == true
        return picture
    }
}
