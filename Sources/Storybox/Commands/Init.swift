import StoryboxSystem

@MainActor
func runInit(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let folder = session.workingFolder.appending(invocation.operand ?? ".")
    let wantsSwift = invocation.has(.swift) || invocation.has(.from)
    var files = Starter.catalog
    if wantsSwift {
        files += Starter.package(dependingOn: try source(named: invocation.value(Option.from.name), in: session))
    }

    for (name, text) in files {
        do {
            let isNew = try DiskFiles().create(folder.appending(name), text: text + "\n")
            session.console.output(isNew ? "wrote \(name)" : "kept  \(name), which was there already")
        } catch {
            session.report([
                .error(error, at: SourceLocation(file: folder.appending(name).relative(to: session.workingFolder)))
            ])
        }
    }
    let place = invocation.operand.map { "In \($0.printable), run" } ?? "Run"
    if !session.hasFailed {
        session.console.output("\n\(place) '\(wantsSwift ? "swift run" : "storybox")' to browse the stories.")
    }
    return session.status
}

/// What the user named, or else the checkout that this executable was built from.
@MainActor
private func source(named name: String?, in session: Session) throws(UsageProblem) -> Starter.Source {
    if let name, name.contains(":") { return .git(name) }
    let folder = name.map(session.workingFolder.appending) ?? FilePath(#filePath).appending("../../../..")
    guard session.files.kind(of: folder.appending("Package.swift")) == .file else {
        throw name.map { .noSuchPath($0 + "/Package.swift", nearestCommand: nil) } ?? .noSource
    }
    return .folder(folder)
}
