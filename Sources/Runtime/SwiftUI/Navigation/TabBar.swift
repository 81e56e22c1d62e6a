import StoryboxDesign
import StoryboxLayout
import StoryboxViewKinds

/// An icon and a title for each tab, which turn to it.
package struct TabBar: View {
    /// The first text and the first image of each are shown.
    private let labels: [AnyView]
    private let badges: [String?]
    private let selection: Int
    private let select: @MainActor (Int) -> Void

    package init(labels: [AnyView], badges: [String?] = [], selection: Int, select: @escaping @MainActor (Int) -> Void)
    {
        self.labels = labels
        self.badges = badges
        self.selection = selection
        self.select = select
    }

    package var body: some View {
        Primitive.node { context in
            var bar = context.control(TabBarView(), name: "TabBar")
            bar.children = labels.indices.map { tab(at: $0, in: context.child(String($0))) }
            bar.look.effects = [.bleed(.all)]
            return bar
        }
    }

    private func tab(at index: Int, in context: BuildContext) -> ViewNode {
        let label = context.node(of: labels[index])
        let badge = badges.dropFirst(index).first?.map { DisplayText($0) }
        var tab = ViewNode(
            BarItem(title: label.firstText, image: label.firstImage, badge: badge, isSelected: index == selection),
            name: "Tab")
        tab.id = "tab\(index + 1)"
        tab.inheritUnknowns(of: label)
        context.register(&tab, .button) { _ in select(index) }
        return tab
    }
}

/// A dot for each page, which turns to it.
package struct PageDots: View {
    private static let touchSize = SystemMetrics.standard.touchTarget

    private let count: Int
    private let selection: Int
    private let select: @MainActor (Int) -> Void

    package init(count: Int, selection: Int, select: @escaping @MainActor (Int) -> Void) {
        self.count = count
        self.selection = selection
        self.select = select
    }

    package var body: some View {
        HStack(spacing: 0) {
            ForEach(0..<count) { index in
                let isSelected = index == selection
                Button(action: { select(index) }) {
                    Image(systemName: isSelected ? "circle.fill" : "circle").font(.caption2)
                        .foregroundStyle(isSelected ? Color.accentColor : .secondary)
                        .frame(maxWidth: Self.touchSize, minHeight: Self.touchSize)
                }
                .accessibilityLabel(Text(verbatim: "\(index + 1)/\(count)"))
                .accessibilityAddTraits(isSelected ? .isSelected : [])
                .accessibilityIdentifier("page\(index + 1)")
            }
        }
        .buttonStyle(.borderless).dynamicTypeSize(least: .xSmall, most: .xxLarge)
    }
}

extension View {
    /// This view over a bar at the bottom of the screen.
    package func overBar(_ bar: some View) -> some View {
        Primitive.node { context in
            var node = ViewNode(ScreenView(), name: "Content", children: [context.child("content").node(of: self)])
            node.addBar(context.child("bar").node(of: bar), atTop: false)
            return ViewNode(ScreenView(), name: "Screen", children: [node])
        }
    }
}
