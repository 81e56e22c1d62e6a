import StoryboxCatalog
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
    let png = try PNGRequest(invocation, storyCount: requested.stories.count)
    let file = invocation.value(of: .outputFile).flatMap { $0 == "-" ? nil : $0 }
    if file?.isEmpty == true { throw .missingValue(.outputFile) }
    // A story that was asked for by name and found is not affected by the other files.
    if !invocation.has(.story) || requested.stories.isEmpty { session.report(catalog.brokenFiles.map(\.diagnostic)) }
    if requested.stories.isEmpty, !session.hasFailed { session.noteLackOfStories(in: catalog) }

    var contents: [UInt8] = []
    for story in requested.stories where session.console.writeFailure == nil {
        let rendering = session.render(story, in: catalog, as: requested, for: invocation)
        guard let scene = rendering.scene else { continue }
        // Only drawing tells of an image that is too slow.
        defer { session.reportImages(of: scene, in: invocation.format) }
        if let png {
            contents = png.bytes(of: scene, at: story.location, in: &session) ?? []
            continue
        }
        let hasHeading = requested.stories.count > 1
        guard
            let text = output(
                for: scene, of: story, unknowns: rendering.unknowns, as: invocation, hasHeading: hasHeading)
        else {
            session.report([.error(PictureTooLarge(), at: story.location)])
            continue
        }
        if file == nil { session.console.output(text) } else { contents += (text + "\n").utf8 }
    }
    // With nothing to write, a file that is there already is left alone.
    if !contents.isEmpty { try session.write(contents, toFile: file) }
    return session.status
}

extension Session {
    /// Builds a story, and reports what is wrong with it.
    fileprivate mutating func render(
        _ story: Story, in catalog: Catalog, as requested: RequestedStories, for invocation: Invocation
    ) -> Rendering {
        let stage = Stage(story, in: catalog, traits: requested.traits, args: requested.args)
        let playFailure = invocation.has(.play) ? stage.playAll() : nil
        let rendering = stage.rendering
        report(rendering.diagnostics)
        if let playFailure { report([playFailure]) }
        if invocation.format != .json { report(unknowns: rendering.unknowns) }
        return rendering
    }

    fileprivate mutating func reportImages(of scene: Scene, in format: OutputFormat) {
        guard format != .json else { return }
        // Plain text has no images, so it misses no library.
        report(scene.undrawnImages.filter { format != .text || $0.problem.blamesFile })
    }

    /// - Parameter name: Nil for standard output.
    fileprivate mutating func write(_ contents: [UInt8], toFile name: String?) throws(UsageProblem) {
        guard let name else {
            guard console.output(bytes: contents) else { throw .pngOnTerminal }
            return
        }
        do { try DiskFiles().overwrite(workingFolder.appending(name), bytes: contents) } catch {
            report(error, inFile: name)
        }
    }
}

/// The scene in the format that was asked for, or nil if that needs a picture with too many cells.
@MainActor
private func output(
    for scene: Scene, of story: Story, unknowns: [UnknownUse], as invocation: Invocation, hasHeading: Bool
) -> String? {
    let format = invocation.format
    if format == .svg { return scene.svg(title: story.id.printable) }
    let options = Preview.Options(terminalBidi: invocation.has(.terminalBidi), isInColor: format == .ansi)
    let preview = Preview(scene, options: options)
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
