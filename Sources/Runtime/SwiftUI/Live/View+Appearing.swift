/// That a view has appeared. It is kept for as long as the view is shown.
@MainActor
final class Presence {
    /// What is to run when the view goes. Nil until it has appeared.
    fileprivate var end: (@MainActor () -> Void)?
    fileprivate var id: Any?
    private let generation: Int

    fileprivate init(generation: Int) {
        self.generation = generation
    }

    /// Ends the views that earlier builds had, and this one lacks.
    static func noteDepartures(in session: BuildSession) {
        let build = session.story.build
        guard !session.isAwaitingLayout, !session.hasFailed else { return }
        let unused = build.state.storage.filter { $0.value is Presence && !build.usedStorage.contains($0.key) }
        for case (_, let presence as Presence) in unused.sorted(by: { $0.key < $1.key })
        where presence.end != nil && presence.generation == build.codeGeneration {
            session.followUps.append { presence.end.take()?() }
        }
    }
}

extension View {
    /// Runs an action when the view first appears. The story is drawn as it is after that.
    public func onAppear(perform action: (@MainActor () -> Void)? = nil) -> some View {
        lasting(id: 0, start: action ?? {}, end: {})
    }

    /// Runs an action when the view leaves the story.
    public func onDisappear(perform action: (@MainActor () -> Void)? = nil) -> some View {
        lasting(id: 0, start: {}, end: action ?? {})
    }

    /// Starts something when the view appears, and ends it when the view goes. A new `id` ends it and starts it again.
    @_spi(Portable)
    public func lasting<ID: Equatable>(
        id: ID, start: @escaping @MainActor () -> Void, end: @escaping @MainActor () -> Void
    ) -> some View {
        Primitive { outer in
            let context = outer.child("onAppear")
            let generation = context.session.story.build.codeGeneration
            let presence = context.keptForRun("presence") { Presence(generation: generation) }
            if presence.end == nil || presence.id.flatMap({ $0 as? ID }) != id {
                context.request(
                    .action {
                        presence.end?()
                        presence.end = end
                        presence.id = id
                        start()
                    })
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
