import StoryboxDesign
import StoryboxSupport
import StoryboxSyntax

/// The traits that a preview asks for. They become its story's own, which a key can override, and so leave its code.
struct PreviewTraits {
    /// The devices of Xcode that Storybox has under another name, because their screens are the same.
    private static let sameScreens: [String: [String]] = [
        "iphone-5": ["iPhone 5s", "iPhone SE (1st generation)", "iPod touch (7th generation)"],
        "iphone-se": ["iPhone 6s", "iPhone 7", "iPhone 8"],
        "iphone-13-mini": ["iPhone X", "iPhone XS", "iPhone 11 Pro", "iPhone 12 mini"],
        "iphone-14": ["iPhone 12", "iPhone 12 Pro", "iPhone 13", "iPhone 13 Pro", "iPhone 16e"],
        "iphone-15": ["iPhone 14 Pro", "iPhone 15 Pro", "iPhone 16"],
        "iphone-16-pro": ["iPhone 17", "iPhone 17 Pro"],
        "iphone-15-pro-max": ["iPhone 14 Pro Max", "iPhone 15 Plus", "iPhone 16 Plus"],
        "ipad": ["iPad Air"],
        "414x736+20+0": ["iPhone 6s Plus", "iPhone 7 Plus", "iPhone 8 Plus"],
        "414x896+48+34": ["iPhone XR", "iPhone 11"],
        "414x896+44+34": ["iPhone XS Max", "iPhone 11 Pro Max"],
        "428x926+47+34": ["iPhone 12 Pro Max", "iPhone 13 Pro Max", "iPhone 14 Plus"],
        "440x956+62+34": ["iPhone 16 Pro Max", "iPhone 17 Pro Max"],
        "834x1194+24+20": ["iPad Pro (11-inch)"],
    ]
    private static let orientations: [String: Orientation] = [
        "portrait": .portrait, "portraitUpsideDown": .portrait, "landscapeLeft": .landscape,
        "landscapeRight": .landscape,
    ]

    private(set) var overrides = TraitOverrides()
    /// Without the modifiers that have become traits.
    private(set) var code: PreviewCode
    /// Set if the device is no iPhone or iPad.
    private(set) var otherDevice: String?

    /// - Parameter macroTraits: The `traits:` of a `#Preview`.
    init(of code: PreviewCode, macroTraits: [ExpressionSyntax], constants: PreviewConstants) {
        self.code = code
        // The innermost modifier of each kind decides, so it is read last.
        let kept = code.view.modifiers.reversed().filter { !take($0, constants: constants) }
        self.code.view.modifiers = kept.reversed()
        for trait in macroTraits {
            if let orientation = Self.orientations[trait.lastName ?? ""] {
                overrides.orientation = orientation
                continue
            }
            let name = trait.lastName?.hasSuffix("Layout") == true ? "previewLayout" : "previewTrait"
            let modifier = ViewChain.Modifier(
                name: NameSyntax(name, at: trait.range.lowerBound), arguments: [ArgumentSyntax(value: trait)])
            self.code.view.modifiers.append(modifier)
        }
    }

    /// False if the modifier is no trait, or its value cannot be told without running the preview.
    private mutating func take(_ modifier: ViewChain.Modifier, constants: PreviewConstants) -> Bool {
        guard let argument = modifier.arguments.last?.value else { return false }
        switch modifier.environmentKey ?? modifier.name.text {
        case "preferredColorScheme", "colorScheme":
            guard let appearance = constants.caseName(of: argument, in: code).flatMap(Appearance.init) else {
                return false
            }
            overrides.appearance = appearance
        case "previewInterfaceOrientation":
            guard let orientation = Self.orientations[constants.caseName(of: argument, in: code) ?? ""] else {
                return false
            }
            overrides.orientation = orientation
        case "previewDevice":
            guard let name = constants.value(of: argument.withoutDeviceInitializer, in: code)?.text else {
                return false
            }
            if ["Apple Watch", "Apple TV", "Apple Vision", "Mac"].contains(where: name.hasPrefix) {
                otherDevice = name
            }
            guard let device = Self.device(named: name) else { return false }
            overrides.device = device
        default:
            return false
        }
        return true
    }

    private static func device(named name: String) -> Device? {
        // What follows a bracket is most often a generation, which has the same screen.
        let candidates = [name, String(name.prefix(through: ")")), String(name.prefix { $0 != "(" })].map(\.trimmed)
        return candidates.firstResult { candidate in
            let alias = sameScreens.first { $0.value.contains { $0.lowercased() == candidate.lowercased() } }?.key
            return Device(named: alias ?? candidate)
        }
    }
}

extension ViewChain.Modifier {
    /// `colorScheme` for `.environment(\.colorScheme, .dark)`.
    fileprivate var environmentKey: String? {
        guard name.text == "environment", case .keyPath(let path) = arguments.first?.value.kind else { return nil }
        return path.lastName
    }
}

extension String {
    fileprivate func prefix(through character: Character) -> Substring {
        firstIndex(of: character).map { self[...$0] } ?? self[...]
    }
}

extension ExpressionSyntax {
    /// The name within `PreviewDevice(rawValue: name)`.
    fileprivate var withoutDeviceInitializer: ExpressionSyntax {
        guard case .call(let callee, let arguments) = kind, ["PreviewDevice", "init"].contains(callee.lastName) else {
            return self
        }
        return arguments.first?.value ?? self
    }
}
