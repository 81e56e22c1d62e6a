import StoryboxLayout
import StoryboxStory

/// Receives the actions of a story in markup, as a view controller would.
///
/// `static func owner_Name() -> some Owner` in a `…Stories` type serves each `<story owner="Name">`.
///
///     struct Greeter: Owner {
///         func receive(_ action: String, outlets: Outlets) {
///             outlets["greeting"].text = "Hello, \(outlets["name"].text)!"
///         }
///     }
@MainActor
public protocol Owner {
    /// Called with the name that an `on…` attribute gives.
    mutating func receive(_ action: String, outlets: Outlets)
}

/// The views of a story, by their ids.
@MainActor
public struct Outlets {
    private let access: any OutletAccess

    package init(access: any OutletAccess) {
        self.access = access
    }

    /// The view with this id. Using one that does not exist gives a warning.
    public subscript(id: String) -> Outlet { Outlet(id: id, access: access) }

    /// Looks a key up in the story's locale, as `Text` does.
    public func localized(_ key: LocalizedStringKey) -> String {
        let session = BuildSession(story: access.context, location: access.context.story.location)
        return key.resolved(in: BuildContext(session: session)).value
    }

    /// Wraps an owner's constructor in the form in which the stage calls it.
    package nonisolated static func factory(_ make: @escaping @MainActor @Sendable () -> any Owner) -> OwnerFactory {
        {
            var owner = make()
            return { action, access in owner.receive(action, outlets: Outlets(access: access)) }
        }
    }
}

/// One view of a running story. What is set on it lasts until the story is reset.
///
/// Setting a property that the view lacks, such as `isOn` of a label, gives a warning.
@MainActor
public struct Outlet {
    fileprivate let id: String
    fileprivate let access: any OutletAccess

    private var view: ViewNode? { access.view(withID: id) }
    private var control: (any ControlKind)? { view?.kind as? any ControlKind }
    private var textKind: (any TextKind)? { view?.kind as? any TextKind }
    private var gauge: (any GaugeKind)? { view?.kind as? any GaugeKind }

    /// The text of a label or a field, or the title of a button.
    public var text: String {
        get {
            if case .field(let text, _) = control?.behavior { return text }
            return textKind?.shownText ?? ""
        }
        nonmutating set {
            let property = textKind.map { type(of: $0).textProperty } ?? "text"
            access.set(property, of: id, to: .text(DisplayText(newValue)))
        }
    }

    /// Whether a switch is on.
    public var isOn: Bool {
        get { control?.behavior == .toggle(isOn: true) }
        nonmutating set { access.set("on", of: id, to: .bool(newValue)) }
    }

    /// The value of a slider or a stepper, or the progress of a bar.
    public var value: Double {
        get {
            switch control?.behavior {
            case .slider(let range), .stepper(let range): range.value
            default: gauge?.shownValue ?? 0
            }
        }
        nonmutating set {
            let property = control.flatMap { type(of: $0).valueProperty } ?? gauge.map { type(of: $0).valueProperty }
            access.set(property ?? "value", of: id, to: .number(newValue.bounded))
        }
    }

    /// Whether the view is hidden.
    public var isHidden: Bool {
        get { view?.isHidden ?? false }
        nonmutating set { access.set("hidden", of: id, to: .bool(newValue)) }
    }

    /// Whether a control responds.
    public var isEnabled: Bool {
        get { view?.accessibility.isEnabled ?? false }
        nonmutating set { access.set("enabled", of: id, to: .bool(newValue)) }
    }
}
