/// A property of a view that is given its value just before the view's body runs.
///
/// Conform a property wrapper of your own to it if it holds `@State` or `@Environment`.
public protocol DynamicProperty {}

/// One of Storybox's own dynamic properties, which take their value from the place where their view stands.
@MainActor
package protocol InstallableProperty: DynamicProperty {
    func install(in context: BuildContext)
}
