import StoryboxBrowser
import StoryboxCatalog
import StoryboxPlatform
import StoryboxShare
import StoryboxStory

/// What leads from a browser to other people: a presenter's or a guest's end of a demo, or only a comments file.
@MainActor
protocol DemoChannel {
    /// One of these is readable when there may be something to receive.
    var descriptors: [Descriptor] { get }

    /// What the other end has done since the last call. It never blocks.
    mutating func receiveEvents() throws(DisconnectReason) -> [BrowserEvent]

    /// Tells the other end what it needs to know of this browser, if that has changed.
    mutating func sendState(of browser: Browser)

    /// The receipt is among the events that follow.
    mutating func submit(_ request: CommentRequest)

    func dismiss(guest: Int)

    func catalogChanged(to catalog: Catalog)
}

/// Only a presenter's end has a use for these.
extension DemoChannel {
    func dismiss(guest: Int) {}
    func catalogChanged(to catalog: Catalog) {}
}

/// The presenter's end.
struct PresenterChannel: DemoChannel {
    private let demo: Demo
    private let host = Participant.host
    private var knownGuests: [Guest] = []
    private var lastSent: Presentation?
    private var lastPointedView: ViewReference?
    private var hasReportedServerEnd = false
    /// What this end has to tell its own browser.
    private var ownUpdates: [DiscussionUpdate]

    init(of demo: Demo) {
        self.demo = demo
        ownUpdates = [.admitted(as: host, line: demo.invitation.line)]
    }

    var descriptors: [Descriptor] { demo.descriptors }

    mutating func receiveEvents() -> [BrowserEvent] {
        var events: [BrowserEvent] = []
        let guests = demo.channel.readGuests()
        if guests != knownGuests { events.append(.seated(guests)) }
        knownGuests = guests
        let (updates, notices) = demo.channel.readDiscussion()
        events += (updates + ownUpdates).map(BrowserEvent.discussed)
        ownUpdates = []
        events += (notices + demo.readServerErrors()).map(BrowserEvent.notice)
        // The guests who have joined are still connected, so the presenter goes on.
        if !hasReportedServerEnd, demo.hasServerEnded {
            hasReportedServerEnd = true
            events.append(.notice(Demo.serverStoppedMessage + "."))
        }
        return events
    }

    mutating func sendState(of browser: Browser) {
        let presentation = browser.presentation
        if presentation != lastSent { demo.channel.broadcast(.showing(presentation)) }
        lastSent = presentation
        let view = browser.pointedView
        if view != lastPointedView { demo.channel.showPointer(view.map { ViewPointer(owner: host, view: $0) }) }
        lastPointedView = view
    }

    mutating func submit(_ request: CommentRequest) {
        ownUpdates.append(.receipt(demo.channel.answer(request, from: host)))
    }

    func dismiss(guest: Int) { demo.channel.dismiss(guest: guest) }

    func catalogChanged(to catalog: Catalog) { demo.channel.share(stories: catalog.sharedStoryIDs) }
}

extension Catalog {
    /// The stories that guests can see.
    var sharedStoryIDs: Set<String> { Set(forGuests.stories.map(\.id)) }
}

/// A guest's end.
struct GuestChannel: DemoChannel {
    private var client: ChannelClient
    /// Why the demo is over, once that is known. The receipts that came with it are handed on first.
    private var ending: DisconnectReason?

    init(_ client: ChannelClient) {
        self.client = client
    }

    var descriptors: [Descriptor] { [client.descriptor] }

    mutating func receiveEvents() throws(DisconnectReason) -> [BrowserEvent] {
        if let ending { throw ending }
        var events: [BrowserEvent] = []
        switch client.receive() {
        case nil, .noPresenter, .discussion: break
        case .showing(let presentation): events.append(.presented(presentation))
        case .disconnect(let reason): ending = reason
        }
        events += client.takeDiscussionUpdates().map(BrowserEvent.discussed)
        if let ending, events.isEmpty { throw ending }
        return events
    }

    mutating func sendState(of browser: Browser) {
        client.report(isFollowing: browser.isFollowing, pointingAt: browser.pointedView)
    }

    func submit(_ request: CommentRequest) { client.submit(request) }
}
