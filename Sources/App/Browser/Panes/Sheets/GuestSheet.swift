import StoryboxCanvas
import StoryboxSupport

extension SheetKind {
    static let guests: SheetKind = SheetKind(name: "guests") { GuestSheet() }
}

/// The invitation, and a menu of what a presenter can do to their guests.
struct GuestSheet: BrowserSheet {
    private struct GuestMenuItem {
        let line: Line
        let action: BrowserAction
    }

    private static let menuWidth = 64
    /// The rows that the menu keeps when the invitation would fill the sheet.
    private static let leastMenuHeight = 5
    private static let menuPageHeight = 8

    /// The cursor is kept as an action and not as a row, so that Enter cannot disconnect somebody who has moved up into
    /// the row of a guest who left.
    private var chosen: BrowserAction = .copyInvitation

    private func menu(for guests: [Guest]) -> [GuestMenuItem] {
        var items = [
            GuestMenuItem(line: Line("Copy the line"), action: .copyInvitation),
            GuestMenuItem(line: Line("Call everyone back"), action: .summon),
        ]
        for guest in guests {
            let details = "  \(guest.address), \(guest.isFollowing ? "following" : "exploring")"
            let line = Line("Disconnect ") + Line(guest.name, .strong) + Line(details, .muted)
            items.append(GuestMenuItem(line: line, action: .effect(.dismiss(guest: guest.number))))
        }
        return items + [GuestMenuItem(line: Line("Copy a line to this story, in these traits"), action: .copyLink)]
    }

    private func cursor(in menu: [GuestMenuItem]) -> Int { menu.firstIndex { $0.action == chosen } ?? 0 }

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        let menu = menu(for: context.sharing.guests)
        switch action {
        case .move(let motion):
            let row = cursor(in: menu) + motion.rows(page: Self.menuPageHeight)
            chosen = menu[row.clamped(from: 0, to: menu.count - 1)].action
            return .done
        case .enter:
            return .handled(then: [menu[cursor(in: menu)].action])
        default:
            return .ignored
        }
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        guard let invitation = context.sharing.role.invitation else { return }
        let area = context.layout.body
        surface.canvas.fill(area, style: .chrome)
        surface.onClick(area, .toggleSheet(.guests))

        let menu = menu(for: context.sharing.guests)
        let heightForText = area.height - min(menu.count, Self.leastMenuHeight)
        let blocks = textBlocks(of: invitation, width: area.width)
        let spaced = blocks.flatMap { [Line()] + $0 } + [Line()]
        let text = spaced.count <= heightForText ? spaced : Array(blocks.joined())
        let (textArea, menuArea) = area.split(top: min(text.count, heightForText))
        surface.write(text, in: textArea)

        let rows = menuArea.insetBy(x: 1, y: 0).split(left: Self.menuWidth).left
        let cursor = cursor(in: menu)
        let first = max(0, cursor + 1 - rows.height)
        for (index, item) in menu.enumerated().dropFirst(first).prefix(rows.height) {
            surface.writeRow(
                item.line, in: rows.row(index - first), selection: index == cursor ? .cursor : nil, onClick: item.action
            )
        }
    }

    private func textBlocks(of invitation: Invitation, width: Int) -> [[Line]] {
        [
            [Line("  Invite a guest", .strong)], Line.paragraphs(invitation.instructions, .plain, width: width),
            Line.command(invitation.line, width: width), Line.paragraphs(invitation.remarks, .muted, width: width),
        ]
    }
}
