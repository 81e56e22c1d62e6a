import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// A parsed command line.
struct Invocation {
    /// Switches whose own name is the value of a trait: `--dark` sets the appearance to `dark`.
    private static let traitSwitches: [String: TraitName] = [
        "dark": .appearance, "light": .appearance, "rtl": .direction, "ltr": .direction, "landscape": .orientation,
        "portrait": .orientation,
    ]

    let command: Command
    /// Whether the command was named, and is not just the default.
    let isExplicit: Bool
    /// The one argument that is not an option, such as a path.
    private(set) var operand: String?
    /// The options in the order given. A switch has an empty value.
    private var given: [(name: String, value: String)] = []

    init(_ arguments: [String]) throws(UsageProblem) {
        var rest = arguments[...]
        let named = Command.all.first { $0.name == rest.first }
        command = named ?? Command.standard
        isExplicit = named != nil
        if isExplicit { rest.removeFirst() }

        var acceptsOptions = true
        while let word = rest.popFirst() {
            if acceptsOptions, word == "--" {
                acceptsOptions = false
            } else if acceptsOptions, word.hasPrefix("-") {
                try read(option: word == "-h" ? Option.help.flag : word, from: &rest)
            } else {
                try read(operand: word)
            }
        }
    }

    func has(_ option: Option) -> Bool { value(of: option) != nil }

    /// The last value given for an option.
    func value(of option: Option) -> String? { value(named: option.name) }

    /// What `--format` names, or else the extension of the file that `render` writes.
    var format: OutputFormat {
        if let named = value(named: Option.formatName).flatMap(OutputFormat.init) { return named }
        guard command.options.contains(.outputFile), let file = value(of: .outputFile) else { return .text }
        return [.png, .svg, .json].first { $0.rawValue == FilePath(file).fileExtension } ?? .text
    }

    /// The command that the operand may be a misspelling of, as in `storybox rendr`.
    var nearestCommand: String? { isExplicit ? nil : operand?.nearest(in: Command.all.map(\.name)) }

    /// Those of `options` that were given, as a command line would give them again.
    func words(for options: [Option]) -> [String] {
        given.compactMap { name, value in
            guard let option = options.first(where: { $0.name == name }) else { return nil }
            return option.isSwitch ? option.flag : "\(option.flag)=\(value)"
        }
    }

    func traits() throws(UsageProblem) -> TraitOverrides {
        var traits = TraitOverrides()
        traits.isAsSaved = has(.asSaved)
        for (name, value) in given {
            do {
                if let trait = Self.traitSwitches[name] { try traits.set(trait, to: name) }
                if let trait = TraitName(rawValue: name) { try traits.set(trait, to: value) }
            } catch {
                throw .trait(error)
            }
        }
        return traits
    }

    /// The value that each `--arg NAME=VALUE` gives, by its name.
    func args() throws(UsageProblem) -> [String: String] {
        var args: [String: String] = [:]
        for option in given where option.name == Option.arg.name {
            let (name, value) = option.value.splitAtEquals
            guard let value, !name.isEmpty else { throw .malformedArg(option.value) }
            args[name] = value
        }
        return args
    }

    /// All that `--origin` names. Nil if it was not given.
    func origins() throws(UsageProblem) -> Set<StoryOrigin>? {
        guard has(.origin) else { return nil }
        var origins: Set<StoryOrigin> = []
        for option in given where option.name == Option.origin.name {
            for name in option.value.split(separator: ",", omittingEmptySubsequences: false).map(\.trimmed) {
                guard let origin = StoryOrigin(rawValue: name) else { throw .unknownOrigin(name) }
                origins.insert(origin)
            }
        }
        return origins
    }

    private func value(named name: String) -> String? { given.last { $0.name == name }?.value }

    private mutating func read(operand word: String) throws(UsageProblem) {
        guard command.operand != nil else { throw .unexpectedOperand(word, command: command.name) }
        if let operand { throw .extraOperand(word, first: operand, nearestCommand: nearestCommand) }
        operand = word
    }

    /// Reads `--name`, `--name=value`, or `--name` with its value in the next word.
    private mutating func read(option word: String, from rest: inout ArraySlice<String>) throws(UsageProblem) {
        let (flag, attachedValue) = word.splitAtEquals
        guard let option = command.option(withFlag: flag) else {
            // An option of another command is no misspelling, so nothing is suggested for it.
            let existsElsewhere = Command.all.contains { $0.option(withFlag: flag) != nil }
            let nearest = existsElsewhere ? nil : flag.nearest(in: command.allOptions.map(\.flag))
            throw .unknownOption(flag, command: command.name, nearest: nearest)
        }
        if option.isSwitch {
            guard attachedValue == nil else { throw .unexpectedValue(option) }
            given.append((name: option.name, value: ""))
            return
        }
        guard let value = attachedValue ?? rest.popFirst() else { throw .missingValue(option) }
        guard option.choices.isEmpty || option.choices.contains(value) else { throw .wrongChoice(value, option) }
        given.append((name: option.name, value: value))
    }
}

extension String {
    /// It searches scalars, because a value that starts with a combining mark would hide the `=` in a character.
    fileprivate var splitAtEquals: (name: String, value: String?) {
        guard let equals = unicodeScalars.firstIndex(of: "=") else { return (name: self, value: nil) }
        return (name: String(unicodeScalars[..<equals]), value: String(unicodeScalars[equals...].dropFirst()))
    }
}
