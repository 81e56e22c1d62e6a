import StoryboxDesign
import StoryboxLayout
import StoryboxViewKinds

// The bars are the same kinds of view as those of markup and storyboards.
extension BuildContext {
    /// Below a sheet's edge, its bar is this much taller.
    private static let sheetBarPadding = 6.0

    /// The context of what is in a bar. As on iOS, it ignores the styles of the screen, and stops growing before the
    /// accessibility sizes.
    func inBar(_ name: String, _ view: some View) -> [ViewNode] {
        let context = child(name).inStack(along: .horizontal).changing { environment in
            environment.controls.host = .bar
            environment.controls.buttonStyle = nil
            environment.text = TextSettings()
            environment.lineLimit = 1
            environment.imageScale = .large
        }
        return context.nodes(of: view.dynamicTypeSize(least: .large, most: .xxLarge))
    }

    /// Nil if the bar is hidden, or would be empty.
    func navigationBar(for bars: ScreenBars, back: BackButton?) -> ViewNode? {
        func items(_ sides: ToolbarItemPlacement.Side) -> [ViewNode] {
            bars.items.filter { (notes(of: $0).toolbarPlacement ?? .automatic).side == sides }
        }
        let leading =
            (back.map { inBar("back", BackButtonView(button: $0, showsTitle: !bars.hidesBackTitle)) } ?? [])
            + items(.leading)
        let principal = items(.middle)
        let trailing = items(.trailing)
        let isEmpty =
            bars.title == nil && bars.search == nil && leading.isEmpty && principal.isEmpty && trailing.isEmpty
        guard !isEmpty, !bars.hidden.contains(.navigationBar) else { return nil }

        let isLarge = bars.hasLargeTitle && environment.verticalSizeClass != .compact
        let title = bars.title?.font(isLarge ? .largeTitle.bold() : .headline).foregroundColor(.primary)
            .accessibilityAddTraits(.isHeader)
        var titles = inBar("title", title).map {
            $0.inSlot(isLarge ? NavigationBarView.largeTitleSlot : NavigationBarView.titleSlot)
        }
        if !principal.isEmpty {
            titles.append(ViewNode(grouping: principal, along: .horizontal).inSlot(NavigationBarView.titleSlot))
        }
        // Without a view in this slot, the bar would hold an empty label of its own.
        if titles.allSatisfy({ $0.placement.slot != NavigationBarView.titleSlot }) {
            titles.append(ViewNode.part(PlainView()).inSlot(NavigationBarView.titleSlot))
        }
        let children = leading + [ViewNode.part(BarItem.flexibleSpace)] + trailing + titles
        let row = ViewNode(NavigationBarView(isTransparent: true), name: "Items", children: children)

        let column = VStack(spacing: 0) {
            Primitive.node { _ in row }.padding(.vertical, environment.screen.isInSheet ? Self.sheetBarPadding : 0)
            if let search = bars.search { SearchField(text: search.text, prompt: search.prompt) }
        }
        var bar = node(of: column).with { $0.name = "NavigationBar" }
        if let background = bars.background {
            bar = node(
                of: Primitive.node { [bar] _ in bar }.background(AnyShapeStyle(ink: background)).overlay(
                    alignment: .bottom
                ) { Divider() })
        }
        if let scheme = bars.colorScheme { bar.setAppearance(scheme, in: environment.traits) }
        return bar
    }

    func bottomBar(for bars: ScreenBars) -> ViewNode? {
        let items = bars.items.filter { notes(of: $0).toolbarPlacement?.side == .bottom }
        guard !items.isEmpty, !bars.hidden.contains(.bottomBar) else { return nil }
        let row = HStack(spacing: 16) { Primitive { _ in items } }
            .padding(.horizontal).frame(maxWidth: .infinity, minHeight: SystemMetrics.standard.toolbarHeight)
        return node(of: row.named("Toolbar"))
    }
}

extension ViewNode {
    fileprivate func inSlot(_ slot: String) -> ViewNode { with { $0.placement.slot = slot } }

    /// Its views have been built already, and some have traits of their own.
    mutating func setAppearance(_ scheme: ColorScheme, in outer: Traits?) {
        traits = traits ?? outer
        traits?.appearance = scheme == .dark ? .dark : .light
        for index in children.indices { children[index].setAppearance(scheme, in: nil) }
    }
}

private struct BackButtonView: View {
    /// iOS shows a title only if it is short, which Storybox takes to be up to this many characters.
    private static let longestTitle = 14

    let button: BackButton
    let showsTitle: Bool

    var body: some View {
        Primitive { context in
            let title =
                button.title.flatMap { $0.string(in: context).value.count <= Self.longestTitle ? $0 : nil }
                ?? Text("Back")
            let view = Button(action: button.action) {
                HStack(spacing: 4) {
                    Image(systemName: "chevron.backward").fontWeight(.semibold).accessibilityHidden(true)
                    if showsTitle { title }
                }
            }
            return context.nodes(of: view.accessibilityLabel(button.title ?? title).accessibilityIdentifier("back"))
        }
    }
}

private struct SearchField: View {
    private static let margins = EdgeInsets(top: 1, leading: 16, bottom: 15, trailing: 16)

    let text: Binding<String>
    let prompt: Text?

    var body: some View {
        HStack(spacing: 4) {
            Image(systemName: "magnifyingglass").foregroundColor(.secondary).accessibilityHidden(true)
            TextField(text: text) { prompt ?? Text("Search") }.textFieldStyle(.plain).accessibilityIdentifier("search")
                .sizedBySystem()
            if !text.wrappedValue.isEmpty {
                SymbolButton("xmark.circle.fill", label: "Clear text") { text.wrappedValue = "" }.foregroundColor(
                    .secondary)
            }
        }
        .font(.body).padding(.horizontal, 6).frame(minHeight: SystemMetrics.standard.searchFieldHeight)
        .background(Color(.tertiarySystemFill), in: .rect(cornerRadius: 10)).padding(Self.margins)
    }
}
