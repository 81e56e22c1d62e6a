import StoryboxStory
import StoryboxSupport

@MainActor
func runList(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let catalog = try session.catalog(for: invocation)
    session.report(catalog.brokenFiles.map(\.diagnostic))
    if invocation.has(.verbose) {
        for skipped in catalog.skipped { session.note("skipped \(skipped.path): \(skipped.reason)") }
        for (location, reason) in catalog.skippedStories {
            session.note("skipped \(location.file):\(location.line): \(reason)")
        }
    }
    // Listing builds no story, so warnings cost a pass of their own.
    if invocation.has(.strict) { session.report(catalog.stories.flatMap { catalog.render($0).diagnostics }) }
    let isJSON = invocation.format == .json
    for story in catalog.stories { session.console.output(isJSON ? story.json.text : story.id.printable) }
    if catalog.stories.isEmpty, !session.hasFailed { session.noteLackOfStories(in: catalog) }
    return session.status
}

extension Story {
    fileprivate var json: JSONOutput {
        .object([
            ("id", .string(id)), ("component", .string(component)), ("name", .string(name)),
            ("file", .string(location.file)), ("line", .int(location.line)),
            ("tags", .array(tags.map(JSONOutput.string))), ("origin", .string(origin.rawValue)),
        ])
    }
}
