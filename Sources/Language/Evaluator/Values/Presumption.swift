import StoryboxPlatform

/// The most ordinary state of something that is known only by its name: loaded, enabled, not empty, with no error.
package enum Presumption {
    /// How many elements an unknown collection has.
    package static let count: Int = 3

    private static let ordinaryWords: [StaticString] = [
        "loaded", "success", "content", "display", "ready", "normal", "default", "regular", "standard", "enabled",
        "available", "visible", "valid", "supported", "authorized", "loggedin", "signedin", "connected",
    ]
    private static let unusualWords: [StaticString] = [
        "error", "fail", "loading", "empty", "alert", "disabled", "hidden", "invalid", "unavailable", "unsupported",
        "unauthorized", "disconnected", "unknown", "none", "placeholder",
    ]
    /// Members that say nothing of what a value is for.
    private static let blandNames: Set<String> = [
        "rawValue", "value", "wrappedValue", "projectedValue", "description", "string", "localized", "uppercased",
        "lowercased", "capitalized", "formatted", "init", "self", "first", "last", "map", "swiftUIColor", "color",
        "enumerated", "element", "picture", "paint",
    ]

    static func isBland(_ name: String) -> Bool { blandNames.contains(name) }

    /// 1 for a name such as `isEnabled`, -1 for one such as `hasError`, and 0 for one that says neither.
    static func ordinariness(of name: String) -> Int {
        let bytes = Array(name.lowercased().utf8)
        if unusualWords.contains(where: bytes.contains(text:)) { return -1 }
        return ordinaryWords.contains(where: bytes.contains(text:)) ? 1 : 0
    }
}

extension UnknownValue {
    /// What it counts as in a condition.
    package var presumedTruth: Bool {
        if case .bool(let truth) = presumed { return truth }
        return Presumption.ordinariness(of: text) > 0
    }

    /// A modest length, unless its name says that it is a share of something.
    package var presumedNumber: Double {
        let modestLength = 16.0
        let name = text.lowercased()
        if ["opacity", "alpha", "scale", "ratio", "borderwidth", "linewidth"].contains(where: name.contains) {
            return 1
        }
        return ["progress", "fraction", "percent"].contains(where: name.contains) ? 0.5 : modestLength
    }

    /// Whether it counts as holding something, if it is an optional.
    var isPresumedPresent: Bool {
        if let presumed { return presumed.unwrapped != nil }
        return !isRecursive && Presumption.ordinariness(of: text) >= 0
    }

    /// The elements that it counts as having, if it is a collection.
    package var presumedElements: [Value] {
        if case .array(let array) = presumed { return array.elements }
        guard !isRecursive else { return [] }
        var element = derived(type: type.elementType ?? .unspecified)
        element.arguments = []
        return (0..<Presumption.count).map { index in
            element.position = index
            return .unknown(element)
        }
    }
}
