import FoundationEssentials
import StoryboxBrowser
import StoryboxSupport

/// One line of a comments file: somebody's comment, reply, or resolving or reopening of a thread.
struct CommentEntry: Equatable {
    /// How every line starts that Storybox writes.
    static let opening: String = #"{"by": "#

    let author: String
    let change: CommentRequest.Change
    /// Of the thread that it starts or belongs to.
    let threadID: String
    let time: Date?

    /// One object of JSON, with what a person wants to read first.
    var line: String {
        var members: [(name: String, value: JSONOutput?)] = [("by", .string(author))]
        switch change {
        case .comment(let text, let view): members += [("comment", .string(text))] + view.members
        case .reply(let text, _): members.append(("reply", .string(text)))
        case .resolve: members.append(("status", .string("resolved")))
        case .reopen: members.append(("status", .string("open")))
        }
        members.append(("time", time.map { .string($0.formatted(.iso8601)) }))
        members.append(("thread", .string(threadID)))
        // With spaces, a long line wraps between its members, and `git diff --word-diff` can tell them apart.
        let written = members.compactMap { name, value in value.map { "\"\(name)\": \($0.text)" } }
        return "{" + written.map(Self.escapingBidiControls).joined(separator: ", ") + "}"
    }

    /// An arg must keep such a mark, but in a diff it would reorder the rest of the line.
    private static func escapingBidiControls(in json: String) -> String {
        json.unicodeScalars.map { scalar in
            scalar.properties.isBidiControl ? "\\u" + ("0" + String(scalar.value, radix: 16)).suffix(4) : String(scalar)
        }.joined()
    }
}

extension CommentEntry {
    /// Members that it does not know are ignored.
    init(line: String) throws(CommentLineProblem) {
        guard line.utf8.first == UInt8(ascii: "{") else { throw .notAnObject }
        let object: DataValue
        do { object = try DataValue(json: line) } catch { throw .malformed(error) }
        author = try object.text("by").asPlainLine
        threadID = try object.text("thread")
        let written = object["time"]?.scalarText
        time = written.flatMap { Moment($0.trimmed.replacing(" ", with: "T")) }?.date
        // The time decides which status counts, so it is not guessed.
        if let written, time == nil { throw .wrongTime(written) }
        if object["comment"] != nil {
            change = .comment(try object.text("comment").asPlainLine, on: try ViewReference(entry: object))
        } else if object["reply"] != nil {
            change = .reply(try object.text("reply").asPlainLine, to: threadID)
        } else {
            switch object["status"]?.string?.trimmed.lowercased() {
            case "resolved": change = .resolve(threadID)
            case "open": change = .reopen(threadID)
            case let other?: throw .wrongValue("status", other)
            case nil: throw .missing("comment")
            }
        }
    }
}

extension DataValue {
    /// A member that an entry must have.
    func text(_ name: String) throws(CommentLineProblem) -> String {
        guard let text = self[name]?.scalarText else { throw .missing(name) }
        return text
    }
}
