import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxStory

/// A story on its stage, with the animation and the pressed button that the browser adds to it.
///
/// It lasts as long as its story is selected. A reload replaces it with one that has the same stage.
@MainActor
struct RunningStory {
    /// How long a button looks pressed. A terminal does not say when a key is let go.
    private static let pressDuration: Duration = .milliseconds(150)

    let catalog: LoadedCatalog
    let stage: Stage
    /// The stage as it was at the last `update`.
    private(set) var exhibit: Exhibit
    /// What the preview shows in place of the exhibit: a frame of an animation, or a scene from the log.
    private(set) var substitute: Exhibit?
    private var transition: SceneTransition?
    private var timeToRelease: Duration?

    private let exhibits = Memo { (revision: StageRevision) in
        Exhibit(revision.stage.story, revision.stage.rendering, controls: revision.stage.controls)
    }
    private let substitutes = Memo(SubstituteInputs.exhibit)

    init(on stage: Stage, in catalog: LoadedCatalog) {
        self.catalog = catalog
        self.stage = stage
        exhibit = exhibits(StageRevision(stage))
    }

    /// Catches up with the stage.
    /// - Parameters:
    ///   - recalledIndex: The entry of the log whose scene is shown in place of the present one.
    ///   - animated: Whether views that have moved glide to their places. They never do after a change of traits.
    mutating func update(traits: TraitOverrides, recalledIndex: Int?, animated: Bool) {
        let keepsTraits = stage.traits == traits
        stage.traits = traits
        let revision = StageRevision(stage)
        let latest = exhibits(revision)
        if latest != exhibit {
            transition = animated && keepsTraits ? transition(to: latest) : nil
            exhibit = latest
        }
        substitute = substitutes(
            SubstituteInputs(revision: revision, present: exhibit, recalledIndex: recalledIndex, transition: transition)
        )
    }

    /// A change that moves nothing lets the current animation go on. One that does starts from what is on the screen.
    private func transition(to latest: Exhibit) -> SceneTransition? {
        guard let earlier = exhibit.scene, latest.scene?.hasMotion(since: earlier) == true else { return transition }
        return SceneTransition(earlier: substitute ?? exhibit)
    }

    mutating func pressButton(at path: String) {
        stage.holdButton(at: path)
        timeToRelease = Self.pressDuration
    }

    // MARK: Time

    var nextDeadline: Duration? {
        let nextFrame = transition == nil ? nil : SceneTransition.frameInterval
        return [nextFrame, timeToRelease, stage.nextDeadline].compactMap { $0 }.min()
    }

    mutating func advance(by time: Duration) {
        stage.advance(by: time)
        transition?.elapsed += time
        if transition?.isOver == true { transition = nil }
        if let remaining = timeToRelease, remaining > time {
            timeToRelease = remaining - time
        } else {
            timeToRelease = nil
            stage.releaseButton()
        }
    }
}

/// A stage at one instant, as an input for a `Memo`. It differs from the last whenever the scene or the log does.
struct StageRevision: Equatable {
    let stage: Stage
    private let number: Int

    @MainActor
    init(_ stage: Stage) {
        self.stage = stage
        number = stage.revision
    }

    static func == (first: Self, second: Self) -> Bool {
        first.stage === second.stage && first.number == second.number
    }
}

private struct SubstituteInputs: Equatable {
    let revision: StageRevision
    let present: Exhibit
    let recalledIndex: Int?
    let transition: SceneTransition?

    @MainActor
    static func exhibit(for inputs: SubstituteInputs) -> Exhibit? {
        let present = inputs.present
        let recalled = inputs.revision.stage.logEntry(at: inputs.recalledIndex)
        guard let scene = recalled?.scene ?? inputs.transition?.frame(towards: present) else { return nil }
        // The past cannot be clicked on.
        return Exhibit(
            present.story, present.rendering, showing: scene, controls: recalled == nil ? present.controls : [])
    }
}

extension Stage {
    func logEntry(at index: Int?) -> LogEntry? {
        guard let index, log.indices.contains(index) else { return nil }
        return log[index]
    }
}
