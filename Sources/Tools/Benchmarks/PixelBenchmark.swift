/// A key's repaint of a phone screen in pixels, beside `rsvg-convert | chafa` on the SVG of the same screen.
struct PixelBenchmark: Benchmark {
    private struct PixelRequest: Encodable {
        let storybox: String
        let project: String
        let graphics: String
    }

    /// Medians, of which the times are in seconds.
    private struct PixelCosts: Decodable {
        let first: Double
        let key: Double
        let bytes: Double
        let pipeline: Double
    }

    /// An image, and six cards with text, a symbol, a switch and a shadow.
    private static let files = [
        "App/Crossings.swift": """
        import SwiftUI

        #Preview {
            VStack(spacing: 14) {
                Image("sea").resizable().frame(height: 200).clipShape(.rect(cornerRadius: 16))
                ForEach(0..<6) { gate in
                    HStack {
                        Image(systemName: "ferry.fill").foregroundStyle(.blue)
                        VStack(alignment: .leading) {
                            Text("Crossing from gate \\(gate)").bold()
                            Text("Boarding closes ten minutes before").font(.footnote)
                        }
                        Toggle("", isOn: .constant(true)).labelsHidden()
                    }
                    .padding()
                    .background(Color(.secondarySystemBackground), in: .rect(cornerRadius: 12))
                    .shadow(radius: 4, y: 2)
                }
            }
            .padding()
        }
        """,
        "App/Assets.xcassets/sea.imageset/Contents.json": #"{"images": [{"filename": "sea.svg"}]}"#,
        "App/Assets.xcassets/sea.imageset/sea.svg": """
        <svg xmlns="http://www.w3.org/2000/svg" width="360" height="200"><filter id="waves">\
        <feTurbulence baseFrequency="0.02 0.1"/></filter><rect width="360" height="200" filter="url(#waves)"/></svg>
        """,
    ]

    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        let project = try GeneratedProject(files: Self.files)
        defer { withExtendedLifetime(project) {} }
        for graphics in ["kitty", "iterm2", "sixel", "blocks"] {
            let request = PixelRequest(storybox: peers.storybox, project: "\(project.root)", graphics: graphics)
            let costs: PixelCosts = try peers.ask("time_pixels.py", request)
            let pipeline = Yardstick(name: "rsvg-convert and chafa", cost: .seconds(costs.pipeline))
            report(Comparison(work: "The first `i`: \(graphics)", cost: .seconds(costs.first), baseline: pipeline))
            report(
                Comparison(
                    work: "Key to a phone screen in pixels: \(graphics)", cost: .seconds(costs.key), baseline: pipeline)
            )
            report(Comparison(work: "Sent for it", cost: .bytes(costs.bytes)))
        }
    }
}
