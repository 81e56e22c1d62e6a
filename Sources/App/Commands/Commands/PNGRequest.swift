import StoryboxDrawing
import StoryboxScene
import StoryboxSupport

/// What `render --format png` asks for.
struct PNGRequest {
    static let scales: ClosedRange<Double> = 0.1...10

    /// Pixels per point. Nil for the device's.
    private var scale: Double?

    /// Nil for any other format.
    init?(_ invocation: Invocation, storyCount: Int) throws(UsageProblem) {
        guard invocation.format == .png else {
            if invocation.has(.scale) { throw .scaleWithoutPNG }
            return nil
        }
        guard storyCount <= 1 else { throw .severalStoriesForPNG(count: storyCount) }
        guard let written = invocation.value(of: .scale) else { return }
        guard let number = Double(written), Self.scales.contains(number) else { throw .wrongScale(written) }
        scale = number
    }

    /// Nil, after an error has been reported, if the picture cannot be made.
    @MainActor
    func bytes(of scene: Scene, at location: SourceLocation, in session: inout Session) -> [UInt8]? {
        do {
            let pixels = ScenePixels(scene)
            let bytes = try pixels.bitmap(pixelsPerPoint: scale ?? scene.traits.device.scale).png()
            for font in pixels.missingFonts { session.note("warning: \(font.message)") }
            return bytes
        } catch {
            session.report([.error(UnmadePicture(problem: error), at: location)])
            return nil
        }
    }
}

private struct UnmadePicture: Problem {
    let problem: GraphicsProblem

    var message: String {
        problem == .tooManyPixels
            ? "the picture is too large for a PNG; try a smaller --scale"
            : "no PNG can be made, because \(problem.message)"
    }
}
