import FoundationEssentials
import StoryboxDesign
import StoryboxStory

/// What a view knows of the screen that it is on.
struct ScreenSettings {
    var system = SystemSettings()
    /// What views have set in place of the device's own.
    var sizeClasses: [StoryboxDesign.Axis: UserInterfaceSizeClass?] = [:]
    var displayScale: Double?
    /// The objects that views have supplied, outermost first.
    var objects: [AnyObject] = []
    var namedSpaces: [String: MeasuredPlace] = [:]
    /// Nil on a screen that was neither pushed nor presented.
    var dismiss: (@MainActor () -> Void)?
    /// Pushes the screen for a value. Nil outside navigation, where links are disabled.
    var push: (@MainActor (AnyHashable) -> Void)?
    var isInSheet = false
    /// The content margins of the nearest scroll view.
    var scrollMargins = Insets.zero
    var openURL = OpenURLAction()
}

extension EnvironmentValues {
    /// Closes the sheet, or goes back from the screen, that the view is on.
    public var dismiss: DismissAction { DismissAction(action: screen.dismiss) }

    /// Whether the view is on a screen that was pushed or presented.
    public var isPresented: Bool { screen.dismiss != nil }

    /// The older way to `dismiss`.
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(action: screen.dismiss)) }

    /// Opens a link. Unless a view sets another action, it only lists the link in the Actions panel.
    public var openURL: OpenURLAction {
        get { screen.openURL }
        set {
            var action = newValue
            action.story = screen.openURL.story
            screen.openURL = action
        }
    }
}

/// Closes a sheet, or goes back from a screen.
public struct DismissAction {
    fileprivate let action: (@MainActor () -> Void)?

    /// Does nothing on a screen that was neither pushed nor presented.
    @MainActor
    public func callAsFunction() { action?() }
}

/// Whether a view is presented, with a way to end that.
public struct PresentationMode {
    fileprivate let action: (@MainActor () -> Void)?

    /// Whether the view is on a screen that was pushed or presented.
    public var isPresented: Bool { action != nil }

    /// Closes the sheet, or goes back from the screen.
    @MainActor
    public func dismiss() { action?() }
}

/// Opens links.
public struct OpenURLAction {
    /// What a handler has done with a link.
    public enum Result: Sendable {
        case handled, discarded, systemAction
    }

    private var handler: (@MainActor (URL) -> Result)?
    weak var story: StoryState?

    init() {}

    /// Creates an action that gives each link to `handler` first.
    public init(handler: @escaping @MainActor (URL) -> Result) {
        self.handler = handler
    }

    /// Opens a link.
    @MainActor
    public func callAsFunction(_ url: URL) {
        if handler?(url) ?? .systemAction == .systemAction { story?.changes.append("open \(url.absoluteString)") }
    }
}
