import StoryboxDesign
import StoryboxSupport

/// The text of `--help`, made from the table of commands.
enum Help {
    static let purpose: String = "iOS components and screens in a terminal"
    static let paths: String = """
        PATH is a story file, or a folder to search. Without it, Storybox uses
        this folder if it has Stories/, an Xcode project or a package.
        """

    static var overview: String {
        let commands = Command.all.map { (name: $0.name, help: $0.summary) }
        return """
            Storybox shows \(purpose).

            Usage: storybox [COMMAND] [PATH] [OPTIONS]

            \(paths)

            Commands:
            \(columns(commands))

            Options of browse:
            \(columns(Command.standard.options + [.help, .version]))

            \(traits)

            'storybox COMMAND --help' gives the options of a command.
            """
    }

    static func page(for command: Command) -> String {
        let sections = [
            "\(command.summary).", "Usage: \(command.usage) [OPTIONS]",
            "Options:\n\(columns(command.options + [.help]))",
        ]
        return (sections + (command.takesTraits ? [traits] : [])).joined(separator: "\n\n")
    }

    private static var traits: String {
        let devicesPerRow = 5
        let rows = Device.all.map(\.name).batches(of: devicesPerRow).map { "  " + $0.joined(separator: ", ") }
        return "Traits:\n\(columns(Option.traits))\n\nDevices:\n\(rows.joined(separator: ",\n"))"
    }

    private static func columns(_ options: [Option]) -> String {
        columns(options.map { (name: $0.synopsis, help: $0.help) })
    }

    private static func columns(_ rows: [(name: String, help: String)]) -> String {
        let width = rows.map(\.name.count).max() ?? 0
        return rows.map { "  \($0.name.padded(toCount: width))  \($0.help)" }.joined(separator: "\n")
    }
}
