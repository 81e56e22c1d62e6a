import StoryboxCanvas
import StoryboxSupport

extension SheetKind {
    static let link: SheetKind = SheetKind(name: "link") { LinkSheet() }
}

/// The line that opens the present story for a guest. It is shown because some terminals refuse to copy.
struct LinkSheet: BrowserSheet {
    /// What a guest pastes. Outside a demo it is only the part to add to a demo's line.
    static func line(in context: PaneContext) -> String? {
        guard let state = context.savedState else { return nil }
        let start = context.sharing.role.invitation?.line ?? context.discussion.line
        return [start, StoryLink(to: state).argument].compactMap(\.self).joined(separator: " ")
    }

    func inputMode(in context: PaneContext) -> InputMode? { .reading }

    /// There is nothing to choose, so Enter and the arrows only close it.
    func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        action.followsFocus && action != .back ? .handled(then: [.back]) : .ignored
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        guard let line = Self.line(in: context) else { return }
        let body = context.layout.body
        let advice =
            context.sharing.isInDemo
            ? "Send it to a guest who has the key. It opens this story, with these traits and args."
            : "Add it to the line that 'storybox share' gives. It opens this story, with these traits and args."
        let rows =
            [Line(), Line("  A line to this story", .strong)] + Line.paragraphs([advice], .plain, width: body.width)
            + [Line()] + Line.command(line, width: body.width) + [Line()]
            + Line.paragraphs(["It has been copied, if the terminal allows that."], .muted, width: body.width) + [
                Line()
            ]
        let area = body.split(bottom: rows.count).bottom
        surface.onClick(surface.canvas.bounds, .toggleSheet(.link))
        surface.canvas.fill(area, style: .raised)
        surface.write(rows, in: area)
    }
}
