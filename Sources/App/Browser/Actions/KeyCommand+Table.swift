import StoryboxCanvas
import StoryboxDesign

extension KeyCommand {
    /// The table of keys, in the order of help and of the hints.
    static let all: [KeyCommand] = [
        KeyCommand(
            .move, "↑↓ k j", "move, or pan the story",
            [.down: .move(.down), "j": .move(.down), .up: .move(.up), "k": .move(.up)],
            hints: [
                .stories: "story", .reviewing: "story", .filtered: "story", .typing: "story", .preview: "pan",
                .panel: "move",
                .inspecting: "move",
                .traits: "change", .sheet: "choose", .button: "move", .adjustable: "move", .arg: "arg",
                .typedArg: "arg", .pointing: "view", .commenting: "view", .thread: "move", .following: "explore",
            ]),
        KeyCommand(
            .move, "←→ h l", "fold, pan or change tab",
            [.right: .move(.right), "l": .move(.right), .left: .move(.left), "h": .move(.left)],
            hints: [
                .stories: "fold", .preview: "pan", .panel: "tab", .inspecting: "tab", .traits: "trait",
                .adjustable: "adjust",
                .field: "cursor", .arg: "change", .pointing: "out, in",
            ]),
        KeyCommand(
            .move, "PgUp PgDn", "a page; g G first, last",
            [
                .pageDown: .move(.pageDown), .pageUp: .move(.pageUp), "g": .move(.first), .home: .move(.first),
                "G": .move(.last), .end: .move(.last),
            ]),
        KeyCommand(
            .move, "Enter", "go in; press (or Space)", [.enter: .enter, " ": .enter],
            hints: [
                .stories: "use", .filtered: "use", .button: "press", .field: "submit", .typedArg: "done",
                .typing: "keep", .inspecting: "details", .traits: "next", .sheet: "run", .commenting: "send",
                .replying: "send", .thread: "show",
            ]),
        KeyCommand(
            .move, "Esc", "back one step", [.escape: .back],
            hints: [
                .filtered: "clear", .typing: "clear", .preview: "back", .panel: "back", .inspecting: "back",
                .traits: "back",
                .sheet: "close", .reading: "close",
                .button: "back", .adjustable: "back", .field: "back", .arg: "back", .typedArg: "back",
                .pointing: "stop", .commenting: "cancel", .replying: "cancel",
            ]),
        KeyCommand(
            .move, "Tab", "next pane or control", [.tab: .cycleFocus(1), .backTab: .cycleFocus(-1)],
            hints: [
                .stories: "pane", .filtered: "pane", .preview: "pane", .panel: "pane", .traits: "pane", .button: "next",
                .adjustable: "next", .field: "next", .commenting: "view around it",
            ]),

        KeyCommand(
            .discuss, "c", "comment, or reply", ["c": .comment],
            hints: [
                .stories: "comment", .preview: "comment", .inspecting: "comment", .pointing: "comment",
                .following: "comment", .thread: "reply",
            ]),
        KeyCommand(
            .discuss, "P", "point at a view", ["P": .point],
            hints: [.stories: "point", .preview: "point", .inspecting: "point", .following: "point"]),
        KeyCommand(.discuss, "C", "list the comments", ["C": .showTab(.comments)], hints: [.following: "list"]),
        KeyCommand(.discuss, "X", "resolve or reopen one", ["X": .toggleResolved], hints: [.thread: "resolve"]),
        KeyCommand(.discuss, "J", "jump to a pointer", ["J": .jumpToPointer(of: nil)]),
        KeyCommand(.discuss, "Y", "copy a guest's line", ["Y": .copyLink]),

        KeyCommand(
            .storybox, "/", "filter the stories", ["/": .startFilter], hints: [.filtered: "filter"]),
        KeyCommand(
            .storybox, "e", "edit the source", ["e": .edit],
            hints: [.panel: "edit", .inspecting: "edit", .thread: "edit"]),
        KeyCommand(.storybox, "D", "compare with git", ["D": .toggleReview], hints: [.reviewing: "every story"]),
        KeyCommand(.storybox, "R", "reload", ["R": .effect(.reload)]),
        KeyCommand(.storybox, "?", "this help", ["?": .toggleSheet(.help)], hints: everywhere("help")),
        KeyCommand(
            .storybox, "q Ctrl-C", "quit", ["q": .effect(.quit), .control("c"): .effect(.quit)],
            hints: everywhere("quit")),

        KeyCommand(.story, "s", "play one step", ["s": .playStep], hints: [.preview: "step", .button: "step"]),
        KeyCommand(.story, "S", "play all steps", ["S": .playAll]),
        KeyCommand(
            .story, "z", "reset the story", ["z": .resetStory],
            hints: [.button: "reset", .adjustable: "reset", .arg: "reset"]),

        KeyCommand(.story, "y", "copy a command for it", ["y": .copyCommand], hints: [.arg: "copy"]),
        KeyCommand(.traits, "d", "light or dark", ["d": .adjust(.appearance, by: 1)]),
        KeyCommand(.traits, "r", "right-to-left", ["r": .adjust(.direction, by: 1)]),
        KeyCommand(.traits, "+ =", "larger text", ["+": .stepTextSize(1), "=": .stepTextSize(1)]),
        KeyCommand(.traits, "-", "smaller text", ["-": .stepTextSize(-1)]),
        KeyCommand(.traits, "v", "next device", ["v": .adjust(.device, by: 1)]),
        KeyCommand(.traits, "V", "rotate", ["V": .adjust(.orientation, by: 1)]),
        KeyCommand(.traits, "O", "iOS 18 or 26", ["O": .adjust(.iOS, by: 1)]),
        KeyCommand(.traits, "L", "next locale", ["L": .adjust(.locale, by: 1)]),
        KeyCommand(.traits, "t", "next theme", ["t": .adjust(.theme, by: 1)]),
        KeyCommand(.traits, "0", "reset all traits", ["0": .setTraits(TraitOverrides())], hints: [.traits: "reset"]),

        KeyCommand(
            .view, "x", "all variants side by side", ["x": .toggleVariants],
            hints: [.stories: "variants", .reviewing: "alone", .preview: "variants"]),
        KeyCommand(
            .view, "i", "pixels or box drawing", ["i": .togglePixels],
            hints: [.stories: "pixels", .reviewing: "pixels", .preview: "pixels", .following: "pixels"]),
        KeyCommand(.view, "m", "measure from a view", ["m": .markView], hints: [.inspecting: "measure"]),
        KeyCommand(
            .view, "o", "outline every view", ["o": .toggleOutlines], hints: [.stories: "outline", .preview: "outline"]),
        KeyCommand(.view, "] [", "next, previous panel tab", ["]": .cycleTab(1), "[": .cycleTab(-1)]),
        KeyCommand(
            .view, "p", "fold or open the panel", ["p": .togglePanel],
            hints: [.stories: "panel", .panel: "fold", .inspecting: "fold"]),
        KeyCommand(
            .view, "f", "full screen", ["f": .toggleFullScreen],
            hints: [.stories: "full screen", .reviewing: "full screen", .preview: "full screen"]),
        KeyCommand(.view, "I", "hide ◇ inferred stories", ["I": .toggleInferred]),
        KeyCommand(.view, "F", "follow the presenter", ["F": .follow]),
        KeyCommand(.view, "F", "call everyone back", ["F": .summon]),
        KeyCommand(.view, "w", "invite or disconnect", ["w": .toggleSheet(.guests)]),
    ]

    /// The same hint in every mode in which letters are commands, apart from the sheets.
    private static func everywhere(_ word: String) -> [InputMode: String] {
        [
            .stories: word, .reviewing: word, .filtered: word, .preview: word, .panel: word, .inspecting: word,
            .traits: word,
            .button: word,
            .adjustable: word, .arg: word, .pointing: word, .thread: word, .following: word,
        ]
    }
}
