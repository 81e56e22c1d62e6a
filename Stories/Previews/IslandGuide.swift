import Storybox

struct IslandGuide: View {
    var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 24) {
                Image(decorative: "island").resizable().scaledToFit().clipShape(.rect(cornerRadius: 20))
                HStack {
                    Text("sealIsland").font(.largeTitle.bold())
                    Spacer()
                    Image(decorative: "lifebuoy").foregroundStyle(.red)
                }
                facts
                Text("boarding").font(.subheadline)
                Button(action: {}) { Text("dayPass").bold().frame(maxWidth: .infinity) }
                    .buttonStyle(.borderedProminent)
                    .controlSize(.large)
                    .tint(.indigo)
            }
            .padding()
        }
    }

    private var facts: some View {
        VStack(spacing: 18) {
            fact("departs", symbol: "clock", value: "09:40")
            Divider()
            fact("gate", symbol: "ferry", value: "2")
            Divider()
            fact("seat", symbol: "ticket", value: "14C")
        }
        .padding()
        .background(Color(.secondarySystemBackground), in: .rect(cornerRadius: 16))
    }

    private func fact(_ name: LocalizedStringKey, symbol: String, value: String) -> some View {
        HStack {
            Label(name, systemImage: symbol)
            Spacer()
            Text(value).bold()
        }
    }
}

#if canImport(SwiftUI)
    /// An image from an asset catalog, a template in a tint, and symbols.
    /// - Variants: default, dark, rtl
    #Preview("Seal Island") { IslandGuide() }
#endif
