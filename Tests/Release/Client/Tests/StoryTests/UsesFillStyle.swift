import Storybox

// In the story module, the starter theme's token of the same name hides this style.
@MainActor private func useFill() -> some View { EmptyView().background(.fill) }
