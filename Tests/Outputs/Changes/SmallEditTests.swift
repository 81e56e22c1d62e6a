import StoryboxChanges
import StoryboxDrawing
import Testing

/// Edits that leave every view's frame where it was.
@MainActor
struct SmallEditTests {
    @Test(arguments: [
        ("<UITextField placeholder='PIN' ‹secureTextEntry='true'››/>", "traits secure → none"),
        ("<UIButton title='Go' accessibilityLabel='‹Pay›Buy›'/>", #"label "Pay" → "Buy""#),
        (
            "<UIImageView image='pier' contentMode='‹scaleAspectFit›scaleAspectFill›'/>",
            "mode scaleAspectFit → scaleAspectFill"
        ),
        (
            "<UIButton title='Go' width='200' contentHorizontalAlignment='‹left›right›'/>",
            #"the text of UIButton "Go": moved"#
        ),
        ("<UIView width='9' height='9' clipsToBounds='‹true›false›'/>", "overflow clipped → none"),
        ("<UITextView text='Hi' width='99' height='99' textContainerInsetTop='‹8›12›'/>", "moved 4 pt down"),
        ("<LMLinearGradientView width='9' height='9' colors='red, blue, red' locations='0, ‹0.4›0.45›, 1'/>", "0.45"),
    ])
    func aViewInMarkupSaysWhatChanged(source: String, words: String) throws {
        let sentences = try changes(in: source).causes.map(\.sentence)
        #expect(sentences.contains { $0.contains(words) }, "\(sentences)")
    }

    /// SwiftUI's modifiers are in no table of properties, so each thing that they add to a scene has a case here.
    @Test(arguments: [
        "Color.red.shadow(radius: ‹2›3›)", "Color.red.shadow(color: .‹red›blue›, radius: 2)",
        "Color.red.shadow(radius: 2, y: ‹1›2›)", "Color.red.blur(radius: ‹2›3›)",
        "Color.red.rotationEffect(.degrees(‹10›10.1›))", "Color.red.blendMode(.‹multiply›screen›)",
        "Color.red.clipShape(Ellipse().inset(by: ‹2›3›))", "Color.red.mask { Text(\"‹a›e›\").frame(width: 20) }",
        "Circle().stroke(lineWidth: ‹2›3›)", "Circle().trim(to: ‹0.5›0.51›).stroke()",
        "Circle().stroke(style: StrokeStyle(dash: [‹2›3›]))",
        "Circle().stroke(style: StrokeStyle(dash: [4], dashPhase: ‹1›2›))",
        "Circle().trim(to: 0.5).stroke(style: StrokeStyle(lineCap: .‹round›square›))",
        "Circle().fill(AngularGradient(colors: [.red, .blue], center: .‹top›center›))",
        "Circle().fill(RadialGradient(colors: [.red, .blue], center: .top, startRadius: 0, endRadius: ‹20›30›))",
        "Text(\"Hi\").foregroundStyle(LinearGradient(colors: [.red, .blue], startPoint: .‹top›leading›, endPoint: .bottom))",
        "Text(\"Hi\").‹underline›strikethrough›()", "Text(\"Hi\").underline(color: .‹red›blue›)",
        "Text(\"Hi\").tracking(‹1›1.01›)", "Text(\"Hi\")‹.italic()››", "Text(\"11\")‹.monospacedDigit()››",
        "(Text(\"a\") + Text(\"b\").foregroundColor(.‹red›blue›))", "(Text(\"a\") + Text(\"b\").baselineOffset(‹1›2›))",
        "Text(\"a\\nb\").lineSpacing(‹2›4›)", "Text(\"a\\nbb\").multilineTextAlignment(.‹center›trailing›)",
        "ProgressView(value: ‹0.5›0.504›)", "ZStack { Color.red.zIndex(‹0›1›); Color.blue.opacity(0.5) }",
    ])
    func whatChangesTheSVGOfSwiftUIChangesItsRecords(view: String) throws {
        let source = view + ".frame(width: 90, height: 90)"
        let (before, after) = versions(of: source)
        let pictures = try [before, after].map { try scene(of: $0).svg(title: "") }
        #expect(pictures[0] != pictures[1])
        #expect(try !changes(in: source).causes.isEmpty)
    }

    @Test(arguments: [
        "Text(\"Hi\").accessibilityHint(\"‹a›b›\")", "Text(\"Hi\").accessibilityValue(\"‹a›b›\")",
        "Text(\"Hi\").accessibilityHidden(‹true›false›)", "Text(\"Hi\")‹.accessibilityAddTraits(.isHeader)››",
        "VStack { Text(\"a\"); Text(\"b\") }‹.accessibilityElement(children: .combine)››",
        "VStack { Text(\"a\"); Text(\"b\") }.accessibilityElement(children: .‹combine›ignore›)",
        "VStack { Text(\"a\"); Text(\"b\").accessibilitySortPriority(‹0›1›) }",
        "Text(\"Hi\")‹.accessibilityAddTraits(.isLink)››",
        "‹Secure›Text›Field(\"PIN\", text: .constant(\"\"))",
    ])
    func whatIsOnlyHeardIsAChangeToo(view: String) throws {
        #expect(try !changes(in: view).causes.isEmpty)
    }

    @Test func whatCannotBeSeenIsNoChange() throws {
        #expect(try changes(in: #"VStack { Text("a").foregroundStyle(.‹red›blue›) }.hidden()"#).causes.isEmpty)
    }

    @Test func anotherIDIsNoChange() throws {
        #expect(try changes(in: "<UILabel id='‹a›b›' text='Hi'/>").causes.isEmpty)
    }
}
