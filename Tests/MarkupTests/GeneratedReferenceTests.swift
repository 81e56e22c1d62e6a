import StoryboxLayout
import StoryboxSystem
import StoryboxTestSupport
import StoryboxViews
import Testing

/// The reference's table is written from the tables that markup reads, so it cannot go out of date.
struct GeneratedReferenceTests {
    @Test func theReferenceHasEveryElementAndAttribute() throws {
        let page = try DiskFiles().text(of: Folders.package.appending("docs/markup.md"))
        let start = try #require(page.firstRange(of: "from each kind's properties. -->\n")).upperBound
        let end = try #require(page.firstRange(of: "<!-- End of what is generated.")).lowerBound
        try expectGenerated("docs/markup.md", toBe: page[..<start] + "\n\(table)\n\n" + page[end...])
    }

    private var table: String {
        let kinds = Elements.kinds.merging(Elements.nestedKinds) { first, _ in first }
        let groups = Dictionary(grouping: kinds) { "\(type(of: $0.value))" }.values
        let rows = groups.map { group in
            let view = ViewNode(group[0].value, name: "")
            let properties = type(of: view.kind).propertyNames.reduce(into: Properties<ViewNode>()) {
                $0[$1] = view.property(named: $1)
            }
            return row(code(group.map(\.key)), holding: describe(type(of: view.kind).contents), properties)
        }
        let header = ["| Element | Holds | Attributes | Accepted, with no effect |", "|---|---|---|---|"]
        return (header + [row("every view", holding: "", ViewNode.properties)] + rows.sorted()).joined(separator: "\n")
    }

    private func row(_ names: String, holding contents: String, _ properties: Properties<ViewNode>) -> String {
        let ignored = properties.filter { $0.value.type == .ignored }.keys
        let byType = Dictionary(grouping: properties.filter { $0.value.type != .ignored }) { describe($0.value.type) }
        let attributes = byType.map { "\(code($1.map(\.key))) *\($0)*" }.sorted().joined(separator: "<br>")
        return "| \(names) | \(contents) | \(attributes) | \(code(ignored)) |"
    }

    private func describe(_ type: PropertyType) -> String {
        switch type {
        case .choice(let cases): cases.joined(separator: ", ")
        case .options(let cases): "any of " + cases.joined(separator: ", ")
        default: "\(type)"
        }
    }

    private func describe(_ contents: Contents) -> String {
        let nested = contents.elements.keys.map { "<\($0)>" } + contents.instructions.map { "<?\($0)?>" }
        let slots = contents.slots.isEmpty ? "" : "a view after " + code(contents.slots.map { "<?\($0)?>" })
        return [contents.acceptsViews ? "views" : "", code(nested), slots].filter { !$0.isEmpty }
            .joined(separator: "; ")
    }

    private func code(_ names: some Sequence<String>) -> String {
        names.sorted().map { "`\($0)`" }.joined(separator: ", ")
    }
}
