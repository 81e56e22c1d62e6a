import StoryboxSupport
import StoryboxSyntax

/// The file that lists the parts of the SwiftUI bridge, and holds what evaluated code gets without one.
struct SwiftUIIndex {
    let parts: [String]
    /// The files that use only the bridged API, and so are evaluated as they are written.
    let portable: [SwiftFile]
    /// The files of the modifiers that change nothing in a still picture.
    let inert: [SwiftFile]

    var source: String {
        """
        // Written by 'make generate' from the public declarations in Sources/Runtime.
        import StoryboxEvaluator

        enum SwiftUIBridge: BridgePart {
        nonisolated static var parts: [any GeneratedPart.Type] { [\(parts.map { $0 + ".self" }.joined(separator: ", "))] }

        /// The modifiers that change nothing in a still picture. Their arguments are not evaluated.
        nonisolated static let inertModifiers: Set<String> = [\(inertNames.map(\.debugDescription).joined(separator: ", "))]

        static var declarations: [NativeDeclaration] { parts.flatMap { $0.declarations } }
        static var globals: [NativeMember] { parts.flatMap { $0.globals } + portable.map { NativeMember($0) } }

        private static let portable: [String] = [\(portable.map(literal).joined(separator: ",\n"))]
        }

        """
    }

    private var inertNames: [String] {
        let members = inert.flatMap(\.declarations).flatMap { declaration -> [DeclarationSyntax] in
            guard case .type(let syntax) = declaration.kind, syntax.keyword == .extension else { return [] }
            return syntax.members.declarations
        }
        return Set(members.compactMap { if case .function(let syntax) = $0.kind { syntax.name } else { nil } }).sorted()
    }

    private func literal(of file: SwiftFile) -> String {
        let text = file.declarations.map { file.text(in: $0.range) }.joined(separator: "\n").inEvaluatedNames
        let lines = text.split(separator: "\n").map(\.trimmed).filter { !$0.isEmpty && !$0.hasPrefix("//") }
        return "\n#\"\"\"\n\(lines.joined(separator: "\n"))\n\"\"\"#"
    }
}
