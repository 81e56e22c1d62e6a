import Storybox

/// What each kind of pin does. Press r to see them mirror, and open Inspect to read the constraints.
/// - Title: BoxView/Pins
/// - Layout: width
@MainActor
enum PinStories {
    static func story_Edges() -> some View {
        BoxView(axis: .vertical, spacing: 8) {
            block("left 0, right 0").boxed
            block("left ≥ 0").boxed.left(>=0)
            block("right ≥ 0").boxed.right(>=0)
            block("centerX").boxed.centerX(padding: 16)
        }
    }

    static func story_Flex() -> some View {
        BoxView(axis: .horizontal, spacing: 8) {
            block("1").boxed.flex(1)
            block("2").boxed.flex(2)
            BoxGuide().boxed.width(24)
            block("¼").boxed.relativeWidth(0.25)
        }
    }

    /// A constraint beside the pins hangs one view from the middle of another.
    static func story_Constraint() -> some View {
        BoxView(axis: .vertical, spacing: 8) {
            block("A").boxed.id("a").right(nil).relativeWidth(0.6)
            block("B").boxed.id("b").left(nil)
            Constraint("b.leading", from: "a.centerX")
        }
    }

    private static func block(_ caption: String) -> some View {
        UILabel().text(LocalizedStringKey(caption)).font(.label).numberOfLines(0).textAlignment(.center).textColor(
            .accent
        )
        .backgroundColor(.fillAccent).layerCornerRadius(8).minimumHeight(44).minimumWidth(44)
    }
}
