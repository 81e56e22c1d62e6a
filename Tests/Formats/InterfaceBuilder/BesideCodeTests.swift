import StoryboxCatalog
import StoryboxInterfaceBuilder
import StoryboxStory
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// An app's `Login.xib` nearly always has a source file of the same name beside it.
struct BesideCodeTests {
    private let document = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" targetRuntime="iOS.CocoaTouch">
          <objects><view id="v" userLabel="Form"><rect key="frame" width="100" height="100"/></view></objects>
        </document>
        """

    @Test func aDocumentKeepsItsIDsAndAPreviewGivesWay() {
        let files = MemoryFiles(["Login.xib": document, "Login.sketch": "Form: Hi\nForm 2: Ho"])
        let catalog = Catalog(files: files, path: .root, formats: [SketchFormat(), InterfaceBuilderFormat()])
        #expect(catalog.brokenFiles == [])
        #expect(
            catalog.stories.map { "\($0.id): \($0.origin.rawValue)" } == [
                "Login/Form 3: preview", "Login/Form 2: preview", "Login/Form: interface-builder",
            ])
    }
}
