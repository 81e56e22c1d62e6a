import StoryboxDesign
import StoryboxLayout
import StoryboxStory
import StoryboxSupport

// What UIKit needs of SwiftUI, whose colours and images it shares, and whose views it can hold.

/// A colour or an image, as it is in the running story.
package struct StoryResource<Value: Sendable>: Sendable {
    package let value: Value
    /// The tokens and assets that it came from.
    package let names: [String]
    package let diagnostics: [Diagnostic]
}

extension BuildContext {
    /// A context outside any build, in which assets are looked for near a file.
    package static func current(at location: SourceLocation) -> BuildContext? {
        StoryContext.current.map { BuildContext(session: BuildSession(story: $0, location: location)) }
    }

    package var traits: Traits { environment.traits }

    package func resource(for color: Color) -> StoryResource<AdaptiveColor> {
        let resolved = color.resolved(in: self)
        return StoryResource(value: resolved.value, names: resolved.names, diagnostics: session.diagnostics)
    }

    package func resource(for image: Image) -> StoryResource<ImageSpec> {
        StoryResource(value: image.spec(in: self), names: [], diagnostics: session.diagnostics)
    }

    /// The views of a hosting controller, which take no style from the SwiftUI around that.
    package func hostedNode(of view: some View) -> ViewNode {
        let inner = changing { environment in
            environment.text = TextSettings()
            environment.controls = ControlSettings()
            environment.lists = ListSettings()
            environment.foreground = nil
            environment.wantsTags = false
        }
        return inner.node(of: view)
    }

    /// A node that is made for the size that layout has given it, which is nil in the first pass.
    package func node(sizedByLayout make: (Size?) -> ViewNode) -> ViewNode {
        let place = MeasuredPlace.current(in: self)
        var node = make(place.isKnown ? place.geometry.frame.size : nil)
        place.follow(&node, in: self)
        return node
    }
}

extension Color {
    package init(_ color: AdaptiveColor) {
        self.init(source: .known(color, name: nil))
    }
}
