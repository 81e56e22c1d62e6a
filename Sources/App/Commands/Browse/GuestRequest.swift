import StoryboxBrowser
import StoryboxCatalog
import StoryboxSupport

/// The story that a guest's `ssh` command asks for, such as `Controls/Button/Filled --dark`.
///
/// It is read apart from the command line of the guest's process, and nothing comes of it but a `SavedState`.
enum GuestRequest {
    /// Where sshd puts the words that follow the host's name.
    static let variable: String = "SSH_ORIGINAL_COMMAND"

    private static let allowedOptions: [Option] = [.story, .arg] + Option.traits

    /// Nil if the text has no words.
    @MainActor
    static func state(askedFor text: String, in catalog: Catalog) throws(GuestRequestProblem) -> SavedState? {
        guard let invocation = try invocation(of: text) else { return nil }
        guard let id = invocation.value(of: .story) else { throw .noStory }
        do {
            let requested = try RequestedStories(invocation, in: catalog)
            return SavedState(storyID: id, traits: requested.traits, args: requested.args)
        } catch {
            throw .usage(error)
        }
    }

    /// The words before the first option are the story's id. Nil if there are no words at all.
    static func invocation(of text: String) throws(GuestRequestProblem) -> Invocation? {
        guard text.utf8.count <= StoryLink.longest else { throw .tooLong }
        guard let words = StoryLink.words(in: text) else { throw .unclosedQuote }
        if let word = words.first(where: { $0 != $0.printable }) { throw .controlCharacter(in: word) }
        guard !words.isEmpty else { return nil }
        let idWords = text.trimmed.hasPrefix("\"") ? words.prefix(1) : words.prefix { !$0.hasPrefix("-") }
        var arguments = [Command.standard.name]
        if !idWords.isEmpty { arguments += [Option.story.flag, idWords.joined(separator: " ").composed] }

        var rest = words.dropFirst(idWords.count)
        while let word = rest.popFirst() {
            guard let option = allowedOptions.first(where: { word.names($0) }) else { throw .notAllowed(word) }
            arguments.append(word)
            if !option.isSwitch, word == option.flag, let value = rest.popFirst() { arguments.append(value) }
        }
        do { return try Invocation(arguments) } catch { throw .usage(error) }
    }
}

extension String {
    /// Whether this word is `--name` or `--name=value`.
    fileprivate func names(_ option: Option) -> Bool {
        self == option.flag || utf8.starts(with: "\(option.flag)=".utf8)
    }
}

/// Why what a guest asked for cannot be opened.
enum GuestRequestProblem: Problem {
    case tooLong, unclosedQuote, noStory
    case notAllowed(String)
    case controlCharacter(in: String)
    case usage(UsageProblem)

    private static let example = "'Controls/Button/Filled --dark --size xxxl'"

    var message: String {
        switch self {
        case .tooLong: "what follows the host's name is longer than \(StoryLink.longest >> 10) KiB"
        case .unclosedQuote: "a quote is never closed in what follows the host's name"
        case .noStory: "name a story first, as in \(Self.example)"
        case .controlCharacter(let word): "'\(word.excerpt)' holds a control character"
        case .notAllowed(let word):
            "'\(word.excerpt)' is not a trait or --arg; a guest can ask only for a story, as in \(Self.example)"
        case .usage(.unknownStory(let id, nil)):
            "no story '\(id.excerpt)' is shared; leave it out to see them all"
        case .usage(let problem): problem.message
        }
    }
}
