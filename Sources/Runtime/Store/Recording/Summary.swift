/// Beyond these, a summary has `…`.
private let deepestLevel = 4
private let mostItems = 12

/// A value whose type the compiler does not know, as in evaluated code. Its mirror shows what it holds.
package protocol ForeignValue: CustomReflectable, TextOutputStreamable {
    var typeName: String { get }
    /// Nil unless it is a string.
    var text: String? { get }
}

private func typeName(of value: Any) -> String { (value as? any ForeignValue)?.typeName ?? "\(type(of: value))" }

/// A value on one line, much as it would be written in Swift, with no module names. Deep or long parts become `…`.
package func summary(of value: Any) -> String {
    summary(of: value, levelsLeft: deepestLevel)
}

/// The name of an enum's case. A string or a number stands for itself, and any other value gives its type.
func caseName(of value: Any) -> String {
    let mirror = Mirror(reflecting: value)
    return switch mirror.displayStyle {
    case .enum: mirror.children.first?.label ?? "\(value)"
    case nil: "\(value)"
    default: typeName(of: value)
    }
}

private func summary(of value: Any, levelsLeft: Int) -> String {
    let mirror = Mirror(reflecting: value)

    func list(_ children: Mirror.Children) -> String {
        guard levelsLeft > 0 else { return children.isEmpty ? "" : "…" }
        // Sets and dictionaries are sorted, since their order differs from run to run.
        let isUnordered = mirror.displayStyle == .set || mirror.displayStyle == .dictionary
        let items = isUnordered ? children.map(item).sorted() : children.prefix(mostItems + 1).map(item)
        let listed = items.prefix(mostItems).joined(separator: ", ")
        return items.count > mostItems ? "\(listed), …" : listed
    }

    func item(_ child: Mirror.Child) -> String {
        if mirror.displayStyle == .dictionary, let entry = child.value as? (key: Any, value: Any) {
            let key = summary(of: entry.key, levelsLeft: levelsLeft - 1)
            return "\(key): \(summary(of: entry.value, levelsLeft: levelsLeft - 1))"
        }
        let text = summary(of: child.value, levelsLeft: levelsLeft - 1)
        // A mirror labels the members of a plain tuple `.0`, `.1` and so on, which nobody wrote.
        guard let label = child.label, !label.hasPrefix(".") else { return text }
        return "\(label): \(text)"
    }

    switch mirror.displayStyle {
    case .optional:
        guard let wrapped = mirror.children.first else { return "nil" }
        return summary(of: wrapped.value, levelsLeft: levelsLeft)
    case .collection, .set, .dictionary:
        return "[\(list(mirror.children))]"
    case .tuple:
        return "(\(list(mirror.children)))"
    case .enum:
        guard let payload = mirror.children.first, let name = payload.label else { return "\(value)" }
        return "\(name)(\(list(associatedValues(in: payload.value))))"
    case .struct where !(value is any CustomStringConvertible):
        return "\(typeName(of: value))(\(list(mirror.children)))"
    default:
        let text = value as? String ?? (value as? any ForeignValue)?.text
        return text?.debugDescription ?? "\(value)"
    }
}

/// A mirror gives several associated values of a case as one tuple, and a single one as itself.
private func associatedValues(in payload: Any) -> Mirror.Children {
    let mirror = Mirror(reflecting: payload)
    return mirror.displayStyle == .tuple ? mirror.children : Mirror.Children([(label: nil, value: payload)])
}
