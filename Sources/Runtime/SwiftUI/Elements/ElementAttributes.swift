import StoryboxDesign
import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

/// The attributes that markup gave a Swift view. Strings, args and tokens in them are already resolved.
///
///     static func element_Price(_ attributes: ElementAttributes) -> some View {
///         Text("€\(attributes.number("amount") ?? 0, specifier: "%.2f")")
///     }
///
/// Each accessor gives nil for an attribute that is missing. An attribute that the function does not read is applied to
/// its view as usual, so `<Price amount="9" width="80"/>` works, and a misspelt one gives a warning.
@MainActor
public struct ElementAttributes {
    private let use: ElementUse

    package init(use: ElementUse) {
        self.use = use
    }

    /// An attribute as text.
    public func text(_ name: String) -> String? { use.value(name) }

    /// An attribute as a number.
    public func number(_ name: String) -> Double? { use.value(name) }

    /// An attribute as true or false.
    public func bool(_ name: String) -> Bool? { use.value(name) }

    /// An attribute as a colour.
    public func color(_ name: String) -> Color? { use.value(name).map { Color(source: .known($0, name: nil)) } }

    /// An attribute as a case of an enumeration.
    public func choice<Value: CaseIterable & RawRepresentable<String>>(_ name: String, of type: Value.Type = Value.self)
        -> Value?
    {
        choice(name, among: Value.allCases.map(\.rawValue)).flatMap { Value(rawValue: $0) }
    }

    package func choice(_ name: String, among words: [String]) -> String? {
        if case .choice(let chosen) = use.read(name, .choice(words)) { chosen } else { nil }
    }

    /// The views inside the element.
    public var content: some View { Primitive { _ in use.children } }

    /// A Swift view as an element of the markup.
    package nonisolated static func element(_ make: @escaping @MainActor @Sendable (ElementAttributes) -> any View)
        -> CompiledElement
    {
        { use, diagnostics throws(Diagnostic) in
            try ViewNode(
                make(ElementAttributes(use: use)), in: use.context, at: use.location, diagnostics: &diagnostics)
        }
    }
}

extension ElementUse {
    @MainActor
    fileprivate func value<Value: PropertyStorage>(_ name: String) -> Value? {
        read(name, Value.propertyType).flatMap(Value.init)
    }
}
