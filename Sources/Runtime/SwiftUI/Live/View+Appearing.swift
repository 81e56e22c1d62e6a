/// That a view has appeared. It is kept for as long as the view is shown.
@MainActor
final class Presence {
    /// What is to run when the view goes. Nil until it has appeared.
    fileprivate var end: (@MainActor () -> Void)?
    fileprivate var id: Any?
    private let generation: Int
    /// Whether it ends when another screen or tab comes in front.
    private let needsSight: Bool

    fileprivate init(generation: Int, needsSight: Bool) {
        self.generation = generation
        self.needsSight = needsSight
    }

    /// Ends the views that earlier builds had, and that this one lacks or has on a screen that is out of sight.
    static func noteDepartures(in session: BuildSession) {
        let build = session.story.build
        guard !session.isAwaitingLayout, !session.hasFailed else { return }
        let gone = build.state.storage.filter { key, object in
            guard let presence = object as? Presence else { return false }
            return !build.usedStorage.contains(key) || (presence.needsSight && session.isOutOfSight(key))
        }
        for case (_, let presence as Presence) in gone.sorted(by: { $0.key < $1.key })
        where presence.end != nil && presence.generation == build.codeGeneration {
            session.followUps.append { presence.end.take()?() }
        }
    }
}

extension View {
    /// Runs an action whenever the view comes into sight. The story is drawn as it is after that.
    public func onAppear(perform action: (@MainActor () -> Void)? = nil) -> some View {
        lasting(id: 0, start: action ?? {}, end: {})
    }

    /// Runs an action whenever the view goes out of sight.
    public func onDisappear(perform action: (@MainActor () -> Void)? = nil) -> some View {
        Primitive { outer in
            let context = outer.child("onDisappear")
            let latest = context.keptForRun("action") { Kept(action) }
            latest.value = action
            return context.nodes(of: lasting(id: 0, start: {}, end: { latest.value?() }))
        }
    }

    /// Starts something when the view appears, and ends it when the view goes. A new `id` ends it and starts it again.
    @_spi(Portable)
    public func lasting<ID: Equatable>(
        id: ID, needsSight: Bool = true, start: @escaping @MainActor () -> Void, end: @escaping @MainActor () -> Void
    ) -> some View {
        Primitive { outer in
            let context = outer.child("onAppear")
            let generation = context.session.story.build.codeGeneration
            let presence = context.keptForRun("presence") { Presence(generation: generation, needsSight: needsSight) }
            if presence.end == nil || presence.id.flatMap({ $0 as? ID }) != id {
                let begin: @MainActor () -> Void = {
                    presence.end?()
                    presence.end = end
                    presence.id = id
                    start()
                }
                context.request(needsSight ? .appearance(begin) : .action(begin))
            }
            return context.nodes(of: self)
        }
    }

    /// Runs an action with the old and the new value, whenever a value changes.
    /// - Parameter initial: Whether it also runs when the view appears.
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping @MainActor (Value, Value) -> Void
    ) -> some View {
        watching(value, initial: initial, action, as: ScreenRequest.Kind.action)
    }

    /// Runs an action whenever a value changes.
    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping @MainActor () -> Void)
        -> some View
    {
        onChange(of: value, initial: initial) { _, _ in action() }
    }

    /// Runs an action with the new value, whenever a value changes.
    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping @MainActor (Value) -> Void)
        -> some View
    {
        onChange(of: value) { _, new in action(new) }
    }

    /// Runs an action with the first value that layout has settled on, and with each later one.
    @_spi(Portable)
    public func onSettledChange<Value: Equatable>(of value: Value, perform action: @escaping @MainActor (Value) -> Void)
        -> some View
    {
        watching(value, initial: true, { _, new in action(new) }, as: ScreenRequest.Kind.geometryAction)
    }

    private func watching<Value: Equatable>(
        _ value: Value, initial: Bool, _ action: @escaping @MainActor (Value, Value) -> Void,
        as kind: @escaping (@escaping @MainActor () -> Void) -> ScreenRequest.Kind
    ) -> Primitive {
        requesting("onChange") { context in
            let last = context.keptForRun("value") { Kept<Value?>(initial ? .none : .some(value)) }
            guard last.value != .some(value) else { return nil }
            return kind {
                let old = last.value ?? value
                last.value = .some(value)
                action(old, value)
            }
        }
    }
}
