/// The capture groups of a regular expression, as far as its text tells of them.
struct PatternGroups {
    struct Group {
        var name: String?
        /// Whether a match can leave it out. Swift then gives it an optional type.
        var isOptional = false
    }

    /// A pair of parentheses of any kind, or the whole pattern, while it is being read.
    private struct Level {
        /// The first of the groups that it holds, counting itself if it is one.
        let firstGroup: Int
        /// The first of those strictly within it.
        let firstInnerGroup: Int
        var hasAlternatives = false
    }

    private(set) var groups: [Group] = []
    /// The pattern without those names of groups that ICU would refuse, which are those with an underscore.
    private(set) var icuPattern = ""

    init(of pattern: String) {
        var levels = [Level(firstGroup: 0, firstInnerGroup: 0)]
        var classDepth = 0
        var rest = pattern[...]
        while let character = rest.popFirst() {
            icuPattern.append(character)
            switch character {
            case "\\": icuPattern += rest.popFirst().map(String.init) ?? ""
            case "[": classDepth += 1
            case "]": classDepth = max(0, classDepth - 1)
            case "|" where classDepth == 0: levels[levels.count - 1].hasAlternatives = true
            case "(" where classDepth == 0:
                let first = groups.count
                open(before: &rest)
                levels.append(Level(firstGroup: first, firstInnerGroup: groups.count))
            case ")" where classDepth == 0 && levels.count > 1:
                close(levels.removeLast(), isSkippable: ["?", "*", "{0", "{,"].contains(where: rest.hasPrefix))
            default: break
            }
        }
        close(levels[0], isSkippable: false)
    }

    private mutating func open(before rest: inout Substring) {
        guard rest.first == "?" else { return groups.append(Group()) }
        let name = rest.dropFirst(2).prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        guard rest.hasPrefix("?<"), !name.isEmpty else { return }
        groups.append(Group(name: String(name)))
        if name.contains("_") { rest = rest[name.endIndex...].dropFirst() }
    }

    private mutating func close(_ level: Level, isSkippable: Bool) {
        guard isSkippable || level.hasAlternatives else { return }
        for index in groups.indices.dropFirst(isSkippable ? level.firstGroup : level.firstInnerGroup) {
            groups[index].isOptional = true
        }
    }
}
