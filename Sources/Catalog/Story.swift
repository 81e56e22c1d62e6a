import StoryboxDesign
import StoryboxLayout
import StoryboxResources
import StoryboxSystem

/// An entry in the catalog. Its views are built only when it is shown.
package struct Story: Sendable {
    /// The component's path and the story's name: `Controls/Button/Filled`.
    package let id: String
    package let component: String
    package let name: String
    package let location: SourceLocation
    package var tags: [String] = []
    package var doc: String?
    /// The story's own traits, which the user's override.
    package var traits: TraitOverrides = TraitOverrides()
    package var args: [StoryArg] = []
    /// Those of its snapshots; nil for the catalog's.
    package var variants: [Variant]?
    /// The findings of the audit that are meant.
    package var acceptances: [Acceptance] = []
    /// Nil to let the root view decide.
    package var extent: StoryExtent?
    package let source: any StorySource

    package init(component: String, name: String, location: SourceLocation, source: any StorySource) {
        self.component = component.split(separator: "/").map(\.trimmed).joined(separator: "/").composed
        self.name = name.composed
        self.location = location
        self.source = source
        id = self.component.isEmpty ? self.name : "\(self.component)/\(self.name)"
    }

    /// Whether it is kept from guests.
    package var isInternal: Bool { tags.contains { $0.lowercased() == "internal" } }

    /// Whether Storybox wrote it, as it does the pages of tokens.
    package var isGenerated: Bool { source is TokenPage }
}

/// A notation's way to turn one of its stories into views.
package protocol StorySource: Sendable {
    /// The story as its author wrote it.
    func text(in project: Project) -> String

    @MainActor
    func view(for context: StoryContext, diagnostics: inout [Diagnostic]) throws(Diagnostic) -> ViewNode
}

/// Everything that a story's views are a function of.
package struct StoryContext: Sendable {
    package let story: Story
    package let project: Project
    package internal(set) var traits: Traits
    /// The args that the user has set, by name.
    package let args: [String: String]
    package let build: StoryBuild
    /// The Swift views that markup can use, by name.
    let elements: [String: CompiledElement]
    let owners: [String: OwnerFactory]
    let components: ComponentIndex
}

/// A value that a story takes from outside.
package struct StoryArg: Hashable, Codable, Sendable {
    package enum Kind: String, CaseIterable, Codable, Sendable {
        case text, bool, number, choice, color
    }

    package let name: String
    package var kind: Kind = .text
    /// As written in markup.
    package var defaultValue: String = ""
    package var range: ClosedRange<Double>?
    package var options: [String] = []

    package init(name: String) {
        self.name = name
    }

    /// What a value must be, if this one is not.
    package func requirement(failedBy value: String) -> String? {
        switch kind {
        case .text:
            return nil
        case .bool:
            return Bool(markup: value) == nil ? "true or false" : nil
        case .choice:
            return options.contains(value) ? nil : "one of \(options.joined(separator: ", "))"
        case .color:
            let isColor = RGBA(hex: value) != nil || AdaptiveColor.builtIn[value] != nil || value.hasPrefix("{")
            return isColor ? nil : "#RRGGBB, a {token} or a system colour such as systemBlue"
        case .number:
            let bounds = range ?? -Limits.points...Limits.points
            let isValid = Double(markup: value).map(bounds.contains) ?? false
            return isValid ? nil : "a number from \(bounds.lowerBound.compact) to \(bounds.upperBound.compact)"
        }
    }
}
