import StoryboxBridge
import StoryboxDesign
import StoryboxEvaluator
import StoryboxLayout
import StoryboxViewKinds

/// `UIImage`, which holds an `Image`.
enum UIKitImages: BridgePart {
    static var globals: [NativeMember] { [NativeMember(images)] }

    static var declarations: [NativeDeclaration] {
        [
            NativeDeclaration("extension UIImage") {
                [
                    NativeMember("var size: CGSize") { call in
                        let image = try PropertyConverter(in: call.interpreter, at: call.site).image(call.receiver)
                        guard let image, let host = Host.current(in: call) else { return try call.result(Size.zero) }
                        return try call.result(
                            host.size(of: ViewNode(ImageView(image), name: "UIImageView"), in: .unlimited))
                    }
                ]
            }
        ]
    }

    private static let images = """
        class UIImage: NSObject {
            enum RenderingMode { case automatic, alwaysOriginal, alwaysTemplate }
            enum ResizingMode { case tile, stretch }
            enum SymbolScale { case `default`, unspecified, small, medium, large }
            enum SymbolWeight {
                case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
            }

            class Configuration: NSObject {}

            class SymbolConfiguration: Configuration {
                var _font: UIFont?
                var _scale: SymbolScale?
                var _color: UIColor?

                init(pointSize: Double? = nil, weight: SymbolWeight = .regular, scale: SymbolScale? = nil) {
                    _font = pointSize.map { .systemFont(ofSize: $0) }
                    _scale = scale
                }
                init(font: UIFont, scale: SymbolScale? = nil) {
                    _font = font
                    _scale = scale
                }
                convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale? = nil) {
                    self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
                }
                init(hierarchicalColor: UIColor) { _color = hierarchicalColor }
                init(paletteColors: [UIColor]) { _color = paletteColors.first }
                static var unspecified: SymbolConfiguration { SymbolConfiguration() }
                func applying(_ other: SymbolConfiguration?) -> SymbolConfiguration {
                    let both = SymbolConfiguration(scale: other?._scale ?? _scale)
                    both._font = other?._font ?? _font
                    both._color = other?._color ?? _color
                    return both
                }
            }

            var picture: Image = Image("UIImage")
            var renderingMode: RenderingMode = .automatic
            var symbolConfiguration: SymbolConfiguration?
            var accessibilityIdentifier: String?
            var accessibilityLabel: String?
            var scale: Double { UIScreen.main.scale }
            var _tint: UIColor?
            // These are for an image that is no asset: one that code has drawn, or that a document knows the size of.
            var _name: String = "image"
            var _drawnSize: CGSize?
            var _isPainted: Bool = false
            // The colour of one that is nothing but a fill.
            var _fill: UIColor?

            override init() { _drawnSize = .zero }
            init(_ picture: Image) { self.picture = picture }
            init(resource: ImageResource) { picture = Image(resource) }
            init(imageLiteralResourceName name: String) { picture = Image(name) }
            init(_name name: String, size: CGSize) {
                picture = Image(name)
                _name = name
                _drawnSize = size
            }
            init?(
                systemName: String, withConfiguration configuration: Configuration? = nil,
                compatibleWith traits: Any? = nil
            ) {
                picture = Image(systemName: systemName)
                symbolConfiguration = configuration as? SymbolConfiguration
            }
            init?(named name: String, in bundle: @autoclosure () -> Any? = nil, compatibleWith traits: Any? = nil) {
                picture = Image(name)
            }
            init?(named name: String, in bundle: @autoclosure () -> Any?, with configuration: Any?) {
                picture = Image(name)
            }

            static func _sample(named name: String) -> UIImage { UIImage(Image(systemName: "photo")) }
            static var add: UIImage { UIImage(Image(systemName: "plus.circle.fill")) }
            static var remove: UIImage { UIImage(Image(systemName: "minus.circle.fill")) }
            static var checkmark: UIImage { UIImage(Image(systemName: "checkmark.circle.fill")) }

            var cgImage: UIImage? { self }
            convenience init(cgImage image: UIImage, scale: Double = 1, orientation: @autoclosure () -> Any = 0) {
                self.init(image.picture)
                _name = image._name
                _drawnSize = image._drawnSize
                _isPainted = image._isPainted
                _fill = image._fill
            }

            private func changed(_ change: (UIImage) -> Void) -> UIImage {
                let copy = UIImage(cgImage: self)
                copy.renderingMode = renderingMode
                copy.symbolConfiguration = symbolConfiguration
                copy._tint = _tint
                change(copy)
                return copy
            }
            func withRenderingMode(_ mode: RenderingMode) -> UIImage {
                changed {
                    $0.picture = picture.renderingMode(
                        mode == .automatic ? nil : mode == .alwaysOriginal ? .original : .template)
                    $0.renderingMode = mode
                }
            }
            func withTintColor(_ color: UIColor, renderingMode: RenderingMode? = nil) -> UIImage {
                changed { $0._tint = color }.withRenderingMode(renderingMode ?? self.renderingMode)
            }
            func withConfiguration(_ configuration: Configuration) -> UIImage {
                changed { $0.symbolConfiguration = configuration as? SymbolConfiguration }
            }
            func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
                withConfiguration(symbolConfiguration?.applying(configuration) ?? configuration)
            }
            func resizableImage(withCapInsets insets: UIEdgeInsets, resizingMode: ResizingMode = .tile) -> UIImage {
                self
            }
            func stretchableImage(withLeftCapWidth width: Int, topCapHeight height: Int) -> UIImage { self }
            func withAlignmentRectInsets(_ insets: UIEdgeInsets) -> UIImage { self }
            func imageFlippedForRightToLeftLayoutDirection() -> UIImage { self }
            func imageWithoutBaseline() -> UIImage { self }
            func withHorizontallyFlippedOrientation() -> UIImage { self }
            func draw(in rect: CGRect, blendMode: @autoclosure () -> Any = 0, alpha: Double = 1) {
                CGContext._current?._image = self
            }
            func draw(at point: CGPoint) { CGContext._current?._image = self }
        }

        typealias CGImage = UIImage

        func imageLiteralMacro(resourceName name: String) -> UIImage { UIImage(imageLiteralResourceName: name) }

        extension Image {
            init(uiImage: UIImage) { self = uiImage.picture }
        }
        """
}
