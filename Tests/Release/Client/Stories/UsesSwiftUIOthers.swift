import Storybox

@MainActor private func useCombineLatest() { _ = Just(1).combineLatest(Just(2)) }

private func useAttributes() {
    typealias Scope = AttributeScopes.SwiftUIAttributes
    _ = [\Scope.font, \Scope.foregroundColor, \Scope.backgroundColor]
    _ = [\Scope.underlineStyle, \Scope.strikethroughStyle, \Scope.kern]
}

extension Color {
    fileprivate static let onlyAColor = Color.red
}

@MainActor private func useStyles() -> some View {
    EmptyView().foregroundStyle(.primary, .secondary).background(.onlyAColor)
}

// Each of these leaves its protocol's requirements to their defaults.

private struct DefaultShape: Shape {}

private struct DefaultStyle: ShapeStyle {}

private struct DefaultKey: PreferenceKey {
    static func reduce(value: inout Int?, nextValue: () -> Int?) {}
}

private struct DefaultLayout: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> Size2D { .zero }
    func placeSubviews(in bounds: Rect2D, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
}

@MainActor private func useDefaults() {
    _ = (DefaultShape().cornerRadius, DefaultShape().path(in: .zero), DefaultKey.defaultValue)
    _ = (DefaultStyle().paint, DefaultStyle().resolve(in: EnvironmentValues()))
    _ = (DefaultLayout().makeCache(subviews: []), DefaultLayout().arranging(AnyView(EmptyView())))
}
