import StoryboxDiscovery
import StoryboxProject
import StoryboxSupport

/// The `R` of R.swift: `R.color.ink()`, `R.image.logo()` and `R.string.localizable.title()`.
struct RSwiftSymbols {
    static let supportingTypes: String = """
        struct StringResource {
            let key: String
            let tableName: String
            func callAsFunction(_ values: Any...) -> String { generatedString(key, table: tableName, values) }
        }

        extension ColorResource {
            func callAsFunction() -> UIColor? { UIColor(resource: self) }
        }

        extension ImageResource {
            func callAsFunction() -> UIImage? { UIImage(resource: self) }
        }

        extension Text {
            @_disfavoredOverload init(_ resource: StringResource) { self.init(verbatim: resource()) }
        }
        """

    let project: Project

    var members: String {
        var tree = SymbolTree()
        for (group, type, names) in [
            ("color", "ColorResource", project.colorSetNames), ("image", "ImageResource", project.imageSetNames),
        ] {
            for name in names {
                let path = [group] + name.split(separator: "/").map(Self.identifier)
                tree.add(path.last ?? "", within: path.dropLast()) {
                    "static let \($0) = \(type)(name: \(name.literal))"
                }
            }
        }
        for table in project.stringTables {
            for key in project.symbolKeys(of: table) {
                tree.add(Self.identifier(key[...]), within: ["string", Self.identifier(table[...])]) {
                    "static let \($0) = StringResource(key: \(key.literal), tableName: \(table.literal))"
                }
            }
        }
        return tree.source
    }

    /// Unlike the other generators, R.swift keeps underscores, and drops the digits that a name starts with.
    private static func identifier(_ name: Substring) -> String {
        let parts = name.drop(while: \.isNumber).split(separator: "_", omittingEmptySubsequences: false)
        let rest = parts.dropFirst().map { part in part.prefix(1) + part.asTypeName.drop { $0 == "_" }.dropFirst() }
        return ([parts.first?.asMemberName ?? ""] + rest.map(String.init)).joined(separator: "_")
    }
}
