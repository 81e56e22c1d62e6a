import StoryboxDesign
import StoryboxLayout
import StoryboxStory
import StoryboxSupport

extension NibBuilder {
    /// The image of this name in an element, such as an image view or a button's state. The project's own image is
    /// preferred to the size that Xcode saved for it, which is for one device and may be out of date.
    func image(named name: String, of element: NibObject) -> ImageSpec {
        let resource = document.resource("image", named: name)
        guard (element["catalog"] ?? resource?["catalog"]) != "system" else {
            let scale = element["symbolScale"].flatMap(SymbolConfiguration.Scale.init)
            var configuration = SymbolConfiguration(scale: scale)
            configuration.hasSizeOfGlyph = true
            return .symbol(name, configuration)
        }
        let own = ImageSpec(named: name, in: context, near: folder) { session.diagnostics.append($0) }
        guard case .missing(_, let file) = own, let size = resource?.size, size.width > 0, size.height > 0 else {
            return own
        }
        return .asset(name: name, size: size, artwork: file.map { Artwork(file: $0, isTemplate: nil) })
    }

    /// Gives a symbol what the element that holds it prefers. The symbol's own scale wins. Any other value is unchanged.
    func applyingSymbolConfiguration(of holder: NibObject, to value: PropertyValue) -> PropertyValue {
        guard case .image(.symbol(let name, var configuration)) = value,
            let preferred = ["preferredSymbolConfiguration", "preferredSymbolConfigurationForImage"].firstResult(
                of: holder.child)
        else { return value }
        let pointSize = preferred.number("pointSize")?.clamped(from: 1, to: 1000)
        configuration.font = preferred.child("fontDescription").flatMap(font) ?? pointSize.map { .system($0) }
        configuration.scale = configuration.scale ?? preferred["scale"].flatMap(SymbolConfiguration.Scale.init)
        return .image(.symbol(name, configuration))
    }
}
