import StoryboxDesign
import StoryboxSupport

/// One side of a change, as the page shows it. Its rectangles are in the scene's points.
struct DiffPicture {
    let file: String
    let bounds: Rect
    /// The frames of the views that changed.
    let marks: [Rect]
    let backdrop: RGBA
    let appearance: Appearance
    let isScreen: Bool

    func figure(_ caption: String, in area: Rect) -> HTML {
        let outlines = marks.map { mark -> HTML in "<i style=\"\(mark.position(in: area))\"></i>" }
        return figure(
            "<figcaption>\(caption)</figcaption>", holding: "\(image(caption, in: area))\(outlines)", in: area)
    }

    func overlay(on earlier: DiffPicture, in area: Rect) -> HTML {
        let caption: HTML = """
            <figcaption class="overlay">Overlay <input type="range" value="50" aria-label="From before to after">
            <button aria-pressed="false">Difference</button></figcaption>
            """
        return figure(caption, holding: "\(earlier.image("Before", in: area))\(image("After", in: area))", in: area)
    }

    private func figure(_ caption: HTML, holding content: HTML, in area: Rect) -> HTML {
        let width = max(1, area.width).compact
        let size = "width:\(width)px;aspect-ratio:\(width)/\(max(1, area.height).compact)"
        return """
            <figure data-appearance="\(appearance.rawValue)" style="--backdrop:\(backdrop.hex)">\(caption)\
            <div class="stage\(if: isScreen, " screen")" style="\(size)">\(content)</div></figure>
            """
    }

    private func image(_ label: String, in area: Rect) -> HTML {
        "<img src=\"\(file)\" alt=\"\(label)\" loading=\"lazy\" style=\"\(bounds.position(in: area))\">"
    }
}

extension Rect {
    /// As CSS, in percentages, so that it holds at any scale.
    fileprivate func position(in area: Rect) -> String {
        let across = 100 / max(1, area.width)
        let down = 100 / max(1, area.height)
        let sides = [
            ("left", (x - area.x) * across), ("top", (y - area.y) * down), ("width", width * across),
            ("height", height * down),
        ]
        return sides.map { name, share in "\(name):\(Float(share))%" }.joined(separator: ";")
    }
}
