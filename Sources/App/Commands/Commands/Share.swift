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
    let demo: Demo
    do {
        demo = try startDemo(of: catalog, args: isHeadless ? launcher.publicArgs : [:], as: invocation, in: session)
    } catch {
        session.note("error: \(error.message)")
        return error.isWrongUsage ? .wrongUsage : .failure
    }

    // The demo must end before `finish`, which may end the process.
    let ending: BrowseLoop.Ending
    do {
        defer { demo.end() }
        session.console.output(demo.invitation.text)
        if isHeadless {
            ending = serveHeadless(demo, in: session)
        } else {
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
    of catalog: Catalog, args: [String: String], as invocation: Invocation, in session: Session
) throws(ShareProblem) -> Demo {
    let endpoint = try Endpoint(address: invocation.value(of: .listen), port: invocation.value(of: .port))
    let keys = invocation.value(of: .authorizedKeys).map(session.workingFolder.appending)
    // With a presenter, guests start wherever the presenter is.
    let startingPoint: [Option] = invocation.has(.headless) ? [.story] + Option.traits : []
    let argOptions = args.sorted(by: <).map { name, value in "\(Option.arg.flag)=\(name)=\(value)" }
    let options = invocation.words(for: startingPoint + Option.selection + [.noAnimation, .showSource]) + argOptions
    return try Demo(on: endpoint, authorizedKeys: keys, environment: session.environment) { channel in
        ["browse", "--guest", "--channel=\(channel)"] + options + catalog.confinedWords
    }
}

/// Logs who comes and goes until a signal arrives or sshd ends.
@MainActor
private func serveHeadless(_ demo: Demo, in session: Session) -> BrowseLoop.Ending {
    guard let signals = try? SignalPipe(catching: [.interrupt, .terminate, .hangUp, .childChanged]) else {
        return .quit
    }
    defer { signals.uninstall() }
    demo.channel.broadcast(.noPresenter)
    var knownGuests: [Guest] = []
    while !demo.hasServerEnded {
        Descriptor.wait(toRead: [signals.descriptor] + demo.descriptors)
        if let signal = signals.next(), signal != .childChanged { return .signal(signal) }
        let guests = demo.channel.readGuests()
        for guest in guests where !knownGuests.contains(guest) {
            session.note("\(guest.name) joined from \(guest.address)")
        }
        for guest in knownGuests where !guests.contains(guest) { session.note("\(guest.name) left") }
        for error in demo.readServerErrors() { session.note(error) }
        knownGuests = guests
    }
    return .serverStopped
}
