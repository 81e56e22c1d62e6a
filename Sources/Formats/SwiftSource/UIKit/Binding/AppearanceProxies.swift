import StoryboxEvaluator

/// What `appearance()` gives: views that are never shown, whose properties go to others as those enter the window.
struct AppearanceProxies {
    private var proxies: [(proxy: BoundView, containers: [RuntimeType])] = []

    var isEmpty: Bool { proxies.isEmpty }

    static func proxy(for type: RuntimeType, within containers: [RuntimeType], in call: NativeCall) throws -> Value {
        let world = call.world
        if let known = world.proxies.proxies.first(where: {
            $0.proxy.instance.type == type && $0.containers == containers
        }) {
            return known.proxy.value
        }
        let instance = try call.interpreter.makeBareInstance(of: type, at: call.site)
        if let proxy = try world.view(instance, at: call.site) { world.proxies.proxies.append((proxy, containers)) }
        return instance
    }

    /// What a view has been given itself stays. Otherwise the most specific proxy decides.
    func apply(to view: BoundView) throws {
        let interpreter = view.interpreter
        func isKind(_ value: Value?, of type: RuntimeType) -> Bool {
            value.map { interpreter.program.isSubtype(interpreter.program.type(of: $0), of: type) } ?? false
        }
        let ancestors = view.object.ancestry.dropFirst().compactMap { $0.code as? BoundView }
        let fitting = proxies.filter { proxy, containers in
            isKind(view.value, of: proxy.instance.type)
                && containers.allSatisfy { type in
                    ancestors.contains { isKind($0.value, of: type) || isKind($0.controller, of: type) }
                }
        }
        func specificity(_ entry: (proxy: BoundView, containers: [RuntimeType])) -> (Int, Int) {
            (entry.containers.count, entry.proxy.instance.type.definition?.lineage.count ?? 0)
        }
        for (proxy, _) in fitting.sorted(by: { specificity($0) > specificity($1) }) {
            for (name, value) in proxy.instance.sparseValues.sorted(by: { $0.key < $1.key })
            where view.instance.sparseValues[name] == nil && !name.hasPrefix("_") && name != "layer" {
                var receiver = view.value
                if interpreter.value(receiver, hasMember: name) {
                    try interpreter.setProperty(name, of: &receiver, to: value, at: proxy.site)
                } else {
                    try view.call("_set", .string(name), value)
                }
            }
        }
    }
}
