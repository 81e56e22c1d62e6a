import StoryboxBrowser
import StoryboxPlatform
import StoryboxShare
import StoryboxSupport
import StoryboxTerminal

@MainActor
func runBrowse(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    if let text = session.environment[IndexJob.variable], let job = IndexJob(json: text.utf8) {
        return try index(job, as: invocation, session: session)
    }
    guard !invocation.has(.guest) else { return try browseAsGuest(invocation, session: session) }
    let launcher = try BrowserLauncher(session.catalog(for: invocation), as: invocation)
    let comments: CommentFile?
    do {
        comments = try session.commentFile(for: invocation, mustBeWritable: false)
    } catch {
        return session.refuse(error, with: .failure)
    }
    do {
        return session.finish(after: try launcher.run(as: .author, on: comments.map(LocalComments.init), in: session))
    } catch {
        throw .terminal(error, advice: "use 'storybox list' or 'storybox render' instead")
    }
}

@MainActor
private func browseAsGuest(_ invocation: Invocation, session: Session) throws(UsageProblem) -> ExitStatus {
    guard !invocation.has(.comments) else { return session.refuse(GuestWithComments(), with: .wrongUsage) }
    guard TerminalDevice.isAttached else { throw .guestWithoutTerminal }
    restrictProcess()
    var channel: GuestChannel?
    if let name = invocation.value(of: .channel) {
        let socket = session.workingFolder.appending(name)
        guard var client = ChannelClient(channel: socket, environment: session.environment) else {
            return session.finish(after: .disconnected(.ended))
        }
        if let refusal = client.waitForAdmission() { return session.finish(after: .disconnected(refusal)) }
        client.exitWhenChannelCloses()
        channel = GuestChannel(client)
    }
    let catalog = try session.guestCatalog(for: invocation)
    let launcher = try BrowserLauncher(catalog, as: invocation)
    let link: SavedState?
    do {
        link = try GuestRequest.state(askedFor: session.environment[GuestRequest.variable] ?? "", in: catalog)
    } catch {
        return session.refuse(error, with: .wrongUsage)
    }
    do {
        return session.finish(after: try launcher.run(as: .guest, on: channel, opening: link, in: session))
    } catch {
        throw .terminal(error, advice: "connect from a terminal window")
    }
}

private struct GuestWithComments: Problem {
    let message = "a guest's process writes no file; give --comments to 'storybox share'"
}

/// Reads the stories for the browser that started this process. It sees no more than that browser does.
@MainActor
private func index(_ job: IndexJob, as invocation: Invocation, session: Session) throws(UsageProblem) -> ExitStatus {
    CurrentProcess.lowerPriority()
    restrictProcess()
    let catalog =
        if invocation.has(.guest) {
            try session.guestCatalog(for: invocation)
        } else if invocation.has(.root) {
            try session.confinedCatalog(for: invocation)
        } else {
            try session.catalog(for: invocation)
        }
    job.run(on: catalog, reportingTo: session.console)
    return .success
}

/// From here on the process writes no file, even through a Swift story, and a crash leaves no core and no debugger.
private func restrictProcess() {
    CurrentProcess.forbidWritingFiles()
    CurrentProcess.forbidCoreDumps()
    Signal.fileTooLarge.ignore()
    for signal in Signal.crashes { signal.useDefaultAction() }
}
