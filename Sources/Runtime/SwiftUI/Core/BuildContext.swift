import StoryboxDesign
import StoryboxLayout
import StoryboxStory
import StoryboxSupport
import StoryboxViewKinds

/// Where in a story a view is being turned into nodes.
@MainActor
package struct BuildContext {
    /// Most views are such, and reflection is slow.
    private static var typesWithNothingToInstall: Set<ObjectIdentifier> = []

    package let session: BuildSession
    var environment: EnvironmentValues
    /// The view's place in the story's structure, such as `/1/if/0`. It stays the same from one build to the next, so
    /// `@State` is kept under it.
    package private(set) var identity: String = ""
    /// How many bodies lie between the root and here.
    private var depth = 0

    init(session: BuildSession) {
        self.session = session
        environment = EnvironmentValues(traits: session.story.traits)
        environment.screen.openURL.story = session.story.build.state
        if let appearance = session.story.build.preferredAppearance { environment.traits.appearance = appearance }
    }

    /// The context of a view within this one. `key` tells it from its siblings.
    package func child(_ key: String) -> BuildContext {
        var context = self
        context.identity += "/" + key
        return context
    }

    /// The object that this place kept in earlier builds, or else a new one. It lasts for as long as the view is shown.
    func kept<Object: AnyObject>(_ name: String, make: () -> Object) -> Object {
        session.story.build.kept("\(identity)/\(name)", make: make)
    }

    /// Like `kept`, for an object that holds values of the story's code. It starts afresh when that code does.
    func keptForRun<Object: AnyObject>(_ name: String, make: () -> Object) -> Object {
        kept("\(name) \(session.story.build.codeGeneration)", make: make)
    }

    /// Lets layout call a function of the story's code.
    func callback<Function>(_ function: Function) -> LayoutCallback<Function> {
        session.story.build.layoutCallbacks.add(function)
    }

    /// The record of something that SwiftUI would draw here, and Storybox does not.
    func unknown(_ name: String, because reason: String) -> UnknownUse {
        UnknownUse(name: name, at: session.location, reason: reason)
    }

    func changing(_ change: (inout EnvironmentValues) -> Void) -> BuildContext {
        var context = self
        change(&context.environment)
        return context
    }

    /// Runs bodies until only nodes are left. A group gives several, and an empty view none.
    package func nodes(of view: some View) -> [ViewNode] {
        let primitive = view as? Primitive
        if let primitive, !primitive.isCounted { return primitive.nodes(self) }
        guard session.admitsView(atDepth: depth) else { return [] }
        var inner = self
        inner.depth += 1
        if let primitive { return primitive.nodes(inner) }
        inner.install(in: view)
        return session.hasFailed ? [] : inner.nodes(of: view.body)
    }

    /// The view as one node. Several are stacked, as SwiftUI does at the top of a screen, or layered if `axis` is nil.
    package func node(of view: some View, stackedAlong axis: StoryboxDesign.Axis? = .vertical) -> ViewNode {
        ViewNode(grouping: inStack(along: axis).nodes(of: view), along: axis)
    }

    /// The context of the children of a stack, or of layers if `axis` is nil.
    func inStack(along axis: StoryboxDesign.Axis?) -> BuildContext {
        changing { environment in
            environment.stackAxis = axis
            environment.arrangesSections = false
        }
    }

    /// Sets a property by its name, and warns if the node has no such property or it cannot take the value.
    func set(_ property: String, to value: PropertyValue, on node: inout ViewNode) {
        do { try node.set(property, to: value) } catch { session.warn(error) }
    }

    /// Makes a node a control of the running story.
    /// - Parameter respond: It must not capture this context. The build holds it, so neither would ever be freed.
    func register(
        _ node: inout ViewNode, _ behavior: ControlBehavior,
        respond: @escaping @MainActor (ControlInput) -> Void
    ) {
        node.control = controlKey
        session.story.build.handlers[controlKey] = ControlHandler(behavior, respond: respond)
    }

    /// Whether the user is holding down the button at this place.
    var isHeldDown: Bool { session.story.build.state.pressedControl == controlKey }

    /// The depth is part of the key, because a button within another's label or style has the same identity.
    private var controlKey: String { "\(identity)@\(depth)" }

    /// Connects the `@State` and `@Environment` properties of a view, modifier or style to this place.
    func install(in value: Any) {
        let typeID = ObjectIdentifier(type(of: value))
        guard !Self.typesWithNothingToInstall.contains(typeID) else { return }
        let mirror = Mirror(reflecting: value)
        let properties = mirror.children.filter { $0.value is any DynamicProperty }
        if properties.isEmpty, !mirror.variesByInstance { Self.typesWithNothingToInstall.insert(typeID) }
        for (label, property) in properties {
            let context = child("\(type(of: value)).\(label ?? "")")
            if let installable = property as? any InstallableProperty {
                installable.install(in: context)
            } else {
                // An app's own property wrapper can hold `@State` and `@Environment` too.
                context.install(in: property)
            }
        }
    }
}

extension ViewNode {
    /// The only node, or else a stack of them.
    init(grouping nodes: [ViewNode], along axis: StoryboxDesign.Axis?, gravity: Gravity = Gravity()) {
        self = nodes.count == 1 ? nodes[0] : ViewNode(FlexStack(axis, gravity: gravity), name: "Group", children: nodes)
    }
}

extension Mirror {
    /// Whether another value of the same type may have a dynamic property that this one lacks.
    fileprivate var variesByInstance: Bool {
        displayStyle == .enum || children.contains { type(of: $0.value) is any OptionalProperty.Type }
    }
}

private protocol OptionalProperty {}

extension Optional: OptionalProperty where Wrapped: DynamicProperty {}
