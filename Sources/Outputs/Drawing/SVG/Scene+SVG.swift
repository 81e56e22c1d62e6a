import StoryboxDesign
import StoryboxScene
import StoryboxSupport

extension Scene {
    /// The scene as an SVG document on one line, in which a unit is a point. Its images are in it.
    /// - Parameter idPrefix: Keeps apart the ids of pictures that share a page.
    package func svg(title: String, idPrefix: String = "s") -> String {
        written(for: .anyProgram, title: title, idPrefix: idPrefix).markup
    }

    /// The same for a web page, with the text of each file that it needs beside it, by the file's name.
    package func svgForPage(title: String, idPrefix: String) -> (markup: String, imageFiles: [String: String]) {
        let writer = written(for: .page, title: title, idPrefix: idPrefix)
        return (markup: writer.markup, imageFiles: writer.images.files)
    }

    /// The area that the SVG shows, and the frames of some views in it. It has all of a long list, so some have moved.
    package func placesInSVG(ofViewsAt paths: [String]) -> (bounds: Rect, frames: [Rect]) {
        let root = unrolledRoot
        return (bounds: root.paintedBounds, frames: paths.compactMap { root.descendant(at: $0)?.frame })
    }

    private func written(for reader: SVGReader, title: String, idPrefix: String) -> SVGWriter {
        let root = unrolledRoot
        let bounds = root.paintedBounds
        var writer = SVGWriter(for: reader, idPrefix: idPrefix, scale: traits.device.scale)
        writer.document(showing: bounds, size: bounds.size) { writer in
            writer.element("title", text: title)
            writer.box(bounds, ["fill": backdrop.svg])
            writer.draw(root)
        }
        return writer
    }
}

extension SceneNode {
    /// The frame, and whatever reaches beyond it unclipped.
    var paintedBounds: Rect {
        let own = overflow == .visible ? children.reduce(frame) { $0.union($1.paintedBounds) } : frame
        return effects.reduce(own) { bounds, effect in
            switch effect {
            case .transform(let matrix): matrix.around(frame.origin).applied(to: bounds)
            case .clip, .mask: frame
            case .shadow, .blur, .blend: bounds
            }
        }
    }
}
