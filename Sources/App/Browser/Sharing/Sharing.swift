/// The part of the browser's state that only a shared one has.
struct Sharing {
    let role: BrowserRole
    var discussion: Discussion = Discussion()

    // A presenter's.

    var guests: [Guest] = []
    /// How often they have called everyone back.
    var summonses: Int = 0

    // A guest's.

    /// The latest that they have been sent; nil if nobody presents.
    var presentation: Presentation?
    /// Whether they have pressed a key or clicked yet.
    var hasActed: Bool = false
    /// Whether they came by a line to one story, and so do not start by following.
    var startsAlone: Bool = false
    /// What the presenter has shown since they began a comment. The picture holds still until they have finished.
    var heldPresentation: Presentation?
    /// Nil while they explore on their own.
    private(set) var following: FollowedSlide?

    init(role: BrowserRole, presentation: Presentation? = nil) {
        self.role = role
        self.presentation = presentation
    }

    var isFollowing: Bool { following != nil }
    var hasBanner: Bool { role.invitation != nil || presentation != nil }

    var isInDemo: Bool { hasBanner || discussion.line != nil }

    /// The commands that help and the hints offer to this role.
    var commands: [KeyCommand] {
        let hasCompany = isInDemo || discussion.threads != nil
        return KeyCommand.all.filter { ($0.action.map(allows) ?? true) && (hasCompany || $0.section != .discuss) }
    }

    func allows(_ action: BrowserAction) -> Bool { reasonToRefuse(action) == nil }

    /// What to tell somebody whose role lacks an action. Nil if it has it.
    func reasonToRefuse(_ action: BrowserAction) -> String? {
        switch action {
        case .edit where role == .guest: "Guests cannot edit."
        case .copyCommand where role == .guest: "Guests cannot copy a command: it would run only on the host."
        case .toggleReview where role == .guest: "Guests cannot look at earlier versions."
        case .follow where presentation == nil: "Nobody is presenting."
        case .summon where role.invitation == nil, .toggleSheet(.guests) where role.invitation == nil:
            "That key is for presenting, with 'storybox share'."
        case .point where !isInDemo, .jumpToPointer where !isInDemo: "Pointing is for demos, with 'storybox share'."
        case .comment, .toggleResolved, .showTab(.comments): discussion.threads == nil ? lackOfComments : nil
        default: nil
        }
    }

    private var lackOfComments: String {
        role == .guest ? "The host is not taking comments." : "To keep comments, start Storybox with --comments FILE."
    }

    mutating func followLatestSlide() { following = FollowedSlide(presentation?.slide) }

    mutating func stopFollowing() { following = nil }
}

/// What a guest who follows the presenter is shown.
final class FollowedSlide: ComparedByIdentity {
    /// Nil while the presenter is on something that guests may not see.
    let slide: Presentation.Slide?

    init(_ slide: Presentation.Slide?) {
        self.slide = slide
    }
}
