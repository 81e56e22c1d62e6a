import StoryboxChanges
import StoryboxDesign
import StoryboxTestSupport
import Testing

/// One edit is told once, however many views it moves.
@MainActor
struct CauseTests {
    private nonisolated static let rows =
        #"ForEach(1..<6) { n in HStack { Text("Row \(n)"); Spacer(); Image(systemName: "star") } }"#

    @Test(arguments: [
        (#"Text("‹Hi›Hello there›")"#, #"Text "Hi": text "Hi" → "Hello there""#),
        (#"Text("Hi").font(.‹body›title›)"#, #"Text "Hi": font "System 17 regular" → "System 28 regular""#),
        (#"Text("Hi").padding(.top, ‹4›10›)"#, #"Padding around "Hi": is 6 pt taller"#),
        (
            #"Text("Hi").padding(‹4›10›).background(Capsule())"#,
            #"Padding around "Hi": is 12 pt wider, is 12 pt taller"#
        ),
        (#"Color.red.frame(height: ‹20›30›)"#, "Color: is 10 pt taller"),
        (#"‹›Text("New")›"#, #"Text "New" is new"#),
        (#"‹HStack { Text("a"); Text("b") }››"#, #"HStack around "a" is gone"#),
        (#"Text("Hi")‹›.padding()›"#, #"Padding around "Hi" is new"#),
        (#"Text("Hi").offset(x: ‹0›3›)"#, #"Text "Hi": moved 3 pt right"#),
    ])
    func anEditAboveAList(view: String, sentence: String) throws {
        let found = try changes(in: "VStack(spacing: 8) { \(view)\n\(Self.rows) }.padding()")
        #expect(found.causes.map(\.sentence) == [sentence])
    }

    @Test func aNewRootChangesNothingInTheOldOne() throws {
        let found = try changes(in: "‹›<LMColumnView>›<UILabel text='a'/>‹›</LMColumnView>›")
        #expect(found.causes.map(\.sentence) == ["LMColumnView is new"])
    }

    @Test func theViewsThatMadeRoomAreCounted() throws {
        let labels = String(repeating: "<UILabel text='Row'/>", count: 5)
        let found = try changes(in: "<LMColumnView><UIView id='top' height='‹10›14›'/>\(labels)</LMColumnView>")
        #expect(found.causes.map(\.sentence) == [#"UIView "top": is 4 pt taller"#])
        // The five labels, and the column.
        #expect(found.followersInWords == "6 more views moved or changed size to fit")
    }

    @Test func theSameChangeToManyViewsIsOneCause() throws {
        let found = try changes(in: "VStack { \(Self.rows) }.foregroundStyle(Color(white: ‹0›1›))")
        #expect(found.causes.map(\.sentence) == [#"Text "Row 1" and 9 more: color #000000ff → #ffffffff"#])
        #expect(found.causes.first?.newPaths.count == 10)
    }

    @Test(arguments: [
        (
            #"VStack(spacing: ‹8›16›) { Text("a"); Text("b"); Text("c") }"#,
            [#"Text "b" and 1 more: the gap above it 8 → 16 pt"#]
        ),
        (
            #"VStack(spacing: ‹4›40›) { Text("a"); Text("b")‹›; Text("c")› }"#,
            [#"Text "c" is new"#, #"Text "b": the gap above it 4 → 40 pt"#]
        ),
        (
            #"HStack { Text("‹a›aaa›"); Color.red.frame(width: ‹20›80›, height: 9) }"#,
            [#"Text "a": text "a" → "aaa""#, "Color: is 60 pt wider"]
        ),
        (
            #"Color.red.frame(width: 90, height: ‹40›44›).opacity(‹1›0.5›)"#,
            ["Frame: opacity none → 0.5", "Color: is 4 pt taller"]
        ),
        (#"Text("Hi")‹›.underline()›"#, [#"Text "Hi": styles none → "underlined""#]),
        (
            #"Color.red.frame(width: 9, height: 9).rotationEffect(.degrees(‹90›180›))"#,
            [#"Frame: effects "rotation 90° offset 9,0" → "rotation 180° offset 9,9""#]
        ),
    ])
    func theWordsForAnEdit(view: String, sentences: [String]) throws {
        #expect(try changes(in: view).causes.map(\.sentence) == sentences)
    }

    @Test func twoEditsAreTwoCauses() throws {
        let found = try changes(in: #"VStack { Text("‹a›b›"); Text("c").padding(.top, ‹4›6›); Text("d") }"#)
        #expect(found.causes.map(\.sentence) == [#"Text "a": text "a" → "b""#, #"Padding around "c": is 2 pt taller"#])
    }

    @Test func aNarrowerContainerIsTheCauseAndItsTextSaysThatItIsCut() throws {
        let label = "<UILabel text='The last ferry leaves'/><UIView height='1' backgroundColor='red'/>"
        let found = try changes(in: "<LMColumnView width='‹200›100›'>\(label)</LMColumnView>")
        #expect(
            found.causes.map(\.sentence) == [
                "LMColumnView: is 100 pt narrower", #"UILabel "The last ferry leaves": is now truncated"#,
            ])
    }

    @Test func theRowThatWasRemovedIsNamed() throws {
        let found = try changes(
            in: #"VStack { ForEach([1, ‹2, ››3], id: \.self) { n in HStack { Text("Row \(n)") } } }"#)
        #expect(found.causes.map(\.sentence) == [#"HStack around "Row 2" is gone"#])
    }

    @Test func viewsThatSwapPlacesAreNeitherNewNorGone() throws {
        let found = try changes(in: #"VStack { ‹Text("a"); Text("b")›Text("b"); Text("a")› }"#)
        #expect(found.causes.count == 1 && found.causes[0].sentence.hasSuffix("has another place among the views"))
    }

    @Test func leftAndRightAreTheScreensOwn() throws {
        let row = "<LMRowView width='200' layoutMarginLeading='‹0›5›'><UILabel text='a'/><LMSpacer/></LMRowView>"
        #expect(try changes(in: row).causes.map(\.sentence) == [#"UILabel "a": moved 5 pt right"#])
        #expect(try changes(in: row, traits: .rightToLeft).causes.map(\.sentence) == [#"UILabel "a": moved 5 pt left"#])
    }

    @Test func aLongValueIsShownWhereItDiffers() throws {
        let start = String(repeating: "word ", count: 40)
        let found = try changes(in: "<UIView width='9' height='9' accessibilityLabel='\(start)‹one›two›'/>")
        #expect(
            found.causes.map(\.sentence) == [#"UIView: label …word word word word one" → …word word word word two""#])
    }
}
