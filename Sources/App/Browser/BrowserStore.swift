import StoryboxCanvas
import StoryboxCatalog
import StoryboxStore

/// Everything that can happen to the browser.
package enum BrowserEvent {
    case input(Input)
    case timePassed(Duration)
    case reloaded(Catalog)
    /// More stories have been read for the filter.
    case indexed(IndexUpdate)
    /// No key is waiting, so there is time to compare one more story.
    case idle
    case notice(String)
    /// A guest has been sent what the presenter shows.
    case presented(Presentation)
    /// The list of a presenter's guests has changed.
    case seated([Guest])
    case discussed(DiscussionUpdate)
}

/// The browser runs on the same store as the screens that it shows.
package typealias BrowserStore = Store<Browser, BrowserEvent, BrowserEffect>

extension BrowserStore {
    package convenience init(running browser: Browser) {
        self.init(browser) { event, store in
            switch event {
            case .input(let input): if let effect = store.update({ $0.handle(input) }) { store.emit(effect) }
            case .timePassed(let time): store.update { $0.advance(by: time) }
            case .reloaded(let catalog): store.update { $0.reload(catalog) }
            case .indexed(let update): store.update { $0.receive(update) }
            case .idle: store.update { $0.continueComparing() }
            case .notice(let text): store.update { $0.announce(text) }
            case .presented(let presentation): store.update { $0.receive(presentation) }
            case .discussed(let update): store.update { $0.receive(update) }
            case .seated(let guests): store.update { $0.seat(guests) }
            }
        }
    }
}
