import StoryboxDiscovery
import StoryboxProject
import StoryboxSupport

/// The enums that SwiftGen's usual templates write: `Asset` for asset catalogs, and `L10n` for strings.
enum SwiftGenSymbols {
    static let supportingTypes: String = """
        func generatedString(_ key: String, table: String, _ values: [Any]) -> String {
            let format = Bundle.main.localizedString(forKey: key, value: nil, table: table)
            return values.isEmpty ? format : String(format: format, locale: Locale.current, arguments: values)
        }

        struct ColorAsset {
            let name: String
            var color: UIColor { UIColor(swiftUIColor) }
            var swiftUIColor: Color { Color(name) }
        }

        struct ImageAsset {
            let name: String
            var image: UIImage { UIImage(resource: ImageResource(name: name)) }
            var swiftUIImage: Image { Image(name) }
        }

        extension Color {
            init(asset: ColorAsset) { self.init(asset.name) }
        }

        extension Image {
            init(asset: ImageAsset) { self.init(asset.name) }
        }
        """

    /// The name of each enum, and what makes its members.
    static func enums(of project: Project) -> [(name: String, members: (Project) -> String)] {
        var enums: [(name: String, members: (Project) -> String)] = [
            ("Asset", assets), ("L10n", { strings(of: $0, table: "Localizable") }),
        ]
        let configurations = project.files.filter { $0.name == "swiftgen.yml" }.compactMap { try? project.text(of: $0) }
        // An `enumName` belongs to the input that was named last before it.
        var input: (stem: String, type: String)?
        for match in configurations.joined(separator: "\n").matches(of: /([\w-]+)\.(\w+)["']?\n|enumName:\s*["']?(\w+)/)
        {
            if let stem = match.1, let type = match.2, type != "swift", type != "stencil" {
                input = (String(stem), String(type))
            }
            guard let name = match.3, let input else { continue }
            if input.type == "xcassets" { enums.append((String(name), assets)) }
            if input.type.contains("strings") { enums.append((String(name), { strings(of: $0, table: input.stem) })) }
        }
        return enums
    }

    /// With several catalogs SwiftGen nests each in an enum of its name, so each of those names leads to them all.
    private static func assets(of project: Project) -> String {
        var tree = SymbolTree()
        for (type, names) in [("ColorAsset", project.colorSetNames), ("ImageAsset", project.imageSetNames)] {
            for name in names {
                let path = name.split(separator: "/")
                tree.add(path.last?.asMemberName ?? "", within: path.dropLast().map(\.asTypeName)[...]) {
                    "static let \($0) = \(type)(name: \(name.literal))"
                }
            }
        }
        let namespaces = Set((project.colorSetNames + project.imageSetNames).map { $0.prefix { $0 != "/" }.asTypeName })
        for catalog in project.scan(project.root).folders where catalog.fileExtension == "xcassets" {
            guard !namespaces.contains(catalog.stem.asTypeName) else { continue }
            tree.add(catalog.stem.asTypeName) { "typealias \($0) = Self" }
        }
        return tree.source
    }

    /// The dots in a key part its namespaces.
    private static func strings(of project: Project, table: String) -> String {
        var tree = SymbolTree()
        for key in project.symbolKeys(of: table) {
            let path = key.split(separator: ".")
            let names = "\(key.literal), table: \(table.literal)"
            tree.add(path.last?.asMemberName ?? "", within: path.dropLast().map(\.asTypeName)[...]) { name in
                """
                static var \(name): String { generatedString(\(names), []) }
                static func \(name)(_ values: Any...) -> String { generatedString(\(names), values) }
                """
            }
        }
        return tree.source
    }
}
