import StoryboxSupport
import StoryboxSyntax

/// The page of the docs that lists Storybox's SwiftUI, by the folder that declares each name.
struct SupportedPage {
    private static let headings: KeyValuePairs<String, String> = [
        "Core": "Views and their identity", "Live": "State and events", "Environment": "The environment",
        "Combine": "Combine", "Layout": "Layout", "Containers": "Stacks, grids and lists", "Text": "Text",
        "Paint": "Colours, images, shapes and effects", "Controls": "Controls", "Navigation": "Bars, stacks and tabs",
        "Presentation": "Sheets, alerts and menus", "Accessibility": "Accessibility",
        "Portable": "Objects, gestures, preferences and custom layouts",
        "Inert": "Accepted with nothing to draw",
    ]
    private static let lineLength = 120

    /// Those of `Runtime/SwiftUI`, with paths from `Runtime`.
    let files: [SwiftFile]

    var source: String {
        let introduction = """
            # Supported SwiftUI

            `make generate` writes this page from the code. Each name has SwiftUI's commonest overloads, and any other is
            an unknown. [SwiftUI](swiftui.md) says how they behave.
            """
        return ([introduction] + Self.headings.map(section)).joined(separator: "\n\n") + "\n"
    }

    private func section(of folder: String, titled title: String) -> String {
        let declarations = files.filter { $0.path.hasPrefix("SwiftUI/\(folder)/") }.flatMap(\.declarations)
        let types = declarations.compactMap { if case .type(let syntax) = $0.kind { syntax } else { nil } }
        func members(of names: String...) -> [String] {
            types.filter { names.contains($0.name) }.flatMap(\.members.declarations).flatMap(\.publicNames)
        }
        func isMethod(_ name: String) -> Bool { name != "body" && name.first?.isLowercase == true }
        let styles = types.flatMap { type in
            let isStyle = type.name.hasSuffix("Style") && !["ShapeStyle", "StrokeStyle"].contains(type.name)
            return isStyle ? type.members.declarations.flatMap(\.choiceNames).map { "\(type.name).\($0)" } : []
        }
        let lists = [
            list("Types and functions", declarations.flatMap(\.publicNames)),
            list("Modifiers", members(of: "View")),
            list("Members of shapes, images and `ForEach`", members(of: "Shape", "Image", "ForEach").filter(isMethod)),
            list("Environment values", members(of: "EnvironmentValues")),
            list("Styles", styles),
        ]
        return (["## \(title)"] + lists.compactMap(\.self)).joined(separator: "\n\n")
    }

    private func list(_ title: String, _ names: [String]) -> String? {
        guard !names.isEmpty else { return nil }
        var lines = ["\(title):"]
        for word in Set(names).sorted().map({ "`\($0)`" }).joined(separator: ", ").split(separator: " ") {
            let fits = lines[lines.count - 1].count + 1 + word.count <= Self.lineLength
            if fits { lines[lines.count - 1] += " " + word } else { lines.append(String(word)) }
        }
        return lines.joined(separator: "\n")
    }
}

extension DeclarationSyntax {
    fileprivate var publicNames: [String] {
        guard modifiers.contains("public"), !attributes.contains(where: { $0.name == "_spi" }) else { return [] }
        return switch kind {
        case .type(let syntax): [syntax.name]
        case .typeAlias(let name, _, _): [name]
        case .function(let syntax) where syntax.keyword == .function: [syntax.name]
        case .variables(let variables, _): variables.compactMap(\.name)
        default: []
        }
    }

    /// The names that can follow a dot, where a value of the enclosing type is wanted.
    fileprivate var choiceNames: [String] {
        if case .enumCases(let cases) = kind { cases.map(\.name) } else { isStatic ? publicNames : [] }
    }
}
