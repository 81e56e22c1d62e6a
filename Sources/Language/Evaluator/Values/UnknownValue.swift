import StoryboxSupport

/// What a program gets for something that Storybox does not know. It flows on like any value, and is reported only if
/// the picture comes to depend on it.
package struct UnknownValue {
    /// What was missing in the first place. A value made from several unknowns has several.
    package var uses: [UnknownUse]
    /// The type that is expected of it.
    package var type: RuntimeType = .unspecified
    /// What it shows as text: the last name that led to it, with any known text that it has been joined to.
    package var text: String
    /// Whether some of `text` is the program's own.
    package var hasKnownText: Bool = false
    /// What it most likely is, such as the default of a setting that is read through an unknown wrapper.
    package var presumed: Value?
    /// The value that it is a missing property of.
    package var owner: Value?
    /// What it was called with, which has not been evaluated. An unknown container finds its content here.
    package var arguments: [CallArgument] = []
    package var wasCalled: Bool = false
    /// Whether a call that led to it could have changed the program's own values. To skip it is then a guess.
    var wouldChangeState = false
    /// Tells the elements of an unknown collection apart, so that each has an identity.
    package internal(set) var position: Int = 0
    /// Where it first arose.
    package let site: CodeSite
    /// Whether it is a member that one of Storybox's own types lacks.
    private(set) var isLackedByLibrary = false
    /// The members that led to it.
    private var path: [String] = []
    /// Whether one member led to it twice, as in `post.reply.reply`. It then counts as nil or as empty, so that code
    /// which follows such a member comes to an end.
    private(set) var isRecursive = false

    package init(_ cause: UnknownCause, at site: CodeSite) {
        self.site = site
        if case .missingMember(_, _, isLibraryType: true) = cause { isLackedByLibrary = true }
        let isFault = if case .syntaxError = cause { true } else { false }
        uses = [UnknownUse(name: cause.name, at: site.location, reason: cause.reason, isFault: isFault)]
        text = String(cause.name.split(separator: ".").last ?? "")
    }

    /// One of its members, or what a function gives for it.
    package func derived(named name: String? = nil, type: RuntimeType = .unspecified) -> UnknownValue {
        var derived = self
        derived.type = type.withoutOptional
        derived.presumed = nil
        derived.owner = nil
        if name != nil { derived.isRecursive = false }
        guard let name, !Presumption.isBland(name) else { return derived }
        if !hasKnownText { derived.text = name }
        return derived
    }

    /// One of its properties.
    func member(named name: String, type: RuntimeType = .unspecified) -> UnknownValue {
        var derived = derived(named: name, type: type)
        derived.isRecursive = path.contains(name) && !Presumption.isBland(name)
        if !path.contains(name) { derived.path.append(name) }
        return derived
    }
}

/// Why something is unknown.
package enum UnknownCause {
    /// - Parameter missingModules: What the file imports that is neither in the project nor checked out.
    case undeclared(String, missingModules: [String])
    case missingMember(String, of: String, isLibraryType: Bool)
    case noOverload(String, labels: [String?])
    case untyped(String)
    case syntaxError(in: String, Diagnostic)
    /// Something that evaluated code is not given, such as a file or the network.
    case withheld(String, String)
    /// A library's own account.
    case other(String, reason: String)

    private static let stubAdvice = "Swift files in Stories/Stubs can supply it"

    package var name: String {
        switch self {
        case .undeclared(let name, _), .syntaxError(let name, _), .withheld(let name, _), .other(let name, _): name
        case .missingMember(let name, let type, _): "\(type).\(name)"
        case .noOverload(let name, let labels): "\(name)(\(labels.map { ($0 ?? "_") + ":" }.joined()))"
        case .untyped(let name): ".\(name)"
        }
    }

    package var reason: String {
        switch self {
        case .undeclared(_, let modules) where modules.isEmpty:
            "neither the project nor Storybox declares it; \(Self.stubAdvice)"
        case .undeclared(_, let modules):
            "neither the project nor Storybox declares it; check out \(modules.joined(separator: " or ")) "
                + "if it is from there, or else \(Self.stubAdvice)"
        case .missingMember(_, let type, isLibraryType: true):
            "Storybox's \(type) does not have it; an extension in Stories/Stubs can supply it"
        case .missingMember(_, let type, isLibraryType: false):
            "the project does not declare it for \(type); an extension in Stories/Stubs can supply it"
        case .noOverload:
            "no declaration that Storybox knows takes these arguments; \(Self.stubAdvice)"
        case .untyped:
            "Storybox cannot tell which type it is a member of; writing the type's name before it would say"
        case .syntaxError(_, let error):
            "it has a syntax error at \(error.location.file):\(error.location.line): \(error.message)"
        case .withheld(_, let resource):
            "evaluated code has no \(resource); Swift files in Stories/Stubs can replace what needs it"
        case .other(_, let reason):
            reason
        }
    }
}
