import StoryboxCatalog
import StoryboxDesign
import StoryboxTestSupport
import Testing

@MainActor
struct SourceLanguageTests {
    @Test(arguments: [("en", "Done"), ("fr", "Done"), ("de", "Fertig")])
    func textInTheCodeOutranksALanguageThatNobodyAskedFor(locale: String, expected: String) throws {
        let catalog = Catalog([
            "App/Done.swift": #"""
            import SwiftUI
            #Preview { Text(NSLocalizedString("done", value: "Done", comment: "")) }
            """#,
            "App/da.lproj/Localizable.strings": #""done" = "Færdig";"#,
            "App/de.lproj/Localizable.strings": #""done" = "Fertig";"#,
        ])
        let story = try #require(catalog.stories.first)
        #expect(try Rendered(catalog.render(story, traits: TraitOverrides(locale: locale))).texts == [expected])
    }
}
