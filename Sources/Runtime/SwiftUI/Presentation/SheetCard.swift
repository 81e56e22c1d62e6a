import StoryboxDesign
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// A height that a sheet can have.
public struct PresentationDetent: Hashable, Sendable {
    private var fraction = 0.0
    private var points = 0.0

    /// About half the screen.
    public static let medium: Self = Self(fraction: 0.55)
    /// Nearly all of it.
    public static let large: Self = Self(fraction: 1)

    /// A share of the greatest height.
    public static func fraction(_ fraction: Double) -> Self { Self(fraction: fraction.bounded) }

    /// A height in points.
    public static func height(_ height: Double) -> Self { Self(points: height.bounded) }

    fileprivate func height(ofMost most: Double) -> Double { (fraction * most + points).clamped(from: 0, to: most) }
}

/// What a view asks of the sheet that it is in.
enum SheetOption {
    case detents([PresentationDetent])
    case handle(Visibility)
    case background(Ink)
    case cornerRadius(Double)
    case staysOpen
}

/// All that the views in one sheet have asked of it. Where several ask for the same thing, the innermost wins.
private struct SheetLook {
    var detents: [PresentationDetent] = [.large]
    var handle = Visibility.automatic
    var background: Ink?
    var cornerRadius = SystemMetrics.standard.sheetCornerRadius
    var staysOpen = false

    init(_ options: [SheetOption]) {
        for option in options.reversed() {
            switch option {
            case .detents(let chosen): detents = chosen
            case .handle(let visibility): if visibility != .automatic { handle = visibility }
            case .background(let ink): background = ink
            case .cornerRadius(let radius): cornerRadius = radius
            case .staysOpen: staysOpen = true
            }
        }
    }

    var hasHandle: Bool { handle == .visible || (handle == .automatic && detents.count > 1) }
}

extension BuildContext {
    /// A card over a dimmed backdrop, or else a view over the whole screen.
    /// - Parameter dismiss: What a tap on the backdrop does, if anything.
    func sheet(of view: some View, isFullScreen: Bool, dismiss: (@MainActor () -> Void)?) -> (
        node: ViewNode, coversAll: Bool
    ) {
        let (content, options) = granting(\.forSheet) {
            changing { $0.screen.isInSheet = !isFullScreen }.child("content").node(of: view)
        }
        var screen = ViewNode(ScreenView(), name: isFullScreen ? "FullScreenCover" : "Content", children: [content])
        let look = SheetLook(options)
        guard !isFullScreen else {
            let background = look.background?.resolved(in: self).value.typicalColor ?? .system(.systemBackground)
            screen.look.background = background
            screen.look.effects = [.bleed(.all)]
            return (node: screen, coversAll: background.light.alpha == 1)
        }
        let background = look.background ?? .color(Color(light: .white, dark: Color(.secondarySystemBackground)))
        let traits = environment.traits
        let most =
            Rect(size: traits.screenSize).inset(by: traits.safeArea).height - SystemMetrics.standard.gapAboveSheet
        let height = look.detents.map { $0.height(ofMost: most) }.min() ?? most
        let sheet = VStack(spacing: 0) {
            DimmingView(opacity: 0, dismiss: look.staysOpen ? nil : dismiss)
            Primitive.node { [screen] _ in screen }.frame(height: height)
                .overlay(alignment: .top) {
                    if look.hasHandle { Capsule().fill(.tertiary).frame(width: 36, height: 5).padding(.top, 5) }
                }
                .clipShape(.rect(cornerRadius: look.cornerRadius))
                .background {
                    RoundedRectangle(cornerRadius: look.cornerRadius).fill(AnyShapeStyle(ink: background))
                        .ignoresSafeArea(edges: .bottom)
                }
        }
        return (node: node(of: sheet.background(DimmingView(dismiss: nil)).named("Sheet")), coversAll: height == most)
    }
}

extension View {
    /// This view in a sheet of a flow, which has a button of its own to close it.
    package func asSheet() -> some View {
        Primitive.node { $0.sheet(of: self, isFullScreen: false, dismiss: nil).node }
    }
}
