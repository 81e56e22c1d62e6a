import StoryboxDesign
import StoryboxLayout

/// `UIVisualEffectView`. A terminal cannot blur, so it is a veil: a translucent fill in about the colour of the blur.
package struct EffectView: ViewKind {
    enum Style: String, PropertyChoice {
        case extraLightBlurEffectView, lightBlurEffectView, darkBlurEffectView, extraDarkBlurEffectView
        case regularBlurEffectView, prominentBlurEffectView

        var veil: AdaptiveColor {
            switch self {
            case .extraLightBlurEffectView: AdaptiveColor(RGBA(white: 0.97, alpha: 0.8))
            case .lightBlurEffectView: AdaptiveColor(RGBA(white: 1, alpha: 0.3))
            case .darkBlurEffectView: AdaptiveColor(RGBA(white: 0.11, alpha: 0.73))
            case .extraDarkBlurEffectView: AdaptiveColor(RGBA(white: 0.05, alpha: 0.84))
            case .regularBlurEffectView:
                AdaptiveColor(light: Self.lightBlurEffectView.veil.light, dark: Self.darkBlurEffectView.veil.dark)
            case .prominentBlurEffectView:
                AdaptiveColor(light: Self.extraLightBlurEffectView.veil.light, dark: Self.darkBlurEffectView.veil.dark)
            }
        }
    }

    private var style = Style.regularBlurEffectView

    package init() {}

    /// The colour for a style of `UIBlurEffect`. The materials are all much like the prominent one.
    package static func veil(forStyle name: String) -> AdaptiveColor {
        (Style(rawValue: name + "BlurEffectView") ?? .prominentBlurEffectView).veil
    }

    package static let contents: Contents = .views
    package static let properties: Properties<EffectView> = ["style": .stored(\.style)]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.look.background = view.look.background ?? style.veil
        return FillLayout(insets: view.margins.resolved(in: environment.direction))
    }
}
