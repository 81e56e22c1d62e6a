/// The standard operators and precedence groups, and a program's own.
package struct OperatorTable: Sendable {
    private static let defaultGroup = "DefaultPrecedence"

    /// The name of the precedence group of each of the program's infix operators.
    private var operatorGroups: [String: String] = [:]
    private var associativities: [String: PrecedenceGroup.Associativity] = [:]
    /// For each group, those that are declared to be directly below it.
    private var lowerGroups: [String: Set<String>] = [:]

    package init() {
        let levels = StandardOperators.Level.allCases
        for level in levels { associativities[level.groupName] = level.associativity }
        for (lower, higher) in zip(levels, levels.dropFirst()) { lowerGroups[higher.groupName] = [lower.groupName] }
        lowerGroups[Self.defaultGroup] = [StandardOperators.Level.ternary.groupName]
    }

    /// Takes in an operator or a precedence group, and ignores any other declaration.
    package mutating func add(_ declaration: DeclarationSyntax) {
        switch declaration.kind {
        case .operatorDeclaration(let name, let group) where declaration.modifiers.contains("infix"):
            operatorGroups[name] = group ?? Self.defaultGroup
        case .precedenceGroup(let group):
            associativities[group.name] = group.associativity
            lowerGroups[group.name, default: []].formUnion(group.higherThan)
            for higher in group.lowerThan { lowerGroups[higher, default: []].insert(group.name) }
        default:
            break
        }
    }

    /// An operator that nothing declares has the default precedence. Where the compiler would refuse two neighbours
    /// for having no order, the left one binds first.
    package func fold(_ sequence: OperatorSequence) -> ExpressionSyntax {
        let groups = sequence.links.map(group)
        let below = Dictionary(uniqueKeysWithValues: Set(groups).map { ($0, allGroups(below: $0)) })
        return sequence.folded { earlier, later in
            let (left, right) = (groups[earlier], groups[later])
            return left == right ? associativities[left] != .right : below[right]?.contains(left) != true
        }
    }

    private func group(of link: OperatorSequence.Link) -> String {
        if let level = StandardOperators.level(of: link) { return level.groupName }
        guard case .infix(let name, _) = link else { return Self.defaultGroup }
        return operatorGroups[name] ?? Self.defaultGroup
    }

    private func allGroups(below group: String) -> Set<String> {
        var found: Set<String> = []
        var unvisited = [group]
        while let next = unvisited.popLast() {
            for lower in lowerGroups[next] ?? [] where found.insert(lower).inserted { unvisited.append(lower) }
        }
        return found
    }
}
