import StoryboxCatalog
import StoryboxDesign
import StoryboxStage
import StoryboxStory

/// What the preview should show.
enum StorySubject {
    /// A broken file, an empty list, or a presenter who is on something that guests may not see.
    case nothing
    case story(Story, in: LoadedCatalog)
    case slide(FollowedSlide, of: CatalogLeaf)

    init(_ selection: CatalogLeaf?, following: FollowedSlide?) {
        guard let selection, let story = selection.story else {
            self = .nothing
            return
        }
        if let following {
            self = following.slide?.storyID == story.id ? .slide(following, of: selection) : .nothing
        } else {
            // A story that is gone runs in the catalog that had it.
            let home = selection.owner.review.flatMap { selection.owner.hasStory(story.id) ? nil : $0.earlier }
            self = .story(story, in: home ?? selection.owner)
        }
    }
}

/// Keeps the selected story running, and remembers the args of those that ran before.
@MainActor
struct StoryRunner {
    private enum Showing {
        case nothing
        case running(RunningStory)
        case slide(Exhibit?)
    }

    private struct SlideInputs: Equatable {
        let following: FollowedSlide
        let leaf: CatalogLeaf
    }

    private let animates: Bool
    private var showing: Showing = .nothing
    /// The stage of the story that ran last. It waits while a half-made edit has broken the story's file.
    private var lastStage: (stage: Stage, catalog: LoadedCatalog)?
    /// By story id.
    private var savedArgs: [String: [String: String]] = [:]
    /// By story id, the names of the args that have held secure text. They stay secret after a reload has taken the
    /// secure field away, since their values are saved.
    private var secretArgs: [String: Set<String>] = [:]

    /// What has been done on the last stage.
    private var recorder = StepRecorder()

    private let slideExhibits = Memo { (inputs: SlideInputs) -> Exhibit? in
        guard let slide = inputs.following.slide, let story = inputs.leaf.story else { return nil }
        let traits = inputs.leaf.catalog.traits(of: story, overriddenBy: slide.traits)
        return Exhibit(
            story, received: slide.scene, in: inputs.leaf.catalog, traits: traits, args: slide.declaredArgs)
    }

    init(animates: Bool) {
        self.animates = animates
    }

    private var running: RunningStory? {
        if case .running(let running) = showing { running } else { nil }
    }

    var stage: Stage? { running?.stage }
    var substitute: Exhibit? { running?.substitute }
    var nextDeadline: Duration? { running?.nextDeadline }

    var exhibit: Exhibit? {
        switch showing {
        case .nothing: nil
        case .running(let running): running.exhibit
        case .slide(let exhibit): exhibit
        }
    }

    /// The running story's args, without any that have held secure text.
    var argsForGuests: [String: String]? {
        guard let stage else { return nil }
        let secret = secretArgs[stage.story.id] ?? []
        return stage.publicArgs.filter { !secret.contains($0.key) }
    }

    /// What has been done in the running story, without any secure text.
    var stepsForGuests: [ReplayStep] {
        guard let stage, let secret = secretArgs[stage.story.id] else { return stage == nil ? [] : recorder.steps }
        let secretTexts = secret.compactMap { stage.args[$0] }
        return recorder.steps.filter { step in
            step.kind == .setArg
                ? !secret.contains(step.target) : step.kind != .type || !secretTexts.contains(step.value)
        }
    }

    /// Whether showing `subject` takes the user out of the story that they were in. A reload does not, so that saving a
    /// file keeps the focus where it was.
    func leavesStory(for subject: StorySubject) -> Bool {
        switch subject {
        case .nothing:
            return true
        case .slide:
            return false
        case .story(let story, let catalog):
            guard let running, running.catalog == catalog else { return false }
            return running.stage.story.id != story.id
        }
    }

