import StoryboxEvaluator

extension LibraryModule {
    /// The libraries that know nothing of views.
    package static var standard: [LibraryModule] { [swift] }

    private static var swift: LibraryModule {
        LibraryModule("Swift", otherNames: ["Observation"], parts: swiftParts)
    }

    package init(_ name: String, otherNames: [String] = [], parts: [any LibraryPart.Type]) {
        self.init(name, declarations: parts.flatMap { $0.declarations }, globals: parts.flatMap { $0.globals })
        self.otherNames = otherNames
    }

    private static var swiftParts: [any LibraryPart.Type] {
        [
            BasicProtocols.self, LiteralProtocols.self, Optionals.self, SetAlgebras.self, GlobalFunctions.self,
            Integers.self, FloatingPoints.self, RandomNumbers.self, Sequences.self, LazySequences.self,
            Collections.self,
            MutableCollections.self, Ranges.self, Dictionaries.self, Sets.self, Strings.self, Characters.self,
            Arrays.self, GeneratedSequences.self, Differences.self, Mirrors.self,
        ]
    }
}

/// The declarations of one topic in a library.
package protocol LibraryPart {
    /// Types and extensions that have compiled members.
    static var declarations: [NativeDeclaration] { get }
    /// Functions, and whatever is written wholly in Swift.
    static var globals: [NativeMember] { get }
}

extension LibraryPart {
    package static var declarations: [NativeDeclaration] { [] }
    package static var globals: [NativeMember] { [] }
}
