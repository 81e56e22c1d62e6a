import Storybox

struct DayPass: View {
    @ScaledMetric private var waveHeight = 32.0

    var body: some View {
        VStack(alignment: .leading, spacing: 16) {
            Label("dayPass", systemImage: "ferry.fill").font(.title2.bold())
            Grid(alignment: .leading, horizontalSpacing: 24, verticalSpacing: 4) {
                row("departs", value: "09:40")
                row("gate", value: "2")
                row("seat", value: "14C")
            }
            Text("boarding").font(.footnote)
        }
        .padding(20)
        .padding(.bottom, waveHeight)
        .frame(maxWidth: .infinity, alignment: .leading)
        .foregroundStyle(.white)
        .background(alignment: .bottom) { Wave().fill(.white.opacity(0.25)).frame(height: waveHeight) }
        .background(LinearGradient(colors: [.deepSea, .dusk], startPoint: .topLeading, endPoint: .bottomTrailing))
        .clipShape(.rect(cornerRadius: 20))
        .shadow(radius: 8, y: 4)
    }

    private func row(_ name: LocalizedStringKey, value: String) -> some View {
        GridRow {
            Text(name)
            Text(value).bold().monospacedDigit()
        }
    }
}

extension Color {
    fileprivate static let deepSea = Color(red: 0.04, green: 0.24, blue: 0.57)
    fileprivate static let dusk = Color(red: 0.36, green: 0.16, blue: 0.58)
}

private struct Wave: Shape {
    func path(in rect: CGRect) -> Path {
        Path { path in
            path.move(to: CGPoint(x: rect.minX, y: rect.midY))
            path.addCurve(
                to: CGPoint(x: rect.maxX, y: rect.midY), control1: CGPoint(x: rect.midX, y: rect.minY - rect.height),
                control2: CGPoint(x: rect.midX, y: rect.maxY + rect.height / 2))
            path.addLine(to: CGPoint(x: rect.maxX, y: rect.maxY))
            path.addLine(to: CGPoint(x: rect.minX, y: rect.maxY))
        }
    }
}

#if canImport(SwiftUI)
    /// A gradient, a shape of its own, a grid and Markdown.
    /// - Variants: default, xxxl, rtl
    #Preview("Valid", traits: .sizeThatFitsLayout) { DayPass().padding() }
#endif
