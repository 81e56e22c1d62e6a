import StoryboxDesign
import StoryboxScene
import StoryboxSupport

/// Whether text can be read.
extension Inspection {
    var lowContrast: [Flaw] {
        let byPath = viewsByPath
        return scene.paintedTexts.compactMap { painted in
            guard painted.isEnabled, !painted.isOverPicture, painted.contrast < painted.requiredContrast,
                let view = byPath[painted.node.path], view.text != nil, view.control?.isWheel != true
            else { return nil }
            // Rounding up would show a ratio that passes.
            let ratio = (painted.contrast * 100).rounded(.down) / 100
            let colors = "\(painted.ink.hex.prefix(7)) on \(painted.background.hex.prefix(7))"
            var flaw = Flaw(
                .contrast, in: view, isNote: isStock(painted), evidence: colors,
                "\(view.node.title) has a contrast of \(ratio.compact):1, \(colors), "
                    + "and needs \(painted.requiredContrast.compact):1")
            flaw.signature = painted.choiceAtFault(in: scene.traits.appearance)
            return flaw
        }
    }

    var fixedFonts: [Flaw] {
        views.compactMap { view in
            guard let font = view.text?.setting.font, font.style == nil, view.control?.isWheel != true else {
                return nil
            }
            // UIKit's own controls and bars come with fixed fonts.
            return Flaw(
                .fixedFont, in: view, isNote: view.node.isPart, evidence: "\(font)",
                "\(view.node.title) does not follow the text size: its font is \(font)")
        }
    }

    /// The places whose fonts have no text style and yet are larger in the other scene, since code scales them itself,
    /// as with `UIFontMetrics` or `@ScaledMetric`.
    func placesOfFonts(scaledIn larger: Inspection) -> Set<SourceLocation?> {
        let largerSizes = larger.sizesOfPlainFonts
        return Set(sizesOfPlainFonts.filter { place, size in largerSizes[place, default: 0] > size }.keys)
    }

    /// The smallest at each place in the source.
    private var sizesOfPlainFonts: [SourceLocation?: Double] {
        let sizes = views.compactMap { view -> (SourceLocation?, Double)? in
            guard let font = view.text?.setting.font, font.style == nil else { return nil }
            return (view.node.source, font.size)
        }
        return Dictionary(sizes, uniquingKeysWith: min)
    }

    /// Whether a system colour lies undimmed on another, or on a surface much like the system's, and can still be seen.
    private func isStock(_ painted: PaintedText) -> Bool {
        let palette = SystemColor.allCases.map { $0.color[scene.traits.appearance] }
        let ink = painted.text.color
        let isStockInk = ink == .white || (palette.contains(ink) && ink != scene.backdrop)
        let isStockSurface = palette.contains(painted.background) || painted.background.contrast(on: scene.backdrop) < 2
        let isUndimmed = ink.over(painted.background).hex == painted.ink.hex
        return isStockInk && isStockSurface && isUndimmed && painted.contrast >= Scene.vanishingContrast
    }
}

extension PaintedText {
    private static let leastLightLuminance = 0.5
    private static let mostDarkLuminance = 0.1

    /// What has to change for it to be read.
    fileprivate func choiceAtFault(in appearance: Appearance) -> String {
        let hasLightBackground = background.luminance > Self.leastLightLuminance
        let isDarkOnDark = max(ink.luminance, background.luminance) < Self.mostDarkLuminance
        if appearance == .dark, hasLightBackground || isDarkOnDark { return "colours of light mode" }
        // Black or white text cannot be made any stronger.
        let isInkAtItsLimit = ["#000000", "#ffffff"].contains(ink.hex.prefix(7))
        return isInkAtItsLimit ? "behind " + background.hex : ink.hex
    }

    /// WCAG AA, which asks less of large text.
    fileprivate var requiredContrast: Double {
        let font = text.setting.font
        let leastLargeSize: Double = font.weight.looksBold ? 14 : 18
        return font.size >= leastLargeSize ? 3 : 4.5
    }
}
