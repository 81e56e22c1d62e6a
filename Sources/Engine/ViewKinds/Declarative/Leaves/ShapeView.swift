import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// SwiftUI's shapes, colours and gradients. A plain fill or border of a box is the view's look, and needs no drawing.
package struct ShapeView: ViewKind, BoxLayout {
    /// What it draws, where its look cannot.
    package struct Drawing: Sendable {
        /// Nil for the frame, with the view's corner radius.
        package var path: PathCallback?
        package var paint: AdaptivePaint
        /// Nil for a fill.
        package var pen: Pen?
        /// How far within the frame the box lies, if there is no path.
        package var inset: Double = 0
        package var fillsEvenOdd: Bool = false

        package init(path: PathCallback?, paint: AdaptivePaint, pen: Pen?) {
            self.path = path
            self.paint = paint
            self.pen = pen
        }
    }

    /// Whether its sides are always equal, as a circle's are.
    package let isSquare: Bool
    package let drawing: Drawing?

    package init(isSquare: Bool, drawing: Drawing? = nil) {
        self.isSquare = isSquare
        self.drawing = drawing
    }

    package func size(of box: LayoutBox, in proposal: Proposal) -> Size {
        guard isSquare, let side = [proposal.width.limit, proposal.height.limit].compactMap(\.self).min() else {
            return proposal.size(orElse: .unproposed)
        }
        return Size(width: side, height: side)
    }

    package func hugging(of box: LayoutBox, along axis: Axis) -> Double { Priority.none }

    package func content(of box: LayoutBox, in size: Size) -> Content? {
        guard let drawing else { return nil }
        let paint = box.environment.resolve(drawing.paint, in: size)
        if case .gradient(let gradient) = paint, drawing.path == nil, drawing.pen == nil, drawing.inset == 0 {
            return .gradient(gradient)
        }
        let path =
            drawing.path.map { box.path($0, in: size) }
            ?? BezierPath(
                rect: Rect(size: size).inset(by: Insets(all: drawing.inset)),
                cornerRadius: box.view.look.cornerRadius - drawing.inset)
        var shape = ShapeContent(path: path, paint: paint, pen: drawing.pen)
        shape.fillsEvenOdd = drawing.fillsEvenOdd
        shape.isBox = drawing.path == nil
        return .shape(shape)
    }
}
