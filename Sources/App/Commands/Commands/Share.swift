import StoryboxBrowser
import StoryboxCatalog
import StoryboxPlatform
import StoryboxShare
import StoryboxSupport
import StoryboxTerminal

@MainActor
func runShare(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let isHeadless = invocation.has(.headless)
    let advice = "add --headless to share with no presenter"
    guard isHeadless || TerminalDevice.isAttached else { throw .terminal(.notATerminal, advice: advice) }
    // The presenter's scenes reach guests, so the presenter reads no more than they can.
    let catalog = try session.catalog(for: invocation).confined
    // A headless demo opens no browser here, but this checks the options that its guests will be started with.
    let launcher = try BrowserLauncher(isHeadless ? catalog.forGuests : catalog, as: invocation)
    let comments: CommentFile?
    do {
        comments = try session.commentFile(for: invocation, mustBeWritable: true)
    } catch {
        return session.refuse(error, with: .failure)
    }
    let demo: Demo
    do {
        let args = isHeadless ? launcher.publicArgs : [:]
        demo = try startDemo(of: catalog, args: args, comments: comments, as: invocation, in: session)
    } catch {
        return session.refuse(error, with: error.isWrongUsage ? .wrongUsage : .failure)
    }

    // The demo must end before `finish`, which may end the process.
    let ending: BrowseLoop.Ending
    do {
        defer { demo.end() }
        if isHeadless {
            var host = HeadlessHost(of: demo, sharing: catalog, in: session)
            let example = launcher.exampleState.map { state in
                "\nTo open one story, add it and its traits to the line, as in \(StoryLink(to: state).argument.printable)"
            }
            session.console.output(demo.invitation.text + (example ?? ""))
            ending = host.serve()
        } else {
            session.console.output(demo.invitation.text)
            ending = try launcher.run(as: .presenter(demo.invitation), on: PresenterChannel(of: demo), in: session)
        }
    } catch {
        throw .terminal(error, advice: advice)
    }
    return session.finish(after: ending)
}

/// - Parameter args: What the story that guests start on is given.
@MainActor
private func startDemo(
    of catalog: Catalog, args: [String: String], comments: CommentFile?, as invocation: Invocation, in session: Session
) throws(ShareProblem) -> Demo {
    let endpoint = try Endpoint(address: invocation.value(of: .listen), port: invocation.value(of: .port))
    let keys = invocation.value(of: .authorizedKeys).map(session.workingFolder.appending)
    // With a presenter, guests start wherever the presenter is.
    let startingPoint: [Option] = invocation.has(.headless) ? [.story] + Option.traits : []
    let argOptions = args.sorted(by: <).map { name, value in "\(Option.arg.flag)=\(name)=\(value)" }
    let options = invocation.words(for: startingPoint + Option.selection + [.noAnimation, .showSource]) + argOptions
    let moderator = Moderator(file: comments, sharedStories: catalog.sharedStoryIDs)
    return try Demo(on: endpoint, authorizedKeys: keys, moderator: moderator, environment: session.environment) {
        channel in
        ["browse", "--guest", "--channel=\(channel)"] + options + catalog.confinedWords
    }
}
