import Storybox

/// A row that becomes a column once the text is too large for a row.
struct AdaptiveRow<Content: View>: View {
    @ViewBuilder let content: Content
    @Environment(\.dynamicTypeSize) private var textSize

    var body: some View {
        if textSize > .xLarge {
            VStack(alignment: .leading) { content }
        } else {
            HStack { content }
        }
    }
}
