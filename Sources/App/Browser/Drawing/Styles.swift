import StoryboxCanvas
import StoryboxDesign
import StoryboxDrawing

/// The browser's own look, which no trait changes.
///
/// Whatever marks a selection is drawn reversed or bold, so that it still shows in a terminal with no colour.
extension CellStyle {
    /// The ground under all the panes.
    static let chrome: CellStyle = CellStyle(foreground: ink, background: CellColor(0x1B1D26))
    /// Bars, and anything that lies above the rest.
    static let raised: CellStyle = CellStyle(foreground: ink, background: CellColor(0x272A37))

    static let plain: CellStyle = CellStyle(foreground: ink)
    static let strong: CellStyle = CellStyle(foreground: CellColor(0xFFFFFF), attributes: .bold)
    static let muted: CellStyle = CellStyle(foreground: CellColor(0x9BA1B8))
    static let faint: CellStyle = CellStyle(foreground: CellColor(0x757B94))
    static let rule: CellStyle = CellStyle(foreground: CellColor(0x3D4155))
    static let accent: CellStyle = CellStyle(foreground: CellColor(0x82AAFF))
    static let emphasis: CellStyle = CellStyle(foreground: CellColor(0x82AAFF), attributes: .bold)
    static let changed: CellStyle = CellStyle(foreground: CellColor(0xFFD479), attributes: .bold)
    static let literal: CellStyle = CellStyle(foreground: CellColor(0xA6DA95))
    static let warning: CellStyle = CellStyle(foreground: CellColor(0xF5C06A))
    static let error: CellStyle = CellStyle(foreground: CellColor(0xFF7A85))

    /// The selection in the pane that has the focus, and in one that has not.
    static let cursor: CellStyle = CellStyle(
        foreground: CellColor(0x3563E9), background: CellColor(0xFFFFFF), attributes: [.reverse, .bold])
    static let restingCursor: CellStyle = CellStyle(
        foreground: CellColor(0xFFFFFF), background: CellColor(0x363B50), attributes: .bold)

    /// The marks beside the focused control, which must stand out in a light story and in a dark one.
    static let focus: CellStyle = CellStyle(
        foreground: CellColor(0xFFB020), background: CellColor(0x1B1D26), attributes: [.reverse, .bold])

    /// The figures of a distance that is measured on the picture.
    static let distance: CellStyle = .tag(PictureMark.distanceColor)

    /// The banner of a shared browser, while its people see the same thing and while they do not.
    static let together: CellStyle = CellStyle(
        foreground: CellColor(0x1E7A46), background: CellColor(0xFFFFFF), attributes: [.reverse, .bold])
    static let apart: CellStyle = CellStyle(
        foreground: CellColor(0xFFD479), background: CellColor(0x1B1D26), attributes: [.reverse, .bold])

    /// The number of a comment, and the heading of one that is being written.
    static let comment: CellStyle = .tag(ViewTag.pinColor)

    /// White letters on a colour.
    static func tag(_ color: RGBA) -> CellStyle {
        CellStyle(foreground: CellColor(color), background: CellColor(0xFFFFFF), attributes: [.reverse, .bold])
    }

    static func selection(isFocused: Bool) -> CellStyle { isFocused ? cursor : restingCursor }

    /// This style washed with a colour. Its colours are swapped and the cell is reversed, which cancels out in a terminal with
    /// colour and still shows in one without.
    func tinted(_ tint: RGBA) -> CellStyle {
        let wash = tint.opacity(0.28)
        let seen = resolvingReverse
        func washed(_ color: CellColor?) -> CellColor? {
            color.map { CellColor(wash.over(RGBA($0.rgb))) }
        }
        return CellStyle(
            foreground: washed(seen.background), background: washed(seen.foreground ?? seen.background),
            attributes: attributes.union(.reverse))
    }

    private static let ink = CellColor(0xD5D9E6)
}
