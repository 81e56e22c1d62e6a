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

/// Something that a passenger can bring along.
/// - Tags: stable
@MainActor
enum ChipStories {
    static func story_Off() -> some View { Chip(title: "bicycle", isChosen: .constant(false)) }
    static func story_Chosen() -> some View { Chip(title: "bicycle", isChosen: .constant(true)) }

    /// - Layout: width
    static func story_Row() -> some View {
        AdaptiveRow {
            Chip(title: "bicycle", isChosen: .constant(true))
            Chip(title: "dog", isChosen: .constant(false))
            Chip(title: "car", isChosen: .constant(false))
        }
    }
}
