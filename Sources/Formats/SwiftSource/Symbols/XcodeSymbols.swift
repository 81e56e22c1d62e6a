import StoryboxDiscovery
import StoryboxProject
import StoryboxSupport

/// The symbols that Xcode generates for asset catalogs and string catalogs.
enum XcodeSymbols {
    /// Xcode leaves out an asset that has the name of one of the system's colours.
    private static let systemColors: Set<String> = [
        "accentColor", "background", "black", "blue", "brown", "clear", "cyan", "gray", "green", "indigo", "label",
        "link", "mint", "orange", "pink", "primary", "purple", "red", "secondary", "separator", "teal", "tertiary",
        "tint", "white", "yellow",
    ]

    /// The colours that are in no namespace, which extend `ShapeStyle`.
    static func styles(of project: Project) -> String {
        colors(of: project, as: "Color", isNested: false) { "Color(ColorResource(name: \($0)))" }
    }

    /// The head of each other extension, and what makes its members.
    static var extensions: [(head: String, members: (Project) -> String)] {
        [
            (
                "extension ColorResource",
                { colors(of: $0, as: "ColorResource", avoiding: []) { "ColorResource(name: \($0))" } }
            ),
            (
                "extension Color",
                { colors(of: $0, as: "Color", isNested: true) { "Color(ColorResource(name: \($0)))" } }
            ),
            ("extension UIColor", { colors(of: $0, as: "UIColor") { "UIColor(Color(\($0)))" } }),
            ("extension ImageResource", { images(of: $0, as: "ImageResource") { "ImageResource(name: \($0))" } }),
            (
                "extension UIImage",
                { images(of: $0, as: "UIImage") { "UIImage(resource: ImageResource(name: \($0)))" } }
            ),
            ("extension LocalizedStringResource", strings),
        ]
    }

    /// - Parameter isNested: Takes only the sets within namespaces, or only the others. Nil takes all.
    private static func colors(
        of project: Project, as type: String, isNested: Bool? = nil, avoiding taken: Set<String> = systemColors,
        value: (String) -> String
    ) -> String {
        let names = project.colorSetNames.filter { isNested == nil || $0.contains("/") == isNested }
        return members(for: names, as: type, dropping: "Color", avoiding: taken, value: value)
    }

    private static func images(of project: Project, as type: String, value: (String) -> String) -> String {
        members(for: project.imageSetNames, as: type, dropping: "Image", avoiding: [], value: value)
    }

    private static func members(
        for assets: [String], as type: String, dropping suffix: String, avoiding taken: Set<String>,
        value: (String) -> String
    ) -> String {
        var tree = SymbolTree()
        for asset in assets {
            let path = asset.split(separator: "/")
            // A letter after a digit starts a word, so `Key-96x96` is `key96X96`.
            let whole = String(path.last ?? "").replacing(/\d[a-z]/) { $0.output.uppercased() }.asMemberName
            let name = whole.removingSuffix(suffix) ?? whole
            guard path.count > 1 || !taken.contains(name) else { continue }
            tree.add(name, within: path.dropLast().map(\.asTypeName)[...]) {
                "static var \($0): \(type) { \(value(asset.literal)) }"
            }
        }
        return tree.source
    }

    /// A key of a string catalog is a property, and also a function that takes the values for its specifiers.
    private static func strings(of project: Project) -> String {
        var tree = SymbolTree()
        let catalogs = Set(project.files.filter { $0.fileExtension == "xcstrings" }.map(\.stem))
        for table in catalogs.sorted() {
            for key in project.symbolKeys(of: table) {
                let name = key.replacing(/%(\d+\$)?(\(\w+\))?[\d.]*(ll|l)?[@dfu]/, with: " ").asMemberName
                let names = "\(key.literal), table: \(table.literal)"
                tree.add(name, within: table == "Localizable" ? [] : [table.asTypeName]) { name in
                    """
                    static var \(name): LocalizedStringResource { LocalizedStringResource(\(names)) }
                    static func \(name)(_ values: Any...) -> LocalizedStringResource {
                        LocalizedStringResource(stringLiteral: generatedString(\(names), values))
                    }
                    """
                }
            }
        }
        return tree.source
    }
}
