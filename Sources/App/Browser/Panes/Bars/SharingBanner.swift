import StoryboxCanvas

/// The line across the top of a shared browser, which says who sees what.
struct SharingBanner: Pane {
    private struct BannerText {
        let status: String
        let style: CellStyle
        /// Alternatives, longest first. The first that fits is shown.
        let details: [String]
        let onClick: BrowserAction
    }

    /// The least space between the status and the detail, with the margin after the detail.
    private static let detailSpacing = 3

    func draw(in context: PaneContext, on surface: inout Surface) {
        guard context.sharing.hasBanner else { return }
        let row = context.layout.banner
        let text = context.sharing.role.invitation.map { presentersText($0, in: context) } ?? guestsText(in: context)
        surface.canvas.fill(row, style: text.style)
        surface.onClick(row, text.onClick)
        let rest = surface.write(Line(" " + text.status, text.style), in: row)

        var detailStyle = text.style
        detailStyle.attributes.remove(.bold)
        let detail = text.details.first { $0.cellWidth + Self.detailSpacing <= rest.width } ?? ""
        surface.writeTrailing(Line(detail + " ", detailStyle), in: rest)
    }

    private func presentersText(_ invitation: Invitation, in context: PaneContext) -> BannerText {
        let details = ["\(invitation.address)   w guests   F call back", "w guests   F call back", "w guests"]
        guard !context.isWithheldFromGuests else {
            return BannerText(
                status: "○ Guests cannot see this", style: .apart, details: details, onClick: .toggleSheet(.guests))
        }
        let guests = context.sharing.guests
        let followerCount = guests.count(where: \.isFollowing)
        let audience = guests.isEmpty ? "nobody has joined" : "\(followerCount) of \(guests.count) following"
        return BannerText(
            status: "● Presenting, " + audience, style: .together, details: details, onClick: .toggleSheet(.guests))
    }

    private func adviceForFollower(in context: PaneContext) -> [String] {
        switch context.inputMode {
        case .pointing: ["Everyone sees where you point"]
        case .commenting, .replying: ["The picture holds still while you write"]
        default: ["Click a view to point, or press ↓ to explore", "↓ explores"]
        }
    }

    private func guestsText(in context: PaneContext) -> BannerText {
        guard !context.sharing.isFollowing else {
            return BannerText(
                status: "● Following the presenter", style: .together, details: adviceForFollower(in: context),
                onClick: .focus(.stories))
        }
        // Where text is being typed, F is a letter.
        let keys = context.inputMode.takesText ? "Esc, then F" : "F"
        return BannerText(
            status: "○ Exploring on your own", style: .apart,
            details: ["Press \(keys) to follow the presenter", "\(keys) follows"], onClick: .follow)
    }
}
