import Storybox

struct Badge: View {
    enum Status: String, CaseIterable {
        case onTime, delayed, cancelled
    }

    let status: Status

    var body: some View {
        Text(LocalizedStringKey(status.rawValue))
            .font(.label)
            .foregroundStyle(colors.ink)
            .padding(EdgeInsets(top: 3, leading: 10, bottom: 3, trailing: 10))
            .background(colors.fill, in: .capsule)
    }

    private var colors: (ink: Color, fill: Color) {
        switch status {
        case .onTime: (.textSuccess, .fillSuccess)
        case .delayed: (.textWarning, .fillWarning)
        case .cancelled: (.textDanger, .fillDanger)
        }
    }
}

/// The state of a crossing. Markup can use it as `<Badge status="delayed"/>`.
/// - Tags: stable
@MainActor
enum BadgeStories {
    /// - Name: On time
    static func story_OnTime() -> some View { Badge(status: .onTime) }
    static func story_Delayed() -> some View { Badge(status: .delayed) }
    static func story_Cancelled() -> some View { Badge(status: .cancelled) }

    static func element_Badge(_ attributes: ElementAttributes) -> some View {
        Badge(status: attributes.choice("status") ?? .onTime)
    }
}
