import StoryboxCatalog
import StoryboxDesign
import StoryboxDiff
import StoryboxSupport

/// `D`: only the stories that differ from a git revision, each as it was beside how it is.
extension Browser {
    /// Whether `continueComparing` has more to do.
    package var isComparing: Bool { reviewer?.progress != nil }

    package mutating func continueComparing() {
        guard isComparing else { return }
        if reviewer?.advance() == true { list(catalog) }
        if let failure = reviewer?.failure { endReview(because: failure) }
        settle()
    }

    mutating func toggleReview() {
        guard reviewer == nil else { return endReview() }
        guard !catalog.isBuiltIn else { return announce("The built-in catalog has no earlier version.") }
        startComparing(catalog)
        guard reviewer != nil else { return }
        list(catalog)
        panes.observe(.reviewStarted)
        focus(.stories)
    }

    mutating func endReview() {
        guard reviewer != nil else { return }
        reviewer = nil
        list(catalog)
        panes.observe(.reviewEnded)
    }

    /// If that cannot be done, it says why, and there is no review.
    mutating func startComparing(_ catalog: Catalog) {
        do {
            let diff = try CatalogDiff(
                of: catalog, since: Revision(named: baseRevision, around: catalog.root),
                variants: (try? catalog.defaultVariants()) ?? Variant.standard,
                // What a presenter sees reaches the guests.
                isConfined: state.sharing.role != .author)
            reviewer = Reviewer(diff, following: reviewer)
        } catch {
            endReview(because: error)
        }
    }

    private mutating func endReview(because problem: RevisionProblem) {
        endReview()
        announce(problem.message.capitalizingFirst + ".")
    }
}
