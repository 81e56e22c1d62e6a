import StoryboxCanvas
import StoryboxPlatform
import StoryboxSupport

extension Display {
    /// The values of `STORYBOX_PIXELS`.
    static let choices: [String: GraphicsProtocol?] = [
        "kitty": .kitty, "iterm2": .iterm2, "sixel": .sixel, "blocks": nil,
    ]

    /// What the environment, the kernel and the terminal's own answers say together.
    init(isInColor: Bool, profile: TerminalProfile, probe: GraphicsProbe, window: CellSize) {
        let detected = probe.graphics ?? profile.likelyGraphics
        let chosen = profile.chosenGraphics.flatMap { Self.choices[$0] }
        self.init(isInColor: isInColor, graphics: isInColor ? chosen ?? detected : nil)

        let fromKernel = TerminalDevice.cellSize.map { PixelSize(width: $0.width, height: $0.height) }
        let fromWindow = probe.windowSize.map {
            PixelSize(width: $0.width / max(1, window.width), height: $0.height / max(1, window.height))
        }
        // No font has cells of other sizes, so such a report is wrong.
        let reported = [fromKernel, probe.cellSize, fromWindow].compactMap(\.self).first { size in
            (3...100).contains(size.width) && (6...200).contains(size.height)
        }
        cellSize = reported ?? cellSize
    }
}
