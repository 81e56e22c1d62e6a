/// A subcommand, such as `render`. Parsing, help, the manual page and completions all come from these.
struct Command: Sendable {
    let name: String
    let summary: String
    /// The one argument that is not an option, as help shows it, if the command takes one.
    var operand: String? = "[PATH]"
    var operandCandidates: Candidates = .files
    let options: [Option]
    var takesTraits: Bool = false
    let run: @MainActor @Sendable (Invocation, inout Session) throws(UsageProblem) -> ExitStatus

    var allOptions: [Option] { options + (takesTraits ? Option.traits : []) + [.help, .version] }

    /// Such as `storybox render [PATH]`.
    var usage: String { ["storybox", name, operand].compactMap { $0 }.joined(separator: " ") }

    func option(withFlag flag: String) -> Option? { allOptions.first { $0.flag == flag } }
}

extension Command {
    /// What runs when no command is named.
    static let standard: Command = Command(
        name: "browse", summary: "Browse the stories (the default)",
        options: [
            .story, .arg, .reviewBase, .comments, .noAnimation, .terminalBidi, .ascii, .builtIn, .guest, .channel,
            .root,
            .showSource,
        ] + Option.selection,
        takesTraits: true,
        run: runBrowse)

    /// In the order of help.
    static let all: [Command] = [
        standard,
        Command(
            name: "list", summary: "List the stories",
            options: [.format(or: .json), .verbose, .strict] + Option.selection,
            run: runList),
        Command(
            name: "render", summary: "Print one story, or all of them",
            options: [
                .story, .arg, .play, .format(or: .ansi, .json, .svg, .png), .scale, .outputFile, .asSaved, .strict,
                .terminalBidi,
            ]
                + Option.selection,
            takesTraits: true, run: runRender),
        Command(
            name: "test", summary: "Compare each story with its snapshots",
            options: [.storyGlob, .record, .prune, .snapshots, .junit, .strict] + Option.selection, run: runTest),
        Command(
            name: "diff", summary: "Show how the stories have changed since a git revision",
            options: [.base, .storyGlob, .everyStory, .format(or: .json, .markdown), .diffOutput] + Option.selection,
            run: runDiff),
        Command(
            name: "audit", summary: "Find truncation, low contrast and the like, across traits",
            options: [.storyGlob, .all, .baseline, .writeBaseline, .format(or: .json, .github)] + Option.selection,
            run: runAudit),
        Command(
            name: "tokens", summary: "List the design tokens", options: [.format(or: .json), .strict],
            takesTraits: true, run: runTokens),
        Command(
            name: "docs", summary: "Write the catalog as a static site",
            options: [.output, .strict] + Option.selection, run: runDocs),
        Command(
            name: "share", summary: "Show the catalog to guests over SSH",
            options: [
                .authorizedKeys, .listen, .port, .headless, .showSource, .comments, .reviewBase, .story, .arg,
                .noAnimation,
                .terminalBidi, .ascii,
            ] + Option.selection,
            takesTraits: true, run: runShare),
        Command(
            name: "init", summary: "Write a small catalog to start from", operand: "[DIR]", operandCandidates: .folders,
            options: [.swift, .from], run: runInit),
        Command(
            name: "manual", summary: "Print the manual page, for man", operand: nil, operandCandidates: .nothing,
            options: [], run: runManual),
        Command(
            name: "completions", summary: "Print the completions for a shell",
            operand: Shell.names.joined(separator: "|"), operandCandidates: .words(Shell.names), options: [],
            run: runCompletions),
    ]
}
