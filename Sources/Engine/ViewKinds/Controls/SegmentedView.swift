import StoryboxDesign
import StoryboxLayout

/// `UISegmentedControl`.
package struct SegmentedView: ViewKind {
    private static let cornerRadius = 8.0
    private static let selectedFill = AdaptiveColor(light: .white, dark: RGBA(0x636366))

    /// −1 selects none, as in UIKit.
    package var selectedIndex: Int = -1
    /// It wins over the index, if some segment has this value.
    private var selectedValue: String?
    private var selectedTint: AdaptiveColor?
    private var widthsFollowContent = false

    package init() {}

    package static let contents: Contents = Contents(elements: ["segment": Segment()])

    package static let properties: Properties<SegmentedView> =
        .controlProperties() + [
            "selectedSegmentIndex": .stored(\.selectedIndex),
            "value": .stored(\.selectedValue),
            "selectedSegmentTintColor": .stored(\.selectedTint),
            "apportionsSegmentWidthsByContent": .stored(\.widthsFollowContent),
            "momentary": .ignored,
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let values = view.children.map { ($0.kind as? Segment)?.value }
        let selection = selectedValue.flatMap(values.firstIndex) ?? selectedIndex
        var parts: [ViewNode] = []
        for (index, var child) in view.children.enumerated() {
            guard var segment = child.kind as? Segment else { continue }
            segment.fill = index == selection ? selectedTint ?? Self.selectedFill : nil
            child.kind = segment
            child.placement.weight = widthsFollowContent ? segment.naturalWidth(in: environment) : 1
            if index > 0 { parts.append(.hairline(.vertical, in: environment)) }
            parts.append(child)
        }
        view.children = parts
        view.look.background = view.look.background ?? .system(.tertiarySystemFill)
        view.look.cornerRadius = max(view.look.cornerRadius, Self.cornerRadius)
        view.margins = Margins()
        view.margins.includeSafeArea = false
        view.dimIfDisabled()
        return ControlLayout(
            LinearView(.horizontal, spacing: 0).compose(&view, in: environment),
            minimumHeight: environment.metrics.segmentedControlHeight)
    }
}

extension SegmentedView: InteractiveKind {
    /// Each segment is a button that selects itself.
    package func controls(in view: ViewNode) -> [Control] {
        guard view.accessibility.isEnabled else { return [] }
        let isBoundByValue = view.origins.contains { $0.property == "value" }
        return view.children.enumerated().map { index, child in
            let value = (child.kind as? Segment)?.value
            return Control(.button, child: index) { _ in
                var response = ControlResponse(sending: ControlEvents.valueChange)
                if isBoundByValue || value != nil { response.set("value", to: .text(DisplayText(value ?? ""))) }
                response.set("selectedSegmentIndex", to: .number(Double(index)))
                return response
            }
        }
    }
}

/// A `<segment>` of a segmented control. It shows its title, or else its image.
package struct Segment: ViewKind {
    package var title: DisplayText?
    package var image: ImageSpec?
    package var value: String?
    /// Set on the selected segment only.
    fileprivate var fill: AdaptiveColor?

    package init(title: DisplayText? = nil) {
        self.title = title
    }

    package static let properties: Properties<Segment> = [
        "title": .stored(\.title),
        "image": .stored(\.image),
        "systemImage": .computed(String.self) { segment, name in segment.image = .symbol(name) },
        "value": .stored(\.value),
    ]

    private static let padding = Insets(horizontal: 8, vertical: 0)
    package static let fontSize: Double = 13
    /// What an image counts for when widths follow content.
    private static let imageWidth = 20.0

    private var font: FontSpec { .system(Self.fontSize, fill == nil ? .regular : .semibold) }

    fileprivate func naturalWidth(in environment: LayoutEnvironment) -> Double {
        let typesetter = Typesetter(font: environment.resolve(font), scale: environment.traits.device.scale)
        let contentWidth = title.map { typesetter.set($0.string).size.width } ?? Self.imageWidth
        return contentWidth + Self.padding.total(.horizontal)
    }

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let label = LabelView(title, font: font, alignment: .center)
        let icon = ViewNode.part(ImageView(image?.asTemplateByDefault)).with { $0.look.tint = .system(.label) }
        view.children = [title == nil ? icon : .part(label)]
        view.look.background = fill
        view.accessibility.role = .segment
        view.accessibility.isSelected = fill != nil
        view.dimIfDisabled()
        return ButtonLayout(insets: Self.padding, gap: 0)
    }
}
