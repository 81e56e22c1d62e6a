import StoryboxCanvas

/// Under the sidebar of a shared browser: for a presenter who is connected, and for a guest the first keys to try.
struct SharingFooter: Pane {
    private struct WelcomeKey {
        let action: BrowserAction
        let words: String
    }

    private nonisolated static let welcomeKeys = [
        WelcomeKey(action: .move(.down), words: "other stories"),
        WelcomeKey(action: .adjust(.appearance, by: 1), words: "dark mode"),
        WelcomeKey(action: .stepTextSize(1), words: "larger text"),
        WelcomeKey(action: .point, words: "point"),
        WelcomeKey(action: .comment, words: "comment"),
        WelcomeKey(action: .follow, words: "follow again"),
        WelcomeKey(action: .effect(.quit), words: "leave"),
    ]
    private static let keyColumnWidth = 5

    /// The rows that it takes with its heading. Its list has at most a third of the sidebar's column.
    nonisolated static func height(for sharing: Sharing, inColumnOf columnHeight: Int) -> Int {
        let wanted = sharing.role == .guest ? welcomeKeys.count { isShown($0, to: sharing) } : sharing.guests.count
        let rows = min(wanted, columnHeight / 3)
        return rows > 0 ? rows + 1 : 0
    }

    /// A guest sees the keys until they first act, and whenever they follow.
    private nonisolated static func isShown(_ key: WelcomeKey, to sharing: Sharing) -> Bool {
        (sharing.isFollowing || !sharing.hasActed) && sharing.allows(key.action)
    }

    func draw(in context: PaneContext, on surface: inout Surface) {
        let footer = context.layout.sidebarFooter
        guard !footer.isEmpty else { return }
        let (heading, body) = footer.split(top: 1)
        let list = body.insetBy(x: 1, y: 0)
        surface.canvas.fill(heading, with: Glyph("─"), style: .rule)
        if context.sharing.role == .guest {
            surface.write(Line(" Welcome ", .strong), in: heading)
            surface.write(welcomeLines(for: context.sharing), in: list)
        } else {
            surface.write(Line(" Guests ", .strong), in: heading)
            surface.write(lines(for: context.sharing.guests, height: body.height), in: list)
            surface.onClick(footer, .toggleSheet(.guests))
        }
    }

    private func welcomeLines(for sharing: Sharing) -> [Line] {
        Self.welcomeKeys.filter { Self.isShown($0, to: sharing) }.map { key in
            Line(KeyCommand.label(for: key.action), .emphasis).padded(to: Self.keyColumnWidth) + Line(key.words)
        }
    }

    /// If the guests do not all fit, the last row counts the rest.
    private func lines(for guests: [Guest], height: Int) -> [Line] {
        func line(for guest: Guest) -> Line {
            (guest.isFollowing ? Line("● ", .literal) : Line("○ ", .warning)) + Line(guest.name)
        }
        guard guests.count > height else { return guests.map(line) }
        let shown = guests.prefix(max(0, height - 1))
        return shown.map(line) + [Line("  and \(guests.count - shown.count) more", .muted)]
    }
}
