/// The source of an app: files of about 5 KB, some of which have a preview.
struct GeneratedApp {
    /// The first preview. It has 100 views, and uses a style from another file.
    static let story: String = "App/About/Board/Board"
    static let boardPath: String = "App/About/Board.swift"
    static let stylePath: String = "App/About/Style.swift"

    let fileCount: Int
    var filesPerPreview: Int = 10

    var files: [String: String] {
        var files = [Self.boardPath: Self.board(title: "Departures") + "#Preview { Board() }\n"]
        files[Self.stylePath] = Self.style(suffix: "gate")
        for number in 2..<fileCount { files["App/Feature\(number / 20)/Route\(number).swift"] = feature(number) }
        return files
    }

    /// - Parameter module: What it imports. It is in the set that compiles with `Storybox`.
    static func board(title: String, importing module: String = "SwiftUI") -> String {
        """
        import \(module)

        struct Board: View {
            @State private var taps = 0

            var body: some View {
                VStack(alignment: .leading, spacing: 4) {
                    Button("\(title), tapped \\(taps)") { taps += 1 }
                    ForEach(0..<14) { BoardRow(number: $0) }
                }
                .padding()
            }
        }

        struct BoardRow: View {
            let number: Int

            var body: some View {
                HStack {
                    Image(systemName: number.isMultiple(of: 2) ? "star.fill" : "star")
                    Text(Style.caption(for: number)).font(.body)
                    Spacer()
                    Text("\\(number):30").font(.footnote).foregroundStyle(.secondary)
                    Image(systemName: "chevron.right")
                }
                .padding(.vertical, 2)
            }
        }

        """
    }

    static func style(suffix: String) -> String {
        """
        enum Style {
            static func caption(for number: Int) -> String { "From \(suffix) \\(number + 1)" }
        }
        """
    }

    private func feature(_ number: Int) -> String {
        let methods = (0..<10).map { index in
            """
                /// The crossings that leave after some minutes, with the cheapest first.
                func crossings\(index)(after minutes: Int, limit: Int = 10) -> [String] {
                    let later = departures.filter { $0.value > minutes && !$0.key.isEmpty }
                    guard !later.isEmpty else { return ["No crossing on route \(number) after \\(minutes) minutes"] }
                    return later.sorted { $0.value < $1.value }.prefix(limit).map { "\\($0.key): \\($0.value)" }
                }

            """
        }
        return """
            // The timetable of route \(number): what leaves from each quay, and the list that passengers see.
            import SwiftUI

            final class Route\(number)Model: ObservableObject {
                @Published var departures: [String: Int] = ["North Quay": 40, "Seal Island": 85]

            \(methods.joined(separator: "\n"))}

            extension Route\(number)Model: CustomStringConvertible {
                var description: String { "Route \(number), with \\(departures.count) departures" }
            }

            /// Lists the crossings of route \(number) that are still to leave today, each with the symbol of a ferry.
            /// Its model is its own, so that the list keeps its place while the passenger looks at another tab.
            struct Route\(number)View: View {
                @StateObject private var model = Route\(number)Model()

                var body: some View {
                    List(model.crossings0(after: 0), id: \\.self) { crossing in
                        Label(crossing, systemImage: "ferry").font(.body).foregroundStyle(.primary)
                    }
                }
            }

            \(number.isMultiple(of: filesPerPreview) ? "#Preview { Route\(number)View() }" : "")
            """
    }
}
