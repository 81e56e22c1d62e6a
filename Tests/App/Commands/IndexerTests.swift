import StoryboxBrowser
import StoryboxCanvas
import StoryboxCatalog
import StoryboxPlatform
import StoryboxStandardFormats
import StoryboxSupport
import Testing

@testable import StoryboxCommands

/// A shell script stands in for the process that reads the stories.
@MainActor
struct IndexerTests {
    private static let files = ["A.xml": "<UILabel text='Apple'/>", "B.xml": "<UILabel text='Banana'/>"]

    private let catalog = Catalog(files: MemoryFiles(files), path: .root)
    private var browser: Browser

    init() {
        browser = Browser(catalog: catalog, size: CellSize(width: 80, height: 24))
        browser.handle(.key("/"))
    }

    private func reports(of job: IndexJob) -> [IndexReport] {
        let console = Run("--version", files: [:])
        job.run(on: catalog, reportingTo: console)
        return console.out.compactMap { IndexReport(json: $0.utf8) }
    }

    /// A script that runs `trouble` in the first story, and reads the second when it is started at that one.
    private func indexer(meeting trouble: String, patience: Int = .max) -> Indexer {
        let second = reports(of: IndexJob(start: 1)).map(\.json).joined(separator: "\n")
        let script = """
            case "$\(IndexJob.variable)" in
            *'"start":0'*) echo '\(IndexReport.began.json)'; \(trouble) ;;
            *) echo '{ noise'; printf '%s\\n' \(second.shellQuoted) ;;
            esac
            """
        return Indexer(command: ["/bin/sh", "-c", script], environment: [:], patience: patience)
    }

    private func runToEnd(_ indexer: inout Indexer) -> (ids: [String], notices: [String]) {
        var ids: [String] = []
        var notices: [String] = []
        repeat {
            for event in indexer.advance(by: .seconds(1), for: browser) {
                if case .indexed(let update) = event { ids += update.contents.keys }
                if case .notice(let text) = event { notices.append(text) }
            }
            Descriptor.wait(toRead: [], atMost: .milliseconds(1))
        } while indexer.timeout != nil
        return (ids, notices)
    }

    @Test func aJobReadsSavedFilesFirst() {
        let texts = reports(of: IndexJob(changedFiles: ["B.xml"])).flatMap { report in
            if case .read(_, let contents) = report { contents.texts } else { [String]() }
        }
        #expect(texts == ["Banana", "Apple"])
    }

    @Test mutating func nothingRunsUntilTheFilterIsUsed() {
        browser.handle(.key(.escape))
        var indexer = indexer(meeting: "exit")
        #expect(indexer.advance(by: .seconds(1), for: browser).isEmpty && indexer.timeout == nil)
    }

    @Test func aStoryThatCrashesIsPassedOver() {
        var indexer = indexer(meeting: "exit 139")
        #expect(runToEnd(&indexer).ids == ["B"])
    }

    @Test func aStoryThatNeverEndsIsPassedOver() {
        var indexer = indexer(meeting: "exec /bin/sleep 600", patience: 20)
        #expect(runToEnd(&indexer).ids == ["B"])
    }

    @Test func theIndexIsMadeAgainOnlyOnceItIsOutOfDate() {
        var indexer = indexer(meeting: "exit")
        #expect(runToEnd(&indexer).ids == ["B"])
        #expect(runToEnd(&indexer).ids == [])
        indexer.invalidate()
        #expect(runToEnd(&indexer).ids == ["B"])
    }

    @Test func aProcessThatCannotStartIsReported() {
        var indexer = Indexer(command: ["/nowhere/storybox"], environment: [:])
        #expect(runToEnd(&indexer).notices.first?.hasPrefix("The stories could not be indexed") == true)
    }
}
