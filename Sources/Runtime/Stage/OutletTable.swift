import StoryboxLayout
import StoryboxStory
import StoryboxSupport

/// The views of one build that have ids, which is how a story's owner reaches them.
@MainActor
final class OutletTable: OutletAccess {
    let context: StoryContext
    private var views: [String: Wiring.PlacedView] = [:]
    private unowned let wiring: Wiring

    init(wiring: Wiring, context: StoryContext) {
        self.wiring = wiring
        self.context = context
    }

    /// Of several views with one id, the first is the outlet.
    func add(_ placed: Wiring.PlacedView) {
        if let id = placed.view.id, views[id] == nil { views[id] = placed }
    }

    /// Lets an owner read a value that was set after the views were built.
    func update(_ property: String, to value: PropertyValue, of placed: Wiring.PlacedView) throws(PropertyProblem) {
        guard let id = placed.view.id, views[id]?.key == placed.key else { return }
        try views[id]?.view.set(property, to: value)
    }

    func report(_ diagnostic: Diagnostic) { wiring.report(diagnostic) }

    func view(withID id: String) -> ViewNode? { outlet(id)?.view }

    func set(_ property: String, of id: String, to value: PropertyValue) {
        guard let outlet = outlet(id) else { return }
        do {
            try wiring.write(value, to: property, of: outlet, outlets: self)
        } catch .unknown {
            wiring.warn(OutletProblem.noProperty(property, id: id), in: context)
        } catch {
            wiring.warn(error, in: context)
        }
    }

    private func outlet(_ id: String) -> Wiring.PlacedView? {
        if let outlet = views[id] { return outlet }
        wiring.warn(OutletProblem.unknown(id, nearest: id.nearest(in: views.keys)), in: context)
        return nil
    }
}

private enum OutletProblem: Problem {
    case unknown(String, nearest: String?)
    case noProperty(String, id: String)

    var message: String {
        switch self {
        case .unknown(let id, let nearest):
            "the owner asks for the outlet '\(id)', but no view has that id\(nearest.asSuggestion)"
        case .noProperty(let name, let id): "the owner sets \(name) of '\(id)', which has no such property"
        }
    }
}
