import StoryboxEvaluator
import StoryboxLibrary

extension LibraryModule {
    /// The libraries that know nothing of views.
    package static var foundations: [LibraryModule] { standard + foundation + concurrency + combine }

    /// SwiftUI, and Storybox's own API. The bridge is generated from the compiled API, and a few parts are added to it.
    @MainActor
    package static var views: [LibraryModule] {
        let parts: [any BridgePart.Type] = [
            SwiftUIBridge.self, ViewBuilding.self, EnvironmentKeys.self, StoredState.self, Overloads.self,
            TextOverloads.self, StandardSamples.self,
        ]
        var swiftUI = LibraryModule("SwiftUI", drawnBy: parts)
        swiftUI.otherNames = ["SwiftUICore", "DeveloperToolsSupport"]
        var own = LibraryModule("Storybox", drawnBy: [OwnAPIBridge.self, OwnAPIAdditions.self])
        own.needsImport = true
        return [swiftUI, own]
    }

    /// SwiftUI's enums with only their cases, which is enough to count the previews in a `ForEach`.
    package static var viewEnums: LibraryModule {
        LibraryModule("SwiftUI", globals: SwiftUIBridge.parts.flatMap { $0.plainEnums })
    }

    @MainActor
    package init(_ name: String, drawnBy parts: [any BridgePart.Type]) {
        self.init(name, declarations: parts.flatMap { $0.declarations }, globals: parts.flatMap { $0.globals })
        draws = true
    }
}

/// Like a `LibraryPart`, for members that run on the main actor.
@MainActor
package protocol BridgePart {
    static var declarations: [NativeDeclaration] { get }
    static var globals: [NativeMember] { get }
}

extension BridgePart {
    package static var declarations: [NativeDeclaration] { [] }
    package static var globals: [NativeMember] { [] }
}

/// The bridge to one folder of the compiled API.
protocol GeneratedPart: BridgePart {
    /// The enums with only their cases, which can be used away from the main actor.
    nonisolated static var plainEnums: [NativeMember] { get }
}
