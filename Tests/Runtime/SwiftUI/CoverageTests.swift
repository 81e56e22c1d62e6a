import StoryboxSupport
import StoryboxTestSupport
import Testing

struct CoverageTests {
    /// The table counts what 16 public repositories use. Its styles are written as `listStyle:plain`.
    @Test(.enabled(if: Folders.reference != nil))
    func whatThreeAppsUseIsSupported() throws {
        let table = try DiskFiles().text(of: #require(Folders.reference).appending("metrics/api-usage.tsv"))
        let page = try DiskFiles().text(of: Folders.package.appending("docs/supported.md")).lowercased()
        let rows = table.split(separator: "\n").map { $0.split(separator: "\t") }
        let names = rows.filter {
            ["view", "modifier", "style", "environment"].contains($0[0]) && Int($0[2]) ?? 0 >= 3
        }
        .map {
            $0[1].hasSuffix("Style")
                ? String($0[1].split(separator: ":").last ?? "") : String($0[1]).replacing(":", with: ".")
        }
        let missing = names.filter { !page.contains("`\($0.lowercased())`") }
        #expect(names.count > 250)
        // That is no key: `@Environment(Type.self)` reads an object.
        #expect(missing == ["(Type.self)"])
    }
}
