import Storybox

struct Avatar: View {
    var initials: String?
    var isOnBoard = false

    var body: some View {
        Group {
            if let initials { Text(initials) } else { Image(systemName: "person.fill") }
        }
        .font(.strong)
        .foregroundStyle(Color.accent)
        .padding(8)
        .frame(minWidth: 56, minHeight: 56)
        .background(Color.fillAccent, in: .capsule)
        .overlay(Capsule().stroke(isOnBoard ? Color.textSuccess : .clear, lineWidth: 2))
        .accessibilityHidden(true)
    }
}

/// A passenger, by initials where they are known. A ring means that they have boarded.
/// - Tags: stable
@MainActor
enum AvatarStories {
    static func story_Initials() -> some View { Avatar(initials: "AB") }
    static func story_Anonymous() -> some View { Avatar() }

    /// - Name: On board
    static func story_OnBoard() -> some View { Avatar(initials: "AB", isOnBoard: true) }
}
