import StoryboxHighlighting
import StoryboxSupport
import Testing

struct HighlighterTests {
    private func marked(_ lines: Substring...) -> [String] {
        let runs = SourceLanguage.swift.highlight(lines).joined()
        return runs.filter { $0.role != .plain && $0.role != .punctuation }.map { "\($0.role) \($0.text)" }
    }

    @Test func swiftHasKeywordsTypesLiteralsAndComments() {
        #expect(
            marked(#"@State var letter = Text("a\"//", 12) // if"#) == [
                "keyword @State", "keyword var", "name Text", #"literal "a\"//""#, "literal 12", "comment // if",
            ])
    }

    @Test func aLiteralEndsWhereTheParserSaysThatItDoes() {
        #expect(
            marked(#"f("a\(g("b"))", /"/) /* /* */ if */"#) == [
                #"literal "a\(g("b"))""#, #"literal /"/"#, "comment /* /* */ if */",
            ])
    }

    @Test(arguments: [SourceLanguage.swift, .xml])
    func everyLineKeepsItsText(language: SourceLanguage) {
        let lines: [Substring] = ["  größe = “🐶” /* é", "", "*/ <a b='`", "\t\"\\(", ""]
        #expect(language.highlight(lines).map { $0.map(\.text).joined()[...] } == lines)
    }

    @Test func onlyLongStringsAndCommentsSpanLines() {
        #expect(marked("/* a", "b */ if") == ["comment /* a", "comment b */", "keyword if"])
        #expect(marked("\"\"\"", "if") == ["literal \"\"\"", "literal if"])
        #expect(marked("\"open\\", "if") == ["literal \"open\\", "keyword if"])
    }
}
