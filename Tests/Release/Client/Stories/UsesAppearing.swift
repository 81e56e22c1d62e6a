import Storybox

@MainActor
private func appearing() -> some View {
    EmptyView().onAppear().onAppear {}.onAppear(perform: {})
}
