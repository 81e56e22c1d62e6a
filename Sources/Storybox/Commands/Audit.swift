import StoryboxAudit
import StoryboxCatalog
import StoryboxDesign
import StoryboxDrawing
import StoryboxSystem

@MainActor
func runAudit(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    let catalog = try session.projectCatalog(for: invocation)
    let stories = try catalog.stories(matching: invocation)
    session.reportUnreadable(in: catalog)
    let locales = catalog.locales
    var findings: [Finding] = []
    for story in stories where session.console.writeFailure == nil {
        let audit = Audit(story, in: catalog, locales: locales)
        session.report(audit.errors)
        findings += audit.findings
        for finding in audit.findings where finding.acceptedBecause == nil {
            switch invocation.value("format") {
            case "json": session.console.output(finding.json(story: story.id).text)
            case "github": session.console.output(finding.annotation(story: story.id))
            default: session.console.output(finding.line(story: story.id))
            }
        }
    }
    let (errors, accepted) = (findings.count(where: \.fails), findings.count { $0.acceptedBecause != nil })
    let notes = findings.count - errors - accepted
    session.note(
        "audited \(stories.count) \(stories.count == 1 ? "story" : "stories"): \(errors) \(errors == 1 ? "error" : "errors"), "
            + "\(notes) \(notes == 1 ? "note" : "notes"), \(accepted) accepted")
    return errors > 0 ? .failure : session.status
}

extension Finding {
    fileprivate func line(story: String) -> String {
        "\(location): \(severity.rawValue): \(story): \(summary) [\(rule.rawValue)]".printable
    }

    fileprivate func json(story: String) -> JSONOutput {
        .object([
            ("story", .string(story)), ("rule", .string(rule.rawValue)), ("severity", .string(severity.rawValue)),
            ("traits", traits.json), ("file", .string(location.file)), ("line", .int(location.line)),
            ("message", .string(summary)),
        ])
    }

    /// A workflow command of GitHub Actions.
    fileprivate func annotation(story: String) -> String {
        func data(_ text: String) -> String {
            text.replacing("%", with: "%25").replacing("\r", with: "%0D").replacing("\n", with: "%0A").printable
        }
        func property(_ text: String) -> String { data(text).replacing(":", with: "%3A").replacing(",", with: "%2C") }
        return "::\(severity == .error ? "error" : "notice") file=\(property(location.file)),line=\(location.line),"
            + "col=\(location.column),title=\(property("\(story): \(rule.rawValue)"))::\(data(summary))"
    }
}
