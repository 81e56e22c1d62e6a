import StoryboxDesign
import StoryboxLayout

/// SwiftUI's views within a UIKit view. They are offered its safe area, and centred there.
package struct HostingView: ViewKind, BoxLayout {
    package init() {}

    package var readsSafeRegion: Bool { true }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        box.children.first?.size(in: Proposal(width: proposal.width.loosened)) ?? .zero
    }

    package func frames(of box: LayoutBox, in size: Size) -> [Rect] {
        let space = Rect(size: size).inset(by: box.safeArea)
        return box.children.map { space.centering($0.size(in: Proposal(atMost: space.size))) }
    }

    package func safeRegion(ofChild index: Int, of box: LayoutBox, in size: Size) -> SafeRegion? {
        SafeRegion(safe: Rect(size: size).inset(by: box.safeArea), whole: Rect(size: size))
    }
}

/// A UIKit view within SwiftUI's views. It takes all that it is offered, and its own size where nothing is.
package struct RepresentedView: ViewKind, BoxLayout {
    package init() {}

    package var keepsHiddenChildren: Bool { true }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        func exact(_ length: Proposal.Length) -> Proposal.Length { length.limit.map { .exactly($0) } ?? .unlimited }
        return box.children.first?.size(in: Proposal(width: exact(proposal.width), height: exact(proposal.height)))
            ?? .zero
    }
}
