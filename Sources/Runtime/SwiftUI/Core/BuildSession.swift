import StoryboxDesign
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// What all the views of one build share.
@MainActor
package final class BuildSession {
    /// A view or a modifier passes through a few bodies on the way to its node, and the budget counts each body.
    private static let stepsPerView = 4

    package let story: StoryContext
    /// What diagnostics point to, and where the search for resources starts. An evaluated view sets it to its own line.
    package var location: SourceLocation
    var diagnostics: [Diagnostic] = []
    /// Set once the story passes a limit. No more bodies run after that.
    package var failure: Diagnostic?
    package var budget: ViewBudget = ViewBudget(stepsPerView: BuildSession.stepsPerView)
    /// What is to run once the views are built. They are then built again, since it may change their state.
    package var followUps: [@MainActor () -> Void] = []
    /// What views want of the screen around them, innermost first. The view that grants one takes it out.
    var requests: [ScreenRequest] = []
    /// The values that views hand up to those around them, in the order of the views.
    var preferences: [PreferenceEntry] = []
    /// What nodes tell their containers, by the key in their placement.
    var notes: [ViewNotes] = []
    /// Whether some view has asked where it lies, and has not been laid out yet.
    var isAwaitingLayout = false
    /// The identities of the screens and tabs that are built, to keep their state, but lie behind another.
    var hiddenScreens: [String] = []
    /// The controls that take a tap only in place of a long press or a double tap.
    var secondaryTaps: Set<String> = []
    private var lastSerial = 0

    init(story: StoryContext, location: SourceLocation) {
        self.story = story
        self.location = location
    }

    var hasFailed: Bool { failure != nil }

    func isOutOfSight(_ identity: String) -> Bool { hiddenScreens.contains { identity.hasPrefix($0 + "/") } }
    var folder: FilePath { story.project.root.appending(location.file).parent }

    /// A number that no other section or row of this build has.
    func nextSerial() -> Int {
        lastSerial += 1
        return lastSerial
    }

    func warn(_ problem: some Problem) {
        report(.warning(problem, at: location))
    }

    package func report(_ diagnostic: Diagnostic) { diagnostics.append(diagnostic) }

    /// Sets the appearance of the whole screen. The first view to ask decides, which is the outermost.
    package func prefer(_ appearance: Appearance) {
        guard story.build.preferredAppearance == nil else { return }
        story.build.preferredAppearance = appearance
        // The views are built again, since some have read the other appearance.
        if appearance != story.traits.appearance { followUps.append {} }
    }

    /// Counts a label's text against the story's limits.
    func count(_ text: String) {
        budget.countText(bytes: text.utf8.count)
        do { try budget.checkText() } catch { failure = failure ?? .error(error, at: location) }
    }

    /// Counts one body against the story's limits, and says whether it may run.
    func admitsView(atDepth depth: Int) -> Bool {
        guard !hasFailed else { return false }
        do {
            try budget.countView(atDepth: depth)
        } catch .tooDeep {
            failure = .error(BuildProblem.endlessBody, at: location)
        } catch {
            failure = .error(error, at: location)
        }
        return !hasFailed
    }
}

/// What can go wrong while a Swift story's views are built.
enum BuildProblem: Problem {
    case endlessBody
    case endlessFrame
    case unsettled(passes: Int)
    case unknownToken(String, type: String, theme: String?)
    case unknownColor(String)
    case missingObject(type: String)

    var message: String {
        switch self {
        case .endlessBody:
            return "\(ViewBudgetProblem.tooDeep.message); does a body contain itself?"
        case .endlessFrame:
            return "a frame cannot be infinite; did you mean maxWidth or maxHeight?"
        case .unsettled(let passes):
            return
                "views were still changing after \(passes) builds; does an onAppear or an onChange go on without end?"
        case .missingObject(let type):
            return "no view around this one puts an object of the type \(type) in the environment"
        case .unknownToken(let name, let type, let theme):
            let searched = theme.map { "the theme '\($0)'" } ?? "the project"
            return "\(searched) has no \(type) token '\(name)'"
        case .unknownColor(let name):
            return "there is no colour set named '\(name)'"
        }
    }
}
