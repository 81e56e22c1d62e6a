import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// The values and the few views of UIKit that a preview can use. "Hello World" at 17 pt is 88 × 20.33 pt.
@MainActor
struct UIKitValueTests {
    private func text(of expression: String, after setup: String = "") throws -> [String] {
        let stage = try Stage.preview(
            "func run() -> Any {\n\(setup)\nreturn \(expression)\n}\n#Preview { Text(verbatim: \"\\(run())\") }")
        return stage.texts + stage.unknowns
    }

    @Test func aFontFollowsTheTextSizeOnlyIfItIsScaled() throws {
        let stage = try Stage.preview(
            """
            let fixed = UIFont.systemFont(ofSize: 20, weight: .semibold)
            #Preview {
                Text("a").font(Font(fixed))
                Text("b").font(Font(UIFont.preferredFont(forTextStyle: .title1)))
                Text("c").font(Font(UIFontMetrics(forTextStyle: .body).scaledFont(for: fixed, maximumPointSize: 25)))
            }
            """)
        func fonts() -> [String] { stage.views.compactMap(\.text?.setting.font.description) }
        #expect(fonts() == ["System 20 semibold", "System 28 regular", "System 20 semibold"])
        stage.traits = TraitOverrides(textSize: .xxxl)
        #expect(fonts() == ["System 20 semibold", "System 34 regular", "System 25 semibold"])
        #expect(stage.unknowns == [])
    }

    @Test func theWindowHasTheSafeAreaOfTheDevice() throws {
        let window = "UIApplication.shared.connectedScenes.compactMap { ($0 as? UIWindowScene)?.keyWindow }.first!"
        #expect(try text(of: window + ".safeAreaInsets.top") == ["59.0"])
    }

    @Test func aBezierPathRoundsSomeCorners() throws {
        let setup = """
            let rect = CGRect(x: 0, y: 0, width: 40, height: 20)
            let path = UIBezierPath(roundedRect: rect, byRoundingCorners: [.topLeft], cornerRadii: CGSize(width: 5, height: 5))
            """
        #expect(
            try text(
                of: "Path(path.cgPath) == UnevenRoundedRectangle(topLeadingRadius: 5).path(in: rect)", after: setup)
                == ["true"])
    }

    @Test func aStringCanBeMeasured() throws {
        let size = #""Hello World".size(withAttributes: [.font: UIFont.systemFont(ofSize: 17)]).width"#
        #expect(try text(of: size) == ["88.0"])
    }

    @Test func aColourGivesItsComponents() throws {
        let setup = """
            var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
            UIColor(Color.yellow.opacity(0.5)).getRed(&red, green: &green, blue: &blue, alpha: &alpha)
            """
        #expect(try text(of: "[red, green, blue, alpha]", after: setup) == ["[1.0, 0.8, 0.0, 0.5]"])
    }

    @Test func anAttributedStringKeepsItsRuns() throws {
        let setup = """
            let string = NSMutableAttributedString(string: "Hello World")
            string.addAttribute(.kern, value: 2, range: NSRange(location: 3, length: 4))
            string.deleteCharacters(in: NSRange(location: 0, length: 1))
            let converted = AttributedString(string)
            """
        let runs = "converted.runs.map { String(converted[$0.range].characters) }"
        #expect(try text(of: runs, after: setup) == [#"["el", "lo W", "orld"]"#])
    }

    @Test func aRepresentedTextViewShowsItsParagraphs() throws {
        let stage = try Stage.preview(
            """
            struct Notes: UIViewRepresentable {
                func makeUIView(context: Context) -> UITextView {
                    let view = UITextView()
                    view.isScrollEnabled = false
                    view.setContentHuggingPriority(.required, for: .vertical)
                    return view
                }
                func updateUIView(_ view: UITextView, context: Context) {
                    let style = NSMutableParagraphStyle()
                    style.paragraphSpacing = 10
                    view.attributedText = NSAttributedString(
                        string: "Hello\\nWorld", attributes: [.font: UIFont.systemFont(ofSize: 17), .paragraphStyle: style])
                }
            }
            #Preview(traits: .sizeThatFitsLayout) { Notes().frame(width: 200) }
            """)
        let corners = stage.views.filter { $0.text != nil }.map { "\($0.frame.x.compact) \($0.frame.y.compact)" }
        #expect(stage.texts == ["Hello", "World"] && corners == ["5 8", "5 38.33"])
        #expect(stage.unknowns == [] && stage.views.first?.frame.numbers == "0 0 200 66.67")
    }

    @Test func aPropertyThatALabelLacksIsReported() throws {
        let stage = try Stage.preview(
            """
            struct Title: UIViewRepresentable {
                func makeUIView(context: Context) -> UILabel { UILabel() }
                func updateUIView(_ label: UILabel, context: Context) {
                    label.text = "Hello"
                    label.glow = .red
                }
            }
            #Preview { Title() }
            """)
        #expect(stage.texts == ["Hello"] && stage.unknowns == ["UILabel.glow:5"])
    }

    @Test func greyTextCanBeReadOnAGreyFill() throws {
        let stage = try Stage.preview(
            #"#Preview { Text("a").foregroundColor(Palette.ink).background(Palette.paper) }"#)
        let text = try #require(stage.views.first { $0.text != nil })
        #expect(text.color != nil && text.background != nil && text.color != text.background)
    }
}