    /// Starts the subject's story unless it is running already, and catches up with its stage.
    mutating func show(_ subject: StorySubject, traits: TraitOverrides, recalledIndex: Int?, animated: Bool) {
        switch subject {
        case .nothing:
            showing = .nothing
        case .slide(let following, let leaf):
            lastStage = nil
            showing = .slide(slideExhibits(SlideInputs(following: following, leaf: leaf)))
        case .story(let story, let catalog):
            let earlier = exhibit
            var running = continueOrStart(story, in: catalog, traits: traits)
            running.update(traits: traits, recalledIndex: recalledIndex, animated: animated && animates)
            showing = .running(running)
            lastStage = (running.stage, catalog)
            if running.exhibit != earlier { saveArgs(of: running.stage) }
        }
    }

    private mutating func continueOrStart(_ story: Story, in catalog: LoadedCatalog, traits: TraitOverrides)
        -> RunningStory
    {
        if let running, running.catalog == catalog, running.stage.story.id == story.id { return running }
        if let (stage, earlierCatalog) = lastStage, earlierCatalog != catalog, stage.story.id == story.id {
            stage.releaseButton()
            stage.reload(story, in: catalog.catalog)
            return RunningStory(on: stage, in: catalog)
        }
        forgetSteps()
        let stage = Stage(story, in: catalog.catalog, traits: traits, args: savedArgs[story.id] ?? [:])
        return RunningStory(on: stage, in: catalog)
    }

    /// Starts a story afresh, and does in it what was done before. Returns whether it still takes all of the args.
    /// - Parameter fleeting: A view that the last step shows only for a moment. The story's clock stops at that.
    mutating func restore(_ saved: SavedState, of story: Story, in catalog: LoadedCatalog, fleeting: ViewReference?)
        -> Bool
    {
        let leading = saved.steps.prefix { $0.kind == .setArg }.map { ($0.target, $0.value) }
        let startingArgs = saved.steps.isEmpty ? saved.args : Dictionary(leading) { _, last in last }
        var stage = Stage(story, in: catalog.catalog, traits: saved.traits, args: startingArgs)
        let accepted = startingArgs.filter { stage.accepts($0.value, forArg: $0.key) }
        if accepted != startingArgs { stage = Stage(story, in: catalog.catalog, traits: saved.traits, args: accepted) }

        forgetSteps()
        let isShown = fleeting.map { view in { [stage] in view.view(in: Exhibit(story, stage.rendering)) != nil } }
        for (index, step) in saved.steps.enumerated() {
            let before = stage.publicArgs
            step.replay(on: stage, until: index == saved.steps.count - 1 ? isShown : nil)
            if step.kind != .setArg { recorder.record(step, before: before, after: stage.publicArgs) }
        }
        for (name, value) in saved.args.sorted(by: <) { stage.setArg(name, ifItAccepts: value) }
        showing = .running(RunningStory(on: stage, in: catalog))
        lastStage = (stage, catalog)
        saveArgs(of: stage)
        return saved.args.allSatisfy { stage.args[$0.key] == $0.value }
    }

    mutating func record(_ step: ReplayStep, argsBefore: [String: String]) {
        recorder.record(step, before: argsBefore, after: stage?.publicArgs ?? [:])
    }

    mutating func forgetSteps() { recorder = StepRecorder() }

    /// Sets the args with which a story starts the next time.
    mutating func saveArgs(_ args: [String: String], ofStory id: String) { savedArgs[id] = args }

    private mutating func saveArgs(of stage: Stage) {
        saveArgs(stage.args, ofStory: stage.story.id)
        let publicArgs = stage.publicArgs
        for name in stage.args.keys where publicArgs[name] == nil {
            secretArgs[stage.story.id, default: []].insert(name)
        }
    }

    mutating func pressButton(at path: String) {
        guard var running else { return }
        let args = running.stage.publicArgs
        let step = ReplayStep(.tap, on: path, of: running.stage)
        running.pressButton(at: path)
        showing = .running(running)
        record(step, argsBefore: args)
    }

    mutating func advance(by time: Duration) {
        guard var running else { return }
        running.advance(by: time)
        showing = .running(running)
    }
}
