import StoryboxLayout

/// An icon with a title after it.
public struct Label<Title: View, Icon: View>: View {
    private let title: Title
    private let icon: Icon

    /// Creates a label from any two views.
    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    /// The icon and the title, in the label style of the environment.
    public var body: some View {
        Primitive { context in
            let styles = context.environment.controls.labelStyles
            let inner = styles.isEmpty ? context : context.changing { $0.controls.labelStyles.removeLast() }
            let configuration = LabelStyleConfiguration(title: AnyView(title), icon: AnyView(icon))
            return (styles.last ?? .automatic).nodes(for: configuration, in: inner)
        }
        .named("Label")
    }
}

extension Label where Title == Text, Icon == Image {
    /// Creates a localised title with an SF Symbol.
    public init(_ title: LocalizedStringKey, systemImage: String) {
        self.init(title: { Text(title) }, icon: { Image(systemName: systemImage) })
    }

    /// Creates a plain title with an SF Symbol.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String) {
        self.init(LocalizedStringKey(verbatim: title), systemImage: systemImage)
    }

    /// Creates a localised title with an image of the project.
    public init(_ title: LocalizedStringKey, image: String) {
        self.init(title: { Text(title) }, icon: { Image(image) })
    }

    /// Creates a plain title with an image of the project.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String) {
        self.init(LocalizedStringKey(verbatim: title), image: image)
    }
}

extension Label where Title == AnyView, Icon == AnyView {
    /// Creates the label that a style is given.
    public init(_ configuration: LabelStyleConfiguration) {
        self.init(title: { configuration.title }, icon: { configuration.icon })
    }
}

/// What a style of labels works with.
public struct LabelStyleConfiguration {
    /// The type of the title.
    public typealias Title = AnyView
    /// The type of the icon.
    public typealias Icon = AnyView

    /// The label's words.
    public let title: Title
    /// The label's picture.
    public let icon: Icon
}

/// A look for labels.
@preconcurrency @MainActor
public protocol LabelStyle {
    associatedtype Body: View

    /// What a style works with.
    typealias Configuration = LabelStyleConfiguration

    /// The label as it looks in this style.
    @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension LabelStyle {
    fileprivate func nodes(for configuration: Configuration, in context: BuildContext) -> [ViewNode] {
        context.install(in: self)
        return context.nodes(of: makeBody(configuration: configuration))
    }
}

/// One of the looks that iOS has for labels.
public struct SystemLabelStyle: LabelStyle {
    fileprivate enum Look {
        case automatic, titleAndIcon, titleOnly, iconOnly
    }

    // In a list, icons of any width are centred in one column.
    private static let iconColumnWidth = 28.0
    private static let gapAfterColumn = 12.0

    fileprivate let look: Look

    /// The label as it looks in this style.
    public func makeBody(configuration: Configuration) -> some View {
        Primitive { $0.nodes(of: body(of: configuration, in: $0)) }
    }

    @ViewBuilder
    private func body(of label: Configuration, in context: BuildContext) -> some View {
        let environment = context.environment
        switch (look, environment.controls.host) {
        case (.titleOnly, _), (.automatic, .alert):
            label.title
        case (.iconOnly, _), (.automatic, .bar):
            let words = context.child("title").node(of: label.title).firstText?.string
            label.icon.changingNodes { node, _ in node.accessibility.label = node.accessibility.label ?? words }
        case (.automatic, .menu):
            HStack {
                label.title
                Spacer()
                label.icon
            }
        case (.automatic, .list):
            let color = environment.foreground == nil ? environment.lists.iconColor ?? .accentColor : .foreground
            let width = environment.dynamicTypeSize.scaled(Self.iconColumnWidth, relativeTo: .body)
            HStack(spacing: Self.gapAfterColumn) {
                label.icon.foregroundStyle(color).imageScale(.large).frame(width: width, height: width).padding(
                    .vertical, -width / 2)
                VStack(alignment: .leading) { label.title }
            }
        case (.titleAndIcon, _), (.automatic, .none):
            HStack {
                label.icon
                label.title
            }
        }
    }
}

extension LabelStyle where Self == SystemLabelStyle {
    /// What suits the container: a bar shows only the icon, and a menu puts it last.
    public static var automatic: Self { Self(look: .automatic) }
    /// The icon, and then the title.
    public static var titleAndIcon: Self { Self(look: .titleAndIcon) }
    /// The title alone.
    public static var titleOnly: Self { Self(look: .titleOnly) }
    /// The icon alone. VoiceOver still reads the title.
    public static var iconOnly: Self { Self(look: .iconOnly) }
}

extension View {
    /// Sets the look of labels.
    public func labelStyle(_ style: some LabelStyle) -> some View {
        changingSettings { $0.controls.labelStyles.append(style) }
    }
}
