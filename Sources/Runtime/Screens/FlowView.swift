import StoryboxUI

/// The outermost flow. It draws the sheets of the flows within it too, so that they cover its bars.
struct FlowView: View {
    let stack: PlaceStack

    var body: some View {
        let sheets = stack.sheets
        ZStack {
            PlaceStackView(stack: stack, exits: Exits()).covered(!sheets.isEmpty)
            ForEach(0..<sheets.count) { index in
                let sheet = sheets[index]
                let exits = Exits(close: { sheet.presenter.closeSheet() })
                PlaceView(place: sheet.place, exits: exits).asSheet().covered(index < sheets.count - 1)
            }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

/// The ways out of a screen, which the flows around it provide.
struct Exits {
    var back: BackButton?
    var close: (@MainActor () -> Void)?
}

/// The last place that a flow pushed. The places beneath it keep their state.
private struct PlaceStackView: View {
    let stack: PlaceStack
    let exits: Exits

    var body: some View {
        ForEach(stack.places, id: \.id) { place in
            PlaceView(place: place, exits: Exits(back: backButton, close: exits.close))
                .covered(place !== stack.places.last)
        }
    }

    /// On this flow's first screen, going back is up to the flow around it.
    private var backButton: BackButton? {
        guard let previous = stack.places.dropLast().last else { return exits.back }
        return BackButton(title: previous.frontmost.screen?.title) { stack.pop() }
    }
}

private struct PlaceView: View {
    let place: FlowPlace
    let exits: Exits

    var body: some View { content.id(place.id) }

    /// Places can hold places, so the inner ones are in an `AnyView`, or else this type would contain itself.
    @ViewBuilder private var content: some View {
        switch place.content {
        case .screen(let screen):
            VStack { screen.view() }.modifier(FlowBar(title: screen.title, close: exits.close)).asScreen(
                back: exits.back)
        case .flow(let stack):
            AnyView(PlaceStackView(stack: stack, exits: exits))
        case .group(let group):
            ForEach(group.places, id: \.id) { member in
                AnyView(PlaceView(place: member, exits: exits).covered(member !== group.selected))
            }
            .overBar(bar(of: group))
        }
    }

    @ViewBuilder
    private func bar(of group: PlaceGroup) -> some View {
        if group.style == .pages {
            PageDots(count: group.places.count, selection: group.selection) { place.stack?.select($0) }
        } else {
            let labels = group.places.map { member in
                AnyView(Label(title: { member.tabItem?.title }, icon: { member.tabItem?.icon }))
            }
            TabBar(labels: labels, selection: group.selection) { place.stack?.select($0) }
        }
    }
}

/// What a flow asks of the navigation bar of each of its screens. The screen's own view may ask for more.
private struct FlowBar: ViewModifier {
    let title: Text?
    let close: (@MainActor () -> Void)?

    func body(content: Content) -> some View {
        content.background { if let title { EmptyView().navigationTitle(title) } }
            .navigationBarTitleDisplayMode(.inline).toolbarBackground(.clear)
            .toolbar {
                if let close { Button("Close", systemImage: "xmark", action: close).accessibilityIdentifier("close") }
            }
    }
}
