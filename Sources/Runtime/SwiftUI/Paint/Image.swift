import StoryboxLayout
import StoryboxProject
import StoryboxViewKinds

/// An SF Symbol, or an image of the project.
public struct Image: Hashable, Sendable {
    /// How large a symbol is beside its font.
    public enum Scale: String, CaseIterable, Sendable {
        case small, medium, large
    }

    /// Whether an image keeps its own colours, or takes the foreground style.
    public enum TemplateRenderingMode: Sendable {
        case template, original
    }

    /// How an image fills a larger frame.
    public enum ResizingMode: Sendable {
        case stretch, tile
    }

    private let name: String
    private let isSymbol: Bool
    private var isResizable = false
    private var isDecorative = false
    private var renderingMode: TemplateRenderingMode?

    /// An SF Symbol, which takes its size from the font.
    public init(systemName: String) {
        name = systemName
        isSymbol = true
    }

    /// An SF Symbol, with all its parts shown whatever the value.
    public init(systemName: String, variableValue: Double?) {
        self.init(systemName: systemName)
    }

    /// An image from an asset catalog or a file.
    public init(_ name: String) {
        self.name = name
        isSymbol = false
    }

    /// An image from an asset catalog or a file.
    public init(_ name: String, bundle: ResourceBundle?) {
        self.init(name)
    }

    /// An image that VoiceOver passes over.
    public init(decorative name: String, bundle: ResourceBundle? = nil) {
        self.init(name)
        isDecorative = true
    }

    /// This image, filling the space that it is offered.
    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
        var image = self
        image.isResizable = true
        return image
    }

    /// This image in its own colours, or in the foreground style.
    public func renderingMode(_ mode: TemplateRenderingMode?) -> Image {
        var image = self
        image.renderingMode = mode
        return image
    }

    /// A symbol is one glyph in Storybox, so all its layers have one colour.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { self }

    @MainActor
    func spec(in context: BuildContext) -> ImageSpec {
        if isSymbol { return .symbol(context.environment.text.symbolVariants.applied(to: name)) }
        let session = context.session
        var spec = ImageSpec(named: name, in: session.story, near: session.folder, report: session.report)
        if let renderingMode { spec.artwork?.isTemplate = renderingMode == .template }
        return spec
    }
}

extension Image: View {
    /// The symbol or the picture.
    public var body: some View {
        Primitive.node { context in
            let environment = context.environment
            var isTinted = environment.foreground != nil && renderingMode != .original
            let kind: any ViewKind
            switch spec(in: context) {
            case .symbol(let name, _):
                let scale = SymbolConfiguration.Scale(rawValue: environment.imageScale.rawValue) ?? .medium
                kind = SymbolView(name, font: context.font.value, scale: scale)
                isTinted = true
            case let spec:
                kind = ImageView(spec)
                isTinted = isTinted || spec.artwork?.isTemplate == true
            }
            var node = ViewNode(isResizable ? Greedy(kind) : kind, name: "Image")
            if isTinted { node.look.tint = Color.foreground.resolved(in: context).noted(as: "color", on: &node) }
            node.accessibility.isHidden = isDecorative
            if environment.redactionReasons.contains(.placeholder) { node.redact() }
            return node
        }
    }
}

extension ViewNode {
    /// Shows a faint box of the same size in place of this view.
    fileprivate mutating func redact() {
        let color = (look.tint ?? .system(.label)).opacity(RedactionReasons.placeholderOpacity)
        look.opacity = 0
        wrap(in: PassThroughView(), name: name)
        look.background = color
        look.cornerRadius = 2
    }

    /// The first image within this view.
    var firstImage: ImageSpec? {
        let own = (kind as? Greedy)?.kind ?? kind
        return (own as? SymbolView).map { .symbol($0.name) } ?? (own as? ImageView)?.image
            ?? children.firstResult(of: \.firstImage)
    }
}
