import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// A value that a story takes from the Controls panel or from `--arg`. Declare it inside the story's function.
///
///     static func story_Primary() -> some View {
///         @Arg("title") var title = "Continue"
///         return Button(title) {}
///     }
///
/// The function runs again whenever an arg changes.
@MainActor
@propertyWrapper
public struct Arg<Value> {
    private let arg: StoryArg
    private let defaultValue: Value
    // A story keeps its args as text, and these convert from and to that.
    private let parse: (String) -> Value?
    private let spell: (Value) -> String
    /// Nil outside a story's function, where the arg keeps its default. It is weak because the state keeps the views.
    private weak var state: StoryState?

    private init(
        _ arg: StoryArg, default defaultValue: Value, parse: @escaping (String) -> Value?,
        spell: @escaping (Value) -> String
    ) {
        var arg = arg
        arg.defaultValue = spell(defaultValue)
        self.arg = arg
        self.defaultValue = defaultValue
        self.parse = parse
        self.spell = spell
        state = StoryBuild.current?.state
        StoryBuild.current?.args.append(arg)
    }

    /// A text arg.
    public init(wrappedValue: Value, _ name: String) where Value == String {
        self.init(StoryArg(name, .text), default: wrappedValue, parse: { $0 }, spell: { $0 })
    }

    /// An arg that is true or false.
    public init(wrappedValue: Value, _ name: String) where Value == Bool {
        self.init(StoryArg(name, .bool), default: wrappedValue, parse: Bool.init(written:), spell: { String($0) })
    }

    /// A number within a range.
    public init(wrappedValue: Value, _ name: String, in range: ClosedRange<Double>) where Value == Double {
        var arg = StoryArg(name, .number)
        arg.range = range.lowerBound.bounded...range.upperBound.bounded
        self.init(
            arg, default: wrappedValue, parse: Double.init(written:),
            spell: { Int(exactly: $0).map(String.init) ?? String($0) })
    }

    /// A whole number within a range.
    public init(wrappedValue: Value, _ name: String, in range: ClosedRange<Int>) where Value == Int {
        var arg = StoryArg(name, .number)
        arg.range = Double(range.lowerBound).bounded...Double(range.upperBound).bounded
        self.init(
            arg, default: wrappedValue, parse: { Double(written: $0).flatMap { Int(exactly: $0.rounded()) } },
            spell: { String($0) })
    }

    /// A choice among the cases of an enumeration.
    public init(wrappedValue: Value, _ name: String) where Value: CaseIterable {
        var arg = StoryArg(name, .choice)
        let cases = Array(Value.allCases)
        arg.options = cases.map { "\($0)" }
        self.init(arg, default: wrappedValue, parse: { text in cases.first { "\($0)" == text } }, spell: { "\($0)" })
    }

    /// A choice among some words.
    package init(wrappedValue: Value, _ name: String, options: [String]) where Value == String {
        var arg = StoryArg(name, .choice)
        arg.options = options
        self.init(arg, default: wrappedValue, parse: { options.contains($0) ? $0 : nil }, spell: { $0 })
    }

    /// A colour. The user writes it as `#RRGGBB`, a `{token}` or a system colour such as `systemBlue`.
    public init(wrappedValue: Value, _ name: String) where Value == Color {
        self.init(StoryArg(name, .color), default: wrappedValue, parse: Color.init(spelling:), spell: \.spelling)
    }

    /// The value that the user has set, or else the default.
    public var wrappedValue: Value {
        get { state?.args[arg.name].flatMap(parse) ?? defaultValue }
        nonmutating set { state?.setArg(arg.name, to: spell(newValue), default: arg.defaultValue) }
    }

    /// A binding through which a control changes the arg.
    public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

extension StoryArg {
    fileprivate init(_ name: String, _ kind: Kind) {
        self.init(name: name)
        self.kind = kind
    }
}

extension StoryBuild {
    /// The build whose story function is running. A local property wrapper has no other way to find it.
    fileprivate static var current: StoryBuild?

    /// The args with which a story's function last ran, and what it gave.
    private final class LastCall {
        var view: (any View)?
        var givenArgs: [String: String] = [:]
        var declaredArgs: [StoryArg] = []
        /// Nil unless it read a number from the theme.
        var traits: Traits?
    }

    /// What a story's function gives. Each `@Arg` that it declares becomes an arg of this build.
    ///
    /// The function runs again only when an arg, the key or a theme that it has read changes, so that the stores that it makes live on.
    package func view(ofFunction key: String, _ function: () -> any View) -> any View {
        let last = kept(key, make: LastCall.init)
        let traits = StoryContext.current?.traits
        let hasSameTheme = last.traits.map { $0.theme == traits?.theme && $0.appearance == traits?.appearance } ?? true
        if let view = last.view, last.givenArgs == state.args, hasSameTheme {
            args = last.declaredArgs
            return view
        }
        Self.current = self
        defer { Self.current = nil }
        let view = function()
        last.view = view
        last.givenArgs = state.args
        last.declaredArgs = args
        last.traits = hasReadTheme ? traits : nil
        return view
    }
}
