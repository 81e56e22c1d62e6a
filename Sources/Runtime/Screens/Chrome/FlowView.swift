import StoryboxDesign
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
                Sheet { PlaceView(place: sheet.place, exits: exits) }.covered(index < sheets.count - 1)
            }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
    }
}

/// The ways out of a screen, which the flows around it provide.
struct Exits {
    struct BackButton {
        /// The title of the screen that it goes back to.
        let title: Text?
        let action: @MainActor () -> Void
    }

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
    private var backButton: Exits.BackButton? {
        guard let previous = stack.places.dropLast().last else { return exits.back }
        return Exits.BackButton(title: previous.frontmost.screen?.title) { stack.pop() }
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
            VStack(spacing: 0) {
                if screen.title != nil || exits.back != nil || exits.close != nil {
                    NavigationBar(title: screen.title, exits: exits)
                }
                VStack { screen.view() }.frame(maxWidth: .infinity, maxHeight: .infinity)
            }
        case .flow(let stack):
            AnyView(PlaceStackView(stack: stack, exits: exits))
        case .group(let group):
            VStack(spacing: 0) {
                ForEach(group.places, id: \.id) { member in
                    AnyView(PlaceView(place: member, exits: exits).covered(member !== group.selected))
                }
                if group.style == .pages {
                    PageDots(pages: group) { place.stack?.select($0) }
                } else {
                    TabBar(tabs: group) { place.stack?.select($0) }
                }
            }
        }
    }
}

/// A card over a dimmed backdrop, which shows in a gap above it.
private struct Sheet<Content: View>: View {
    private static var backdrop: Color { Color.black.opacity(0.2) }

    @ViewBuilder let content: Content

    var body: some View {
        content.background(Color.background, in: .rect(cornerRadius: SystemMetrics.standard.sheetCornerRadius))
            .padding(.top, SystemMetrics.standard.gapAboveSheet)
            .background(Self.backdrop)
    }
}
