import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxStory
import StoryboxSupport

@MainActor
func runRender(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let catalog = try session.catalog(for: invocation)
    let requested = try RequestedStories(invocation, in: catalog)
    // A story that was asked for by name and found is not affected by the other files.
    if !invocation.has(.story) || requested.stories.isEmpty { session.report(catalog.brokenFiles.map(\.diagnostic)) }
    if requested.stories.isEmpty, !session.hasFailed { session.noteLackOfStories(in: catalog) }

    for story in requested.stories where session.console.writeFailure == nil {
        let stage = Stage(story, in: catalog, traits: requested.traits, args: requested.args)
        let playFailure = invocation.has(.play) ? stage.playAll() : nil
        let rendering = stage.rendering
        session.report(rendering.diagnostics)
        if let playFailure { session.report([playFailure]) }
        if invocation.format != .json { session.report(unknowns: rendering.unknowns) }
        guard let scene = rendering.scene else { continue }
        let hasHeading = requested.stories.count > 1
        if let text = output(
            for: scene, of: story, unknowns: rendering.unknowns, as: invocation, hasHeading: hasHeading)
        {
            session.console.output(text)
        } else {
            session.report([.error(PictureTooLarge(), at: story.location)])
        }
    }
    return session.status
}

/// The scene in the format that was asked for, or nil if that needs a picture with too many cells.
@MainActor
private func output(
    for scene: Scene, of story: Story, unknowns: [UnknownUse], as invocation: Invocation, hasHeading: Bool
) -> String? {
    let format = invocation.format
    if format == .svg { return scene.svg(title: story.id.printable) }
    let preview = Preview(scene, options: Preview.Options(terminalBidi: invocation.has(.terminalBidi)))
    guard !preview.isTooLarge else { return nil }
    if format == .json { return scene.json(story: story.id, preview: preview, unknowns: unknowns).text }

    let picture = format == .ansi ? preview.canvas.ansiLines : preview.canvas.lines
    guard hasHeading else { return picture.joined(separator: "\n") }
    let size = scene.root.frame.size
    let heading = "\(story.id.printable)  (\(size.width.compact) × \(size.height.compact) pt)"
    return ([heading] + picture + [""]).joined(separator: "\n")
}

private struct PictureTooLarge: Problem {
    var message: String { Preview.tooLarge }
}
