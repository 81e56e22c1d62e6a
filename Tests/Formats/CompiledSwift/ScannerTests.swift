import StoryboxDiscovery
import StoryboxSupport
import Testing

struct ScannerTests {
    private func scan(_ source: String) -> SwiftScanner { SwiftScanner(source, file: "F.swift") }

    @Test func findsStoriesWithTheirDocsAndExactText() throws {
        let function = ##"""
                @available(*, deprecated) @MainActor
                public static func story_Tricky() -> some View {
                    if flag { return Text("}") }  // }
                    /* { /* } */ } */
                    let pattern = /\}[{]/
                    return Text("a \(call("}", { "\")" })) b" + #"\#("}") "} \("# + """
                        "}
                        """)
                }
            """##
        let scanner = scan(
            "/// Buttons.\nenum ButtonStories {\n    /** First\n     * second */\n\(function)\n    static func story_B() {}\n}"
        )
        let story = try #require(scanner.stories.first)
        #expect(scanner.stories.map(\.name) == ["Tricky", "B"])
        #expect(story.text == function)
        #expect(story.typeDoc == ["Buttons."] && story.doc == ["First", "second"])
        #expect(story.location.description == "F.swift:6:19")
    }

    @Test func looksOnlyInTypesNamedStories() {
        let source = """
            // enum FakeStories { static func story_A() {} }
            let text = "enum FakeStories { static func story_A() {} }"
            enum Helpers { static func story_A() {} }
            struct Outer { final class InnerStories: Base<Int> { class func story_A() {} } }
            extension Outer.InnerStories { static var x: Int { 1 }; static func story_B() {} }
            """
        #expect(
            scan(source).stories.map { "\($0.type).\($0.name)" } == ["Outer.InnerStories.A", "Outer.InnerStories.B"])
    }

    @Test func remembersConditions() {
        let source = """
            #if A
            #else
            enum AStories {
            #if B
            static func story_A() {}
            #endif
            }
            #endif
            enum BStories { static func story_B() {} }
            """
        #expect(scan(source).stories.map(\.conditions) == [[["#if A", "#else"], ["#if B"]], []])
    }

    @Test(arguments: [
        ("func story_A() {}", "it is not static"),
        ("private static func story_A() {}", "it or its type is private or local"),
        ("static func story_A(x: Int) {}", "a story takes no parameters"),
    ])
    func saysWhyAStoryIsLeftOut(function: String, reason: String) {
        let scanner = scan("enum AStories { \(function) }")
        #expect(scanner.stories.isEmpty)
        #expect(scanner.diagnostics.map(\.message) == ["story_A is left out of the catalog, because \(reason)"])
    }

    @Test(arguments: ["\"\\(", "\"\\", "/*", "}}}", "func", "#\""])
    func survivesUnfinishedSource(source: String) {
        #expect(scan(source).stories.isEmpty)
    }

    @Test func saysThatALocalStoryIsLeftOut() {
        let scanner = scan("func f() {\n    run { enum AStories { static func story_A() {} } }\n}")
        #expect(scanner.stories.isEmpty)
        #expect(scanner.diagnostics.map(\.location.line) == [2])
        #expect(scanner.diagnostics.allSatisfy { $0.message.hasSuffix("private or local") })
    }

    @Test func aSyntaxErrorCostsOneStory() {
        let scanner = scan(
            """
            enum AStories {
                static func story_Unclosed() -> some View {
                    VStack {
                }
                static func story_Broken( -> some View {}
                static func story_Whole() {}
            }
            """)
        #expect(scanner.stories.map(\.name) == ["Unclosed", "Whole"])
        #expect(scanner.diagnostics.map(\.location.line) == [5])
    }

    @Test func writesTypedTokens() {
        let tokens =
            ##"{"color": {"$type": "color", "text": {"on-accent": {"$value": "#000"}}, "100": {"$value": "#111"}}}"##
        let files = MemoryFiles(["/p/Themes/A.tokens.json": tokens])
        let source = ModuleWriter(root: FilePath("/p"), files: [FilePath("/p/Themes/A.tokens.json")], in: files).source
        #expect(source.contains(#"var `textOnAccent`: Color { Color(token: "color.text.on-accent") }"#))
        #expect(source.contains("var `color100`: Color"))
    }
}
