import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing
import StoryboxScene
import StoryboxStage
import StoryboxSupport

/// An exhibit as the preview shows it, in box-drawing characters or in pixels: a screen in its device's bezel, or a
/// component on a card.
@MainActor
protocol StoryPicture {
    var exhibit: Exhibit { get }
    /// With the bezel.
    var size: CellSize { get }

    /// The cells of a view, measured from the corner of the bezel.
    func cellsWithBezel(of path: String) -> CellRect?

    /// Whether a field's caret can be seen in the picture.
    func showsCaret(of focus: FocusedControl) -> Bool

    /// - Parameter desk: The size of the backdrop around it, which decides the margin of a card.
    func draw(at corner: CellPoint, desk: CellSize, within clip: CellRect, marks: ViewMarks, on surface: inout Surface)
}

/// How pictures are drawn, and the room that they have.
struct PictureStyle {
    /// Their `fitting` is the room for a picture together with its bezel.
    var options: Preview.Options
    /// Nil for box-drawing characters.
    var pixels: Display?
    /// Whether a screen that is drawn in characters has one.
    var hasBezel: Bool = true

    /// Nil if the exhibit has no scene.
    @MainActor
    func picture(of exhibit: Exhibit) -> (any StoryPicture)? {
        guard let pixels, let room = options.fitting else {
            return CellPicture(exhibit, options: options, hasBezel: hasBezel)
        }
        return PixelPicture(exhibit, fitting: room, on: pixels, outlinesEveryView: options.outlinesEveryView)
    }
}

/// The views that a picture points out, by their paths.
struct ViewMarks {
    var highlighted: String?
    /// The view that is measured from. While there is one, a click on a control inspects it too.
    var anchor: String?
    var focus: FocusedControl?
    var tags: [ViewTag] = []
    /// Whether a click on a control is meant to pick it.
    var isPicking: Bool = false

    var usesControls: Bool { anchor == nil && !isPicking }

    /// The highlighted view, unless another mark gives it its colour.
    var washedHighlight: String? {
        highlighted == anchor || tags.contains { $0.washesView && $0.path == highlighted } ? nil : highlighted
    }

    /// From the anchor to the highlighted view. Nil unless the tree has both, and they are two.
    func spacing(in root: SceneNode?) -> Spacing? {
        guard let anchor, let highlighted, anchor != highlighted,
            let first = root?.descendant(at: anchor), let second = root?.descendant(at: highlighted)
        else { return nil }
        return Spacing(between: first.frame, and: second.frame)
    }
}

/// The control that has the focus inside a story.
struct FocusedControl {
    let path: String
    /// What a field shows, with dots for secure text. Nil for any other control.
    let entry: TextEntry?
}
