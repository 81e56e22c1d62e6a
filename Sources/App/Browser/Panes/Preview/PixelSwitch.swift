import StoryboxCanvas
import StoryboxDrawing
import StoryboxSupport

/// Whether the preview shows pixels in place of box-drawing characters.
struct PixelSwitch {
    private(set) var isOn: Bool = false
    /// What the presenter showed last. A follower's own choice holds until the presenter's changes.
    private var presentersChoice = false

    /// Nil while characters are drawn.
    func display(among display: Display) -> Display? { isOn && Self.obstacle(on: display) == nil ? display : nil }

    mutating func toggle(on display: Display) -> PaneResponse {
        if let obstacle = Self.obstacle(on: display) { return .handled(then: [.announce(obstacle)]) }
        isOn.toggle()
        return .done
    }

    mutating func follow(_ slide: Presentation.Slide) {
        if slide.showsPixels != presentersChoice { isOn = slide.showsPixels }
        presentersChoice = slide.showsPixels
    }

    /// Asking loads the libraries.
    private static func obstacle(on display: Display) -> String? {
        guard display.isInColor else { return "Pixels need a terminal with colour and Unicode." }
        return Bitmap.obstacleToShowing.map { "No pixels: \($0.message)." }
    }
}
