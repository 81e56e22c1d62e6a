/// Something that a view wants of the screen that it is on.
struct ScreenRequest {
    enum Kind {
        /// To run once the views are built. They are then built again.
        case action(@MainActor () -> Void)
        /// Like an action, but it waits until every view that reads its geometry has been laid out.
        case geometryAction(@MainActor () -> Void)
        /// An action that runs only if its screen is in sight.
        case appearance(@MainActor () -> Void)
        case bar(BarRequest)
        case navigation(NavigationRequest)
        case presentation(ScreenLayer)
        case sheetOption(SheetOption)

        /// A request of the bars that a single screen has.
        var forScreenBars: BarRequest? {
            if case .bar(let request) = self, request.placement != .tabBar { request } else { nil }
        }

        var forNavigation: NavigationRequest? {
            if case .navigation(let request) = self { request } else { nil }
        }

        var forPresentation: ScreenLayer? {
            if case .presentation(let layer) = self { layer } else { nil }
        }

        var forSheet: SheetOption? {
            if case .sheetOption(let option) = self { option } else { nil }
        }
    }

    /// That of the view that asks. A tab that is not shown asks in vain.
    let identity: String
    let kind: Kind
}

extension BuildContext {
    func request(_ kind: ScreenRequest.Kind) {
        session.requests.append(ScreenRequest(identity: identity, kind: kind))
    }

    /// Builds some views, and takes out those of their requests that `pick` accepts.
    func granting<Built, Request>(_ pick: (ScreenRequest.Kind) -> Request?, in build: () -> Built) -> (Built, [Request])
    {
        let start = session.requests.count
        let built = build()
        let picked = session.requests[start...].compactMap { pick($0.kind) }
        session.requests[start...].removeAll { pick($0.kind) != nil }
        return (built, picked)
    }
}

extension View {
    /// Makes a request after those of the views within this one.
    /// - Parameter name: Keeps what the request builds and keeps apart from that of other modifiers.
    func requesting(_ name: String, _ make: @escaping @MainActor (BuildContext) -> ScreenRequest.Kind?) -> Primitive {
        Primitive { outer in
            let context = outer.child(name)
            let nodes = context.nodes(of: self)
            if let kind = make(context.child("request")) { context.request(kind) }
            return nodes
        }
    }
}

/// A value of Storybox's own that a view keeps, such as whether its menu is open. The log does not list its changes.
@MainActor
final class Kept<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }

    var binding: Binding<Value> { Binding(get: { self.value }, set: { self.value = $0 }) }
}
