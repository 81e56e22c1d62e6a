import StoryboxCatalog
import StoryboxDesign
import StoryboxLayout
import StoryboxScene
import StoryboxStore
import StoryboxStory
import StoryboxSupport

/// A running story. It holds the state, the handlers and the scroll offsets, so that trees and scenes hold none.
@MainActor
package final class Stage {
    /// Each entry of the log keeps a scene. So the log holds this many entries, and fewer if the story is large.
    private static let logLengths: ClosedRange<Int> = 10...200
    private static let mostViewsInLog = 10_000

    package private(set) var story: Story
    package var traits: TraitOverrides {
        didSet {
            if traits != oldValue { adoptTraits() }
        }
    }
    package private(set) var rendering: Rendering
    /// Changes whenever the rendering does.
    package private(set) var revision: Int = 0
    package private(set) var log: [LogEntry] = []
    /// The oldest entries are forgotten beyond this many.
    package private(set) var logLimit: Int = Stage.logLengths.upperBound
    /// The index of the step of the script that plays next.
    package internal(set) var nextStep: Int = 0

    /// The name of every action and output since the last reset, including those that the log has forgotten.
    private(set) var actionNames: [String] = []
    /// The args as they were before the script changed any.
    var argsBeforePlay: [String: String]?

    private var catalog: Catalog
    private var run: StoryRun
    private var latestBuild: StoryBuild
    private var latestDraft: Draft
    private var unscrolledScene: Scene?
    private var scrollOffsets = ScrollOffsets()
    /// How many entries the log has ever been given.
    private var loggedCount = 0
    /// The revision that the tap on a button that is still held has led to, and how many entries it has logged.
    private var heldTap: (revision: Int, entryCount: Int)?

    package init(
        _ story: Story, in catalog: Catalog, traits: TraitOverrides = TraitOverrides(), args: [String: String] = [:]
    ) {
        self.story = story
        self.catalog = catalog
        self.traits = traits
        run = StoryRun(story, in: catalog, args: args)
        let built = run.draft(in: traits)
        latestBuild = built.build
        latestDraft = built.draft
        rendering = built.draft.laidOut()
        unscrolledScene = rendering.scene
        logPendingEntries()
    }

    /// The args that have been set, by name.
    package var args: [String: String] { run.state.args }
    /// The args that other people may see, which leaves out any that was typed into a secure field.
    package var publicArgs: [String: String] { args.filter { !run.secretArgs.contains($0.key) } }
    /// The story's script.
    package var steps: [PlayStep] { latestBuild.steps }

    /// The story in its present state, but in other traits.
    package func rendering(in traits: TraitOverrides) -> Rendering { draft(in: traits).laidOut() }

    func draft(in traits: TraitOverrides) -> Draft { run.draft(in: traits).draft }

    package func setArg(_ name: String, to value: String) {
        run.state.args[name] = value
        rebuild()
    }

    /// Forgets the state, the log and how far the script has played, and goes back to the default args.
    package func reset() { restart(args: [:]) }

    /// Goes on with the same story in a newer reading of its catalog. Its state, its log and what was typed all stay.
    package func reload(_ newer: Story, in catalog: Catalog) {
        let script = steps.map(\.description)
        let wasShown = latestDraft.view != nil
        story = newer
        self.catalog = catalog
        run.reload(newer, in: catalog, showing: latestDraft.view)
        rebuild()
        // The state may be what the story cannot be built from, as when the screen that it had reached is gone.
        if wasShown, latestDraft.view == nil, !actionNames.isEmpty { restart(args: args) }
        // A script that has changed counts as finished, so playing a step starts it afresh.
        if nextStep > 0, steps.map(\.description) != script { nextStep = max(1, steps.count) }
    }

    func restart(args: [String: String]) {
        run = StoryRun(story, in: catalog, args: args)
        log = []
        actionNames = []
        nextStep = 0
        scrollOffsets = ScrollOffsets()
        rebuild()
    }

    // MARK: Controls

    /// The controls that are visible and enabled, in reading order.
    package var controls: [StageControl] {
        guard let scene = unscrolledScene else { return [] }
        let nodes = scene.root.outline.map(\.node).filter { $0.control != nil && $0.opacity > 0 }
        return nodes.inReadingOrder(scene.traits.direction).compactMap { node in
            handler(of: node).map { StageControl(node, behavior: $0.behavior) }
        }
    }

    /// Taps a button, which then looks pressed until `releaseButton`. One build shows both.
    package func holdButton(at path: String) {
        releaseButton()
        guard let node = node(at: path), handler(of: node) != nil else { return }
        run.state.pressedControl = node.control
        let earlierCount = loggedCount
        perform(.tap, on: path)
        heldTap = (revision: revision, entryCount: loggedCount - earlierCount)
    }

    package func releaseButton() {
        guard let tap = heldTap else { return }
        let isAsTapLeftIt = revision == tap.revision
        heldTap = nil
        run.state.pressedControl = nil
        rebuild()
        // The log is to show what the tap did, and not the finger on the button.
        guard isAsTapLeftIt else { return }
        for index in log.indices.suffix(tap.entryCount) { log[index].scene = rendering.scene }
    }

    /// Uses the control at `path`. Nothing happens if it is disabled, or if the gesture means nothing to it.
    package func perform(_ gesture: ControlGesture, on path: String) {
        guard let node = node(at: path), let handler = handler(of: node),
            let input = gesture.input(for: handler.behavior)
        else { return }
        run.deliver(input, to: handler, as: gesture.description(on: node))
        rebuild()
    }

    /// Nil unless the view is a control, and is enabled.
    func handler(of node: SceneNode) -> ControlHandler? {
        guard node.accessibility.isEnabled, let key = node.control else { return nil }
        return latestBuild.handlers[key]
    }

    private func node(at path: String) -> SceneNode? { unscrolledScene?.root.descendant(at: path) }

    // MARK: Scrolling

    /// Scrolls the nearest inner scroll view at or above a view. Returns false if none could move.
    @discardableResult
    package func scroll(around path: String, by offset: Point) -> Bool {
        guard let scene = unscrolledScene, scrollOffsets.scroll(around: path, by: offset, in: scene) else {
            return false
        }
        applyScrollOffsets()
        return true
    }

    /// Scrolls the inner scroll views around a view until it shows.
    package func reveal(_ path: String) {
        guard let scene = unscrolledScene, scrollOffsets.reveal(path, in: scene) else { return }
        applyScrollOffsets()
    }

    private func applyScrollOffsets() {
        rendering.scene = unscrolledScene.map(scrollOffsets.applied)
        revision += 1
    }

    // MARK: Time

    /// The time until the next delayed effect.
    package var nextDeadline: Duration? { run.clock.nextDeadline }

    /// Moves the story's clock on, and shows what the effects that fall due have changed.
    package func advance(by duration: Duration) {
        let isEffectDue = nextDeadline.map { $0 <= duration } ?? false
        run.advance(by: duration)
        if isEffectDue { rebuild() }
    }

    // MARK: Building

    private func adoptTraits() {
        let wanted = catalog.traits(of: story, overriddenBy: traits)
        if latestDraft.isReusable(in: wanted, builtBy: latestBuild) {
            latestDraft.traits = wanted
            layOut()
        } else {
            rebuild()
        }
    }

    private func rebuild() {
        let built = run.draft(in: traits)
        latestBuild = built.build
        latestDraft = built.draft
        // As in SwiftUI, a view that has gone loses its state. A build that failed says nothing of what has gone.
        if latestDraft.view != nil {
            run.state.storage = run.state.storage.filter { latestBuild.usedStorage.contains($0.key) }
        }
        layOut()
        logPendingEntries()
    }

    private func layOut() {
        rendering = latestDraft.laidOut()
        unscrolledScene = rendering.scene
        applyScrollOffsets()
    }

    private func logPendingEntries() {
        let entries = run.takePendingEntries()
        guard !entries.isEmpty else { return }
        var viewCount = 1
        rendering.scene?.root.visitViews { _, _ in viewCount += 1 }
        logLimit = (Self.mostViewsInLog / viewCount).clamped(
            from: Self.logLengths.lowerBound, to: Self.logLengths.upperBound)
        for pending in entries {
            var entry = pending.entry
            entry.scene = rendering.scene
            log.append(entry)
            if let name = pending.actionName { actionNames.append(name) }
        }
        loggedCount += entries.count
        log.removeFirst(max(0, log.count - logLimit))
    }
}

/// A control of a running story that a person can use.
package struct StageControl: Hashable, Sendable {
    /// The path of its node in the scene.
    package let path: String
    package let behavior: ControlBehavior
    /// What it is known by after an edit has moved it. Several controls may have the same.
    package let likeness: String

    init(_ node: SceneNode, behavior: ControlBehavior) {
        path = node.path
        self.behavior = behavior
        likeness = "\(node.kind) \(node.id ?? "") \(behavior.isSecure ? "secure" : "")"
    }
}
