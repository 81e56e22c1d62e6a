/// An absolute path with no `.` or `..` in it.
package struct FilePath: Hashable, Sendable, CustomStringConvertible {
    package private(set) var components: [String] = []

    package static let root: FilePath = FilePath("/")

    /// A relative path is taken to start at the root.
    package init(_ path: String) {
        append(path)
    }

    package var description: String { "/" + components.joined(separator: "/") }
    package var name: String { components.last ?? "" }

    /// The name without its extension.
    package var stem: String { extensionStart.map { String(decoding: name.utf8[..<$0], as: UTF8.self) } ?? name }

    /// The extension in lower case, without its dot.
    package var fileExtension: String {
        extensionStart.map { String(decoding: name.utf8[$0...].dropFirst(), as: UTF8.self).lowercased() } ?? ""
    }

    package var parent: FilePath { appending("..") }

    /// This path, then each folder above it.
    package var ancestry: [FilePath] { Array(sequence(first: self) { $0 == .root ? nil : $0.parent }) }

    /// Resolves `path` against this folder. An absolute path stands for itself.
    package func appending(_ path: String) -> FilePath {
        var result = path.utf8.first == UInt8(ascii: "/") ? .root : self
        result.append(path)
        return result
    }

    /// A folder counts as inside itself.
    package func isInside(_ folder: FilePath) -> Bool { components.starts(with: folder.components) }

    /// The name that users see: relative to `folder` if it lies there, and with accents composed (NFC).
    package func relative(to folder: FilePath) -> String {
        guard isInside(folder) else { return description.composed }
        return components.dropFirst(folder.components.count).joined(separator: "/").composed
    }

    /// The last dot of the name. A leading dot, as in `.gitignore`, starts no extension.
    private var extensionStart: String.Index? { name.utf8.dropFirst().lastIndex(of: UInt8(ascii: ".")) }

    private mutating func append(_ path: String) {
        // Split bytes, not characters: a name may start with a combining mark.
        for bytes in path.utf8.split(separator: UInt8(ascii: "/")) {
            let component = String(decoding: bytes, as: UTF8.self)
            switch component {
            case ".": continue
            case "..": _ = components.popLast()
            default: components.append(component)
            }
        }
    }
}
