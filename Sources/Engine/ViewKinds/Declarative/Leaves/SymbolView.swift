import StoryboxDesign
import StoryboxLayout
import StoryboxScene

/// An SF Symbol in SwiftUI. It has a size of its own, and sits on a line as text does.
package struct SymbolView: ViewKind {
    package let name: String
    private let font: FontSpec
    private let scale: SymbolConfiguration.Scale

    package init(_ name: String, font: FontSpec, scale: SymbolConfiguration.Scale) {
        self.name = name
        self.font = font
        self.scale = scale
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let font = environment.resolve(font)
        let metrics = SymbolMetrics(name, pointSize: font.size * scale.factor)
        view.accessibility.role = view.accessibility.role ?? .image
        view.isEstimated = view.isEstimated || metrics.isEstimated
        let size = Size(
            width: environment.roundedUp(metrics.size.width), height: environment.roundedUp(metrics.size.height))
        return SymbolLayout(size: size, font: font, symbol: SymbolContent(name, in: environment))
    }
}

private struct SymbolLayout: BoxLayout {
    let size: Size
    let font: ResolvedFont
    let symbol: SymbolContent

    func size(of box: LayoutBox, in proposal: Proposal) -> Size { size }
    func content(of box: LayoutBox, in size: Size) -> Content? { .symbol(symbol) }

    func spacing(of box: LayoutBox) -> EdgeSpacing {
        EdgeSpacing(textIn: font, scale: box.environment.traits.device.scale)
    }

    /// A symbol is centred on the capital letters beside it.
    func baselines(of box: LayoutBox, in size: Size) -> Baselines? {
        let baseline = (size.height + font.capHeight) / 2
        return Baselines(first: baseline, last: baseline)
    }
}

extension SymbolContent {
    /// A symbol in the tint. Its name says whether it flips: `forward` and `backward` do, and `left` and `right` do not.
    init(_ name: String, in environment: LayoutEnvironment) {
        let flips = name.split(separator: ".").dropFirst().contains {
            ["forward", "backward", "leading", "trailing"].contains($0)
        }
        self.init(
            name: name, color: environment.resolve(environment.tint),
            isMirrored: flips && environment.direction == .rightToLeft)
    }
}
