import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// The Swift form of each element is written from the tables that markup reads, so the two cannot drift apart.
struct SwiftElements {
    private static let lineLength = 120

    static let path: String = "Sources/Runtime/SwiftUI/Elements/Elements+Generated.swift"

    var source: String {
        // Pins and constraints have a notation of their own in Swift.
        let kinds = Elements.kinds.merging(Elements.nestedKinds) { first, _ in first }.filter { $0.key != "constraint" }
        let shared = ViewNode.properties.filter { !$0.key.hasPrefix("box.") }
        let byKind = Dictionary(grouping: kinds.keys.sorted()) { "\(type(of: kinds[$0] ?? PlainView()))" }
        let blocks = byKind.sorted { $0.key < $1.key }.flatMap { kindName, names in
            kinds[names[0]].map { declarations(of: $0, named: kindName, elements: names) } ?? []
        }
        let common = "extension ElementView {\n\(methods(shared, owner: "Element").joined())}\n"
        let header = """
            // Written by 'make generate' from each kind's properties. docs/elements.md describes them.

            import StoryboxLayout

            """
        return ([header, common] + choices(shared, owner: "Element") + blocks).joined(separator: "\n")
    }

    private func declarations(of kind: any ViewKind, named kindName: String, elements: [String]) -> [String] {
        let contents = type(of: kind).contents
        let properties = kind.ownProperties
        let owner = kindName.removingSuffix("View") ?? kindName
        let slots = contents.slots.sorted().map {
            member(
                "Supplies the view that follows `<?\($0)?>` in markup.",
                "func \($0)(@ViewBuilder _ content: () -> some View) -> Self", "filling(\"\($0)\", with: content())")
        }
        let members = methods(properties, owner: owner) + slots
        // Only elements that share their attributes need a protocol.
        let isShared = elements.count > 1 && !members.isEmpty
        let conformance = isShared ? "\(owner)Element" : "ElementView"
        let takesContent = contents.acceptsViews || !contents.elements.isEmpty
        let types = elements.map { name in
            let initializer =
                takesContent
                ? member(
                    "Creates the element with its children, and no attribute set.",
                    "init(@ViewBuilder content: () -> some View = { EmptyView() })",
                    "element = Element(\"\(name)\", content: content())")
                : member("Creates the element with no attribute set.", "init()", "element = Element(\"\(name)\")")
            return """
                /// The markup's `<\(name)>`.
                public struct \(identifier([name], capitalized: true)): \(conformance) {
                    /// The attributes and children that have been given so far.
                    public var element: Element
                \(initializer)\(isShared ? "" : members.joined())}

                """
        }
        let shared = """
            /// The attributes that `<\(elements[0])>` shares with the other elements of its kind.
            @MainActor public protocol \(conformance): ElementView {}

            extension \(conformance) {
            \(members.joined())}

            """
        return types + (isShared ? [shared] : []) + choices(properties, owner: owner)
    }

    private func methods(_ properties: Properties<ViewNode>, owner: String) -> [String] {
        properties.sorted { $0.key < $1.key }.compactMap { name, property in
            let choice = "Choice." + identifier([owner, name], capitalized: true)
            let parameter: (type: String, value: String)? =
                switch property.type {
                case .text: ("LocalizedStringKey", "value")
                case .number: ("Double", "value")
                case .bool: ("Bool", ".bool(value)")
                case .color: ("Color", "value")
                case .colors: ("Color...", "value")
                case .numbers: ("Double...", ".numbers(value.map(\\.bounded))")
                case .font: ("Font", "value")
                case .image: ("Image", "value")
                case .insets: ("EdgeInsets", "value")
                case .choice: (choice, ".choice(value.rawValue)")
                case .options: (choice + "...", ".options(value.map(\\.rawValue))")
                default: nil
                }
            return parameter.map { method(setting: name, of: $0.type, to: $0.value) }
        }
    }

    private func method(setting name: String, of type: String, to value: String) -> String {
        let method = identifier([name])
        let doc = "Sets the attribute `\(name)`."
        let signature = "func \(method)(_ value: \(type)) -> Self"
        let body = "setting(\"\(name)\", \(value))"
        guard let element = type.removingSuffix("...") else { return member(doc, signature, body) }
        // The bridge has an array, which Swift cannot pass for a variadic parameter.
        return member(doc, signature, "\(method)(array: value)")
            + "    package func \(method)(array value: [\(element)]) -> Self {\n        \(body)\n    }\n"
    }

    private func choices(_ properties: Properties<ViewNode>, owner: String) -> [String] {
        properties.sorted { $0.key < $1.key }.compactMap { name, property in
            switch property.type {
            case .choice(let cases), .options(let cases):
                return """
                    extension Choice {
                        /// The values of the attribute `\(name)`.
                        public enum \(identifier([owner, name], capitalized: true)): String, Sendable {
                    \(caseLines(cases).joined(separator: "\n"))
                        }
                    }

                    """
            default:
                return nil
            }
        }
    }

    /// A documented member, laid out as the linter wants it.
    private func member(_ doc: String, _ signature: String, _ body: String) -> String {
        let opened = signature.replacing("(_", with: "(\n        _").replacing(") -> Self", with: "\n    ) -> Self")
        let layouts = ["\(signature) { \(body) }"] + [signature, opened].map { "\($0) {\n        \(body)\n    }" }
        let fitting = layouts.map { "    public " + $0 }.first {
            $0.split(separator: "\n").allSatisfy { $0.count <= Self.lineLength }
        }
        return "    /// \(doc)\n\(fitting ?? "    public " + layouts[0])\n"
    }

    private func caseLines(_ cases: [String]) -> [String] {
        cases.map { $0 == "default" ? "`default`" : $0 }.reduce(into: []) { lines, name in
            if let last = lines.last, "\(last), \(name)".count <= Self.lineLength {
                lines[lines.count - 1] += ", \(name)"
            } else {
                lines.append("        case \(name)")
            }
        }
    }

    /// `layer.cornerRadius` as `layerCornerRadius`.
    private func identifier(_ names: [String], capitalized: Bool = false) -> String {
        names.flatMap { $0.split(separator: ".") }.enumerated()
            .map { ($0 > 0 || capitalized ? $1.prefix(1).uppercased() : String($1.prefix(1))) + $1.dropFirst() }
            .joined()
    }
}
