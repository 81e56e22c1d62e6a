import StoryboxDesign
import StoryboxScene
import StoryboxStory
import StoryboxSupport

/// Chooses the story that the browser opens on, by looking at a few in turn until one is worth seeing.
struct OpeningChoice {
    /// How many are looked at, of the stories that somebody wrote and of the inferred ones.
    private static let mostCandidates = (written: 8, inferred: 6)
    /// No more are looked at after this much work. The first does not count, since any start has to build one.
    private static let budget: Duration = .milliseconds(500)

    /// Most apps have screens with such names, and those are full of plain text and controls.
    private static let likelyNames = ["Welcome", "Onboarding", "Login", "SignIn", "SignUp", "Settings"]

    private var candidates: ArraySlice<Story>
    private var best: (story: Story, worth: Worth)?
    private var spent: Duration = .zero

    init(among stories: [Story]) {
        let written = Self.first(Self.mostCandidates.written, of: stories) { !$0.isGenerated && $0.origin != .inferred }
        let inferred = Self.first(Self.mostCandidates.inferred, of: stories) { $0.origin == .inferred }
        let all = written + inferred
        candidates = all.isEmpty ? stories.prefix(Self.mostCandidates.written) : all[...]
    }

    /// The story to look at next. Nil once the choice is made.
    var candidate: Story? { candidates.first }

    /// The best so far, and the earliest of equals. Nil if there are only pages of tokens, and those are empty.
    var story: Story? {
        // An empty page has a title and a remark.
        guard let best, !best.story.isGenerated || best.worth == .rich else { return nil }
        return best.story
    }

    /// Takes what the candidate looks like, and moves on to the next if it will not do.
    mutating func judge(_ rendering: Rendering?, builtIn time: Duration) {
        guard let story = candidates.popFirst() else { return }
        let worth = Worth(of: rendering)
        if best != nil { spent += time }
        if best.map({ worth > $0.worth }) ?? true { best = (story, worth) }
        // A story that was written for the catalog is as plain as its author wants it to be.
        let enough: Worth = story.isWrittenForCatalog ? .plain : .rich
        if worth >= enough || spent >= Self.budget { candidates = [] }
    }

    /// The first stories of a sort. Those written for the catalog lead, and then those with a likely name. The
    /// previews and views of one file tend to fare alike, so each file has its turn before any has a second.
    private static func first(_ count: Int, of stories: [Story], where isWanted: (Story) -> Bool) -> [Story] {
        var authored: [Int] = []
        var firstOfFile: [Int] = []
        var rest: [Int] = []
        for index in stories.indices where authored.count < count && isWanted(stories[index]) {
            if stories[index].isWrittenForCatalog {
                authored.append(index)
            } else if firstOfFile.last.map({ stories[$0].component }) != stories[index].component {
                firstOfFile.append(index)
            } else {
                rest.append(index)
            }
        }
        let likely = firstOfFile.lazy.filter { hasLikelyName(stories[$0]) }.prefix(count / 2)
        return (authored + Array(likely) + firstOfFile + rest.prefix(count)).withoutRepeats().prefix(count).map {
            stories[$0]
        }
    }

    private static func hasLikelyName(_ story: Story) -> Bool {
        let name = story.component.utf8.split(separator: UInt8(ascii: "/")).last ?? story.component.utf8[...]
        return likelyNames.contains { name.starts(with: $0.utf8) }
    }
}

extension Story {
    fileprivate var isWrittenForCatalog: Bool { origin == .markup || origin == .swift }
}

/// How much there is to see in a story, from least to most.
private enum Worth: Comparable {
    case failing, blank, mostlyStandIns, plain, rich

    /// A rich story has this many different texts, and this many real things for each stand-in.
    private static let leastForRich = 3

    init(of rendering: Rendering?) {
        guard let rendering, let root = rendering.scene?.root,
            !rendering.diagnostics.contains(where: { $0.severity == .error })
        else {
            self = .failing
            return
        }
        let tally = ContentTally(of: root)
        if tally.real == 0, tally.standIns == 0 {
            self = .blank
        } else if tally.standIns > tally.real || tally.largestStandIn > root.frame.area / 2 {
            self = .mostlyStandIns
        } else if tally.texts.count >= Self.leastForRich, tally.real >= tally.standIns * Self.leastForRich {
            self = .rich
        } else {
            self = .plain
        }
    }
}

/// What is drawn in a scene.
private struct ContentTally {
    private(set) var real = 0
    private(set) var standIns = 0
    /// In square points.
    private(set) var largestStandIn: Double = 0
    private(set) var texts: Set<String> = []

    init(of root: SceneNode) {
        var pending = [root]
        while let node = pending.popLast() {
            guard node.opacity > 0 else { continue }
            if node.isStandIn || node.content?.isStandIn == true {
                standIns += 1
                largestStandIn = max(largestStandIn, node.frame.area)
            } else {
                if let content = node.content { count(content) }
                pending += node.children
            }
        }
    }

    private mutating func count(_ content: Content) {
        if case .text(let text) = content {
            guard !text.setting.text.trimmed.isEmpty else { return }
            if !text.isPlaceholder { texts.insert(text.setting.text) }
        }
        real += 1
    }
}

extension Content {
    fileprivate var isStandIn: Bool {
        if case .picture(let picture) = self { picture.isStandIn } else { false }
    }
}

extension Rect {
    fileprivate var area: Double { width * height }
}
