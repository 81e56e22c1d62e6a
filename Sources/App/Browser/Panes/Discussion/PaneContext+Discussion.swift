import StoryboxScene
import StoryboxStory

extension PaneContext {
    var discussion: Discussion { sharing.discussion }

    /// The view that the user is pointing at, or is writing a comment on.
    var pickedView: SceneNode? { pickedPath.flatMap { exhibit?.scene?.root.descendant(at: $0) } }

    /// What the user sees. For a guest who follows, that is the presenter's story as it is now.
    var savedState: SavedState? {
        guard let story = exhibit?.story else { return nil }
        let slide = sharing.following?.slide
        return SavedState(
            storyID: story.id, traits: overrides, args: slide?.args ?? publicArgs, steps: slide?.steps ?? steps,
            showsVariants: showsVariants && !isComparing)
    }

    func reference(to view: SceneNode) -> ViewReference? {
        savedState.map { ViewReference(state: $0, path: view.path, name: view.fullName, source: view.source) }
    }

    /// Everybody's pointers on this story, and then the numbers of its open comments.
    var viewTags: [ViewTag] {
        var tags = discussion.pointers.compactMap { pointer in
            pointer.view.view(in: exhibit).map { ViewTag(path: $0.path, kind: .pointer(pointer.owner)) }
        }
        if let pickedPath {
            let owner = sharing.isInDemo ? discussion.user : nil
            tags.append(ViewTag(path: pickedPath, kind: owner.map(ViewTag.Kind.pointer) ?? .picked))
        }
        return tags + pins
    }

    /// One for each view that has open comments.
    private var pins: [ViewTag] {
        let threads = discussion.openThreads(on: exhibit?.story.id)
        let byView = Dictionary(grouping: threads) { [$0.view.path, $0.view.name] }.values.compactMap { threads in
            threads.last.map { (newest: $0, others: threads.count - 1) }
        }
        return byView.sorted { $0.newest.number < $1.newest.number }.suffix(ViewTag.mostPins).compactMap {
            newest, others in
            newest.view.view(in: exhibit).map { ViewTag(path: $0.path, kind: .pin(newest.number, others: others)) }
        }
    }

    /// The view whose numbers are written beside it, for somebody who may not have the Inspect tab open.
    var describedView: SceneNode? {
        pickedView ?? (sharing.following?.slide?.isInspecting == true ? highlightedView : nil)
    }
}
