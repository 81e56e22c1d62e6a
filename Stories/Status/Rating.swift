import Storybox

struct Rating: View {
    let stars: Int

    var body: some View {
        HStack(spacing: 4) {
            ForEach(0..<5) { index in
                Image(systemName: index < stars ? "star.fill" : "star")
            }
        }
        .font(.text)
        .foregroundStyle(Color.textWarning)
        .accessibilityElement()
        .accessibilityLabel("\(stars) of 5 stars")
    }
}

/// What passengers think of a ship. The stars fill in the reading direction.
/// - Tags: stable
@MainActor
enum RatingStories {
    static func story_Good() -> some View {
        @Arg("stars", in: 0...5) var stars = 4
        return Rating(stars: stars)
    }
    static func story_Perfect() -> some View { Rating(stars: 5) }
    static func story_Unrated() -> some View { Rating(stars: 0) }
}
