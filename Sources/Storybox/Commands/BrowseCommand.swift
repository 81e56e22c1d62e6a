import StoryboxCatalog

@MainActor
func runBrowse(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let catalog = try session.catalog(for: invocation)
    let selection = try Selection(invocation, in: catalog)
    let options = BrowseOptions(
        storyID: invocation.value(Option.story.name), traits: selection.traits, args: selection.args,
        animates: !invocation.has(.noAnimation), terminalBidi: invocation.has(.terminalBidi),
        ascii: invocation.has(.ascii))
    return ExitStatus(rawValue: browse(catalog, options: options)) ?? .failure
}
