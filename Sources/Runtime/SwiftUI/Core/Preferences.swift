/// A value that a view hands up to the views around it.
struct PreferenceEntry {
    let key: AnyHashable
    let value: Any
}

// `Portable/PreferenceKey.swift` gives these their types.
extension View {
    /// Replaces the values that the views within this one hand up under a key with one that is made from them.
    @_spi(Portable)
    public func writingPreference<Value>(_ key: some Hashable, _ combine: @escaping @MainActor ([Value]) -> Value)
        -> some View
    {
        Primitive { context in
            let session = context.session
            let start = session.preferences.count
            let nodes = context.nodes(of: self)
            let value = combine(session.preferences(for: key, from: start))
            session.preferences[start...].removeAll { $0.key == AnyHashable(key) }
            session.preferences.append(PreferenceEntry(key: key, value: value))
            return nodes
        }
    }

    /// Gives what is made from this view and the values that it hands up under a key. The view is built once only.
    @_spi(Portable)
    public func readingPreference<Value>(
        _ key: some Hashable, _ content: @escaping @MainActor (AnyView, [Value]) -> some View
    ) -> some View {
        Primitive { context in
            let start = context.session.preferences.count
            let nodes = context.child("source").nodes(of: self)
            let built = AnyView(Primitive { _ in nodes })
            return context.nodes(of: content(built, context.session.preferences(for: key, from: start)))
        }
    }
}

extension BuildSession {
    fileprivate func preferences<Value>(for key: AnyHashable, from start: Int) -> [Value] {
        preferences[start...].filter { $0.key == key }.compactMap { $0.value as? Value }
    }
}
