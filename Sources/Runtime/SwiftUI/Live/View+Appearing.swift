/// That a view has appeared. It is kept for as long as the view is shown.
private final class Presence {
    var hasAppeared = false
}

extension View {
    /// Runs an action when the view first appears. The story is drawn as it is after that.
    public func onAppear(perform action: @escaping @MainActor () -> Void = {}) -> some View {
        Primitive { outer in
            let context = outer.child("onAppear")
            let presence = context.session.story.build.kept(context.identity, make: Presence.init)
            if !presence.hasAppeared {
                context.session.followUps.append {
                    presence.hasAppeared = true
                    action()
                }
            }
            return context.nodes(of: self)
        }
    }
}
