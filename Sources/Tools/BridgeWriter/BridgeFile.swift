import StoryboxSyntax

/// One file of the bridge: a `LibraryPart` with the declarations of some of the API's files.
struct BridgeFile {
    /// The types that cross the bridge by a conversion of their own.
    private static let handConverted: Set<String> = ["Binding"]

    private let name: String
    private let api: PublicAPI
    private let containers: [PublicAPI.Container]
    private let globals: [(declaration: DeclarationSyntax, file: SwiftFile)]

    init(_ name: String, of api: PublicAPI, including isIncluded: (SwiftFile) -> Bool) {
        self.name = name
        self.api = api
        containers = api.containers.filter { isIncluded($0.file) }
        globals = api.globals.filter { isIncluded($0.file) }
    }

    var source: String {
        get throws {
            let functions = try globals.compactMap {
                try MemberBridge(api: api, container: nil, file: $0.file).source(of: $0.declaration)
            }
            let plainEnums = containers.filter { $0.syntax.keyword == .enum && !$0.caseNames.isEmpty }
            let heads = plainEnums.map { container in
                let cases = "case " + container.caseNames.map(\.asIdentifier).joined(separator: ", ")
                return
                    "NativeMember(\("\(Signature(file: container.file).head(of: container)) { \(cases) }".wrappedLiteral))"
            }
            return """
                // Written by 'make generate' from the public declarations in Sources/Runtime.

                import StoryboxEvaluator
                import StoryboxScreens
                import StoryboxStore
                @_spi(Portable) import StoryboxUI

                enum \(name): GeneratedPart {
                static var globals: [NativeMember] { \(list(functions)) }

                nonisolated static var plainEnums: [NativeMember] { \(list(heads)) }

                static var declarations: [NativeDeclaration] { \(list(try containers.map(declaration))) }
                }

                \(containers.flatMap(conformances).joined(separator: "\n\n"))

                """
        }
    }

    private func list(_ items: [String]) -> String { items.isEmpty ? "[]" : "[\n\(items.joined(separator: ",\n"))\n]" }

    private func declaration(of container: PublicAPI.Container) throws -> String {
        let bridge = MemberBridge(api: api, container: container, file: container.file)
        let members = try container.members.compactMap(bridge.source)
        let nested = container.nested.isEmpty ? "" : ", nested: \(list(try container.nested.map(declaration)))"
        let head = Signature(file: container.file).head(of: container)
        return "NativeDeclaration(\(head.wrappedLiteral)\(nested))" + (members.isEmpty ? "" : " {\n\(list(members))\n}")
    }

    /// What lets a compiled value of each type be held by evaluated code.
    private func conformances(of container: PublicAPI.Container) -> [String] {
        let name = container.name
        let typeName = "package nonisolated static var nativeTypeName: String { \(name.debugDescription) }"
        var own: [String] = []
        switch container.syntax.keyword {
        case .struct where !Self.handConverted.contains(name), .class:
            own = ["extension \(name): NativeRepresentable {\n\(typeName)\n}"]
        case .enum where !container.caseNames.isEmpty:
            let cases = container.caseNames.map { "(\($0.debugDescription), .\($0))" }.joined(separator: ", ")
            own = [
                "extension \(name): NativeEnum {\n\(typeName)\npackage static var nativeCases: [(name: String, value: Self)] { [\(cases)] }\n}"
            ]
        default:
            break
        }
        return own + container.nested.flatMap(conformances)
    }
}
