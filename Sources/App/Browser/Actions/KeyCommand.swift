import StoryboxCanvas

/// One row of the table from which keys, help and hints all come.
struct KeyCommand {
    let section: HelpSection
    /// The keys as help writes them. Hints use the first word.
    let label: String
    let help: String
    let keys: KeyValuePairs<Key, BrowserAction>
    /// The word for this command in the status bar, in each mode where it is offered.
    let hints: [InputMode: String]
    /// What choosing the command in help or clicking its hint does: the action of its first key.
    let action: BrowserAction?

    init(
        _ section: HelpSection, _ label: String, _ help: String, _ keys: KeyValuePairs<Key, BrowserAction>,
        hints: [InputMode: String] = [:]
    ) {
        self.section = section
        self.label = label
        self.help = help
        self.keys = keys
        self.hints = hints
        action = keys.first?.value
    }

    var shortLabel: String { String(label.prefix { $0 != " " }) }

    /// The key to show for an action.
    static func label(for action: BrowserAction) -> String { all.first { $0.action == action }?.shortLabel ?? "" }
}

/// The headings under which help lists the commands.
enum HelpSection: String, CaseIterable {
    case move = "Move"
    case discuss = "Discuss"
    case storybox = "Storybox"
    case story = "Story"
    case traits = "Traits"
    case view = "View"
}

/// What the keys are acting on. It decides which hints are shown, and whether letters are text or commands.
enum InputMode: Hashable {
    /// In the sidebar: with no filter, with one that has been kept, and while one is typed.
    case stories, filtered, typing
    /// In the sidebar, while it has only what has changed.
    case reviewing
    case preview, panel, traits, sheet
    /// On a sheet that has nothing to choose.
    case reading
    /// On a row of the Inspect tab.
    case inspecting
    /// On a control of the story.
    case button, adjustable, field
    /// On a row of the Controls tab.
    case arg, typedArg
    /// While a view is pointed at, and while a comment on it or a reply is written.
    case pointing, commenting, replying
    /// On a row of the Comments tab.
    case thread
    /// For a guest who follows the presenter.
    case following

    var takesText: Bool { [.typing, .field, .typedArg, .commenting, .replying].contains(self) }
}

extension [KeyCommand] {
    /// The commands that can be chosen in help, which are all but those that move around in it.
    var menu: [KeyCommand] { filter { $0.section != .move } }

    func action(for key: Key) -> BrowserAction? {
        for command in self {
            if let binding = command.keys.first(where: { $0.key == key }) { return binding.value }
        }
        return nil
    }
}
