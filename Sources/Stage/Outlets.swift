import StoryboxCatalog
import StoryboxLayout
import StoryboxSystem

/// The views of one build that have ids.
@MainActor
final class Outlets: OutletAccess {
    let context: StoryContext
    var views: [String: (key: String, view: ViewNode)] = [:]
    private unowned let wiring: Wiring

    init(wiring: Wiring, context: StoryContext) {
        self.wiring = wiring
        self.context = context
    }

    func view(withID id: String) -> ViewNode? {
        if views[id] == nil { wiring.warn(.unknown(id, nearest: id.nearest(in: views.keys)), in: context) }
        return views[id]?.view
    }

    func set(_ property: String, of id: String, to value: PropertyValue) {
        guard let view = view(withID: id), let key = views[id]?.key else { return }
        guard view.property(named: property) != nil else {
            return wiring.warn(.noProperty(property, id: id), in: context)
        }
        wiring.write(value, to: property, of: view, at: key, in: context)
        note(value, as: property, of: id)
    }

    /// Lets an owner read a value that was set after the views were built.
    func note(_ value: PropertyValue, as property: String, of id: String?) {
        guard let id, var view = views[id]?.view else { return }
        view.property(named: property)?.set(&view, value)
        views[id]?.view = view
    }
}

enum OutletProblem: Problem {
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
