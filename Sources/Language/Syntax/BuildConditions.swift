/// What `#if` asks about: a debug build for the iOS simulator, with Swift 6.
package struct BuildConditions: Sendable {
    private static let swiftVersion = [6, 2]

    /// What `#available` is asked about.
    private static let systemVersion = [18, 0]

    /// The answer that holds for each question that takes a name, such as `os(iOS)`.
    private static let platform: [String: String] = [
        "os": "iOS", "targetEnvironment": "simulator", "arch": "arm64", "_endian": "little", "_runtime": "_ObjC",
        "_pointerBitWidth": "_64",
    ]

    /// What Swift 6 has without a flag.
    private static let features: Set<String> = [
        "AsyncAwait", "Actors", "BareSlashRegexLiterals", "BitwiseCopyable", "BorrowingSwitch", "ConciseMagicFile",
        "DeprecateApplicationMain", "DisableOutwardActorInference", "DynamicActorIsolation",
        "ForwardTrailingClosures", "GlobalActorIsolatedTypesUsability", "GlobalConcurrency", "ImplicitOpenExistentials",
        "ImportObjcForwardDeclarations", "InferSendableFromCaptures", "IsolatedAny", "IsolatedDefaultValues", "Macros",
        "NoncopyableGenerics", "NonfrozenEnumExhaustivity", "ParameterPacks", "RegionBasedIsolation",
        "RetroactiveAttribute", "SendingArgsAndResults", "StrictConcurrency", "TypedThrows", "ValueGenerics",
    ]

    private static let attributes: Set<String> = [
        "attached", "autoclosure", "available", "backDeployed", "concurrent", "convention", "discardableResult",
        "dynamicCallable", "dynamicMemberLookup", "escaping", "freestanding", "frozen", "globalActor", "inlinable",
        "inline", "isolated", "main", "nonobjc", "objc", "objcMembers", "preconcurrency", "propertyWrapper",
        "resultBuilder", "retroactive", "safe", "Sendable", "testable", "unchecked", "unsafe", "usableFromInline",
    ]

    private let canImport: @Sendable (String) -> Bool

    /// - Parameter canImport: Whether a module can be imported. For `canImport(UIKit.UIView)` it is given `UIKit`.
    package init(canImport: @escaping @Sendable (String) -> Bool) {
        self.canImport = canImport
    }

    /// A flag other than `DEBUG` is not set, and a condition that the compiler would refuse does not hold.
    package func holds(_ condition: ExpressionSyntax) -> Bool {
        switch condition.kind {
        case .bool(let value): return value
        case .name(let flag): return flag.text == "DEBUG"
        case .parenthesized(let inner): return holds(inner)
        case .prefix("!", let operand): return !holds(operand)
        case .infix("&&", let left, let right): return holds(left) && holds(right)
        case .infix("||", let left, let right): return holds(left) || holds(right)
        case .call(let callee, let arguments):
            guard case .name(let question) = callee.kind, let argument = arguments.first else { return false }
            return answer(question.text, about: argument.value)
        default: return false
        }
    }

    /// Whether `#available` holds for these versions. Every release of one version of iOS counts as there.
    package func isAvailable(_ versions: [String: [Int]]) -> Bool {
        !Self.systemVersion.lexicographicallyPrecedes((versions["iOS"] ?? []).prefix(1))
    }

    /// The elements of the first branch whose condition holds.
    package func activeElements<Element>(of conditional: ConditionalSyntax<Element>) -> [Element] {
        conditional.branches.first { $0.condition.map(holds) ?? true }?.elements ?? []
    }

    /// The declarations with each `#if`, however deep, replaced by its active branch.
    package func active(_ declarations: [DeclarationSyntax]) -> [DeclarationSyntax] {
        var result: [DeclarationSyntax] = []
        result.reserveCapacity(declarations.count)
        for declaration in declarations {
            if case .conditional(let conditional) = declaration.kind {
                result += active(activeElements(of: conditional))
            } else {
                result.append(declaration)
            }
        }
        return result
    }

    private func answer(_ question: String, about argument: ExpressionSyntax) -> Bool {
        if question == "swift" || question == "compiler" {
            guard case .prefix(let comparison, let operand) = argument.kind else { return false }
            var version = Self.version(operand)
            while version.last == 0 { version.removeLast() }
            let isOlder = Self.swiftVersion.lexicographicallyPrecedes(version)
            return comparison == "<" ? isOlder : comparison == ">=" && !isOlder
        }
        guard let name = Self.firstName(in: argument) else { return false }
        switch question {
        case "canImport": return canImport(name)
        case "hasFeature": return Self.features.contains(name)
        case "hasAttribute": return Self.attributes.contains(name)
        default: return Self.platform[question] == name
        }
    }

    private static func firstName(in expression: ExpressionSyntax) -> String? {
        switch expression.kind {
        case .name(let name): name.text
        case .member(let base?, _): firstName(in: base)
        default: nil
        }
    }

    /// `5.10.1` is parsed as a member of a float.
    private static func version(_ expression: ExpressionSyntax) -> [Int] {
        switch expression.kind {
        case .integer(let major):
            return [Int(clamping: major)]
        case .float(let value):
            // `5.10` and `5.1` are one float, so the literal's length says how many digits follow the point.
            let parts = String(value).split(separator: ".")
            guard parts.count == 2 else { return [] }
            let zeros = max(0, expression.range.count - parts[0].count - 1 - parts[1].count)
            return [Int(parts[0]) ?? .max, Int(parts[1] + String(repeating: "0", count: zeros)) ?? .max]
        case .member(let base?, let name):
            return version(base) + [Int(name.text) ?? 0]
        default:
            return []
        }
    }
}
