import Storybox

struct Ticket: View {
    var isUsed = false

    var body: some View {
        VStack(alignment: .leading, spacing: 12) {
            AdaptiveRow {
                Text("sealIsland").font(.heading).frame(maxWidth: .infinity, alignment: .leading)
                if isUsed { Text("used").font(.label) } else { Badge(status: .onTime) }
            }
            Divider()
            AdaptiveRow {
                field("departs", value: "09:40")
                field("gate", value: "2")
                field("seat", value: "14C")
            }
        }
        .foregroundStyle(isUsed ? Color.textNote : .textMain)
        .modifier(Card(fill: isUsed ? .fillCard : .fillAccent))
    }

    private func field(_ caption: LocalizedStringKey, value: String) -> some View {
        VStack(alignment: .leading, spacing: 2) {
            Text(caption).font(.note).foregroundStyle(Color.textNote)
            Text(value).font(.strong)
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .accessibilityElement(children: .combine)
    }
}

struct Card: ViewModifier {
    let fill: Color

    func body(content: Content) -> some View {
        content.padding().background(fill, in: RoundedRectangle(cornerRadius: 16))
    }
}

/// What a passenger shows at the gate.
/// - Tags: stable
/// - Layout: width
@MainActor
enum TicketStories {
    static func story_Valid() -> some View { Ticket() }
    static func story_Used() -> some View { Ticket(isUsed: true) }
}
