import StoryboxAudit
import StoryboxDesign
import StoryboxDrawing
import StoryboxSupport

extension MergedFindings.StoryFinding {
    /// What `storybox audit` prints for this finding.
    func line(format: OutputFormat, projectFolder: String) -> String {
        finding.line(story: story.id, format: format, projectFolder: projectFolder, others: othersInWords)
    }

    private var othersInWords: String? {
        guard others > 0 else { return nil }
        if filesOfOthers == [finding.location.file] { return "\(others) more in this file" }
        return "\(others) more in \(filesOfOthers.count == 1 ? "another file" : "\(filesOfOthers.count) files")"
    }
}

extension Finding {
    /// - Parameters:
    ///   - projectFolder: The project's root, from the root of its repository.
    ///   - others: The words for the findings that it stands for too.
    fileprivate func line(story: String, format: OutputFormat, projectFolder: String, others: String?) -> String {
        let message = others.map { "\(summary); \($0)" } ?? summary
        return switch format {
        case .json: json(story: story).text
        case .github: annotation(story: story, message: message, projectFolder: projectFolder)
        default: "\(location): \(severity.rawValue): \(story): \(message) [\(rule.rawValue)]".printable
        }
    }

    private func json(story: String) -> JSONOutput {
        .object([
            ("story", .string(story)), ("rule", .string(rule.rawValue)), ("severity", .string(severity.rawValue)),
            ("traits", traits.json), ("file", .string(location.file)), ("line", .int(location.line)),
            ("message", .string(summary)), ("explanation", explanation.map(JSONOutput.string)),
        ])
    }

    /// A workflow command of GitHub Actions, such as `::error file=A.xml,line=1,col=1,title=A%3A clipped::…`.
    private func annotation(story: String, message: String, projectFolder: String) -> String {
        func escapedData(_ text: String) -> String {
            text.replacing("%", with: "%25").replacing("\r", with: "%0D").replacing("\n", with: "%0A").printable
        }
        func escapedProperty(_ text: String) -> String {
            escapedData(text).replacing(":", with: "%3A").replacing(",", with: "%2C")
        }
        let command = severity == .error ? "error" : "notice"
        // GitHub finds a file by its path from the repository's root.
        let file = escapedProperty(projectFolder.isEmpty ? location.file : "\(projectFolder)/\(location.file)")
        let title = escapedProperty("\(story): \(rule.rawValue)")
        let properties = "file=\(file),line=\(location.line),col=\(location.column),title=\(title)"
        return "::\(command) \(properties)::\(escapedData(message))"
    }
}
