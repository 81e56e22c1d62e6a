import Storybox

struct Chip: View {
    let title: LocalizedStringKey
    @Binding var isChosen: Bool

    var body: some View {
        Button(action: { isChosen.toggle() }) {
            Label(title, systemImage: isChosen ? "checkmark" : "plus")
                .font(.label)
                .foregroundStyle(isChosen ? Color.accent : .textMain)
                .padding(.horizontal, 12)
                .frame(minHeight: 44)
                .background(isChosen ? Color.fillAccent : .fillPage, in: .capsule)
                .overlay(Capsule().stroke(isChosen ? Color.accent : .line))
        }
        .accessibilityAddTraits(isChosen ? .isSelected : [])
    }
}

/// A chip that keeps its own state.
private struct LiveChip: View {
    let title: LocalizedStringKey
    @State var isChosen = false

    var body: some View { Chip(title: title, isChosen: $isChosen) }
}

/// Something that a passenger can bring along.
/// - Tags: stable
@MainActor
enum ChipStories {
    static func story_Off() -> some View { LiveChip(title: "bicycle") }
    static func story_Chosen() -> some View { LiveChip(title: "bicycle", isChosen: true) }

    /// - Layout: width
    static func story_Row() -> some View {
        AdaptiveRow {
            LiveChip(title: "bicycle", isChosen: true)
            LiveChip(title: "dog")
            LiveChip(title: "car")
        }
    }
}
