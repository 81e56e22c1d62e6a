import FoundationEssentials
import StoryboxBrowser
import StoryboxCatalog
import StoryboxDesign
import StoryboxStory

/// What a browser asks of the process that reads its stories for the filter.
///
/// That process is `storybox browse` on the same catalog, with this in its environment in place of a terminal.
struct IndexJob: Codable, Equatable {
    static let variable: String = "STORYBOX_INDEX_JOB"

    var locale: String?
    /// The files that have just been saved, whose stories are read first.
    var changedFiles: [String] = []
    /// How many stories to pass over, because an earlier process has read them or has died of them.
    var start: Int = 0

    /// The stories in the order of reading. Those that need no code come early, since they are quick.
    func order(of stories: [Story]) -> [Story] {
        let changed = Set(changedFiles)
        func turn(of story: Story) -> Int {
            if changed.contains(story.location.file) { return 0 }
            if !story.isEvaluated { return 1 }
            return story.origin == .inferred ? 3 : 2
        }
        let turns = stories.map(turn)
        return stories.indices.sorted { (turns[$0], $0) < (turns[$1], $1) }.map { stories[$0] }
    }

    /// Reads the stories and writes a report on each, until all are done or nobody is listening.
    @MainActor
    func run(on catalog: Catalog, reportingTo console: any Console) {
        func send(_ report: IndexReport) {
            // A compiled story may have printed half a line.
            console.output("\n" + report.json)
        }
        for story in order(of: catalog.stories).dropFirst(max(0, start)) {
            guard console.writeFailure == nil else { return }
            send(.began)
            send(.read(id: story.id, StoryContents(of: story, in: catalog, traits: TraitOverrides(locale: locale))))
        }
    }
}

/// A line that the indexing process writes.
enum IndexReport: Codable, Equatable {
    /// The next story is being built. If the process dies now, that story is to blame.
    case began
    case read(id: String, StoryContents)
}

/// A job and a report each travel as one line of JSON.
protocol IndexMessage: Codable {}

extension IndexJob: IndexMessage {}
extension IndexReport: IndexMessage {}

extension IndexMessage {
    /// Nil for anything else, such as what a story has printed.
    init?(json: some Sequence<UInt8>) {
        guard let message = try? JSONDecoder().decode(Self.self, from: Data(json)) else { return nil }
        self = message
    }

    var json: String { String(decoding: (try? JSONEncoder().encode(self)) ?? Data(), as: UTF8.self) }
}
