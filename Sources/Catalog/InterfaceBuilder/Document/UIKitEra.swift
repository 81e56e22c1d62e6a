import StoryboxDesign
import StoryboxViews

/// The sizes that differ between the versions of UIKit that Xcode has laid out with.
struct UIKitEra {
    let xcode: Int
    let traits: Traits

    func navigationBarHeight(inSheet: Bool, hasLargeTitle: Bool) -> Double {
        guard !traits.isCompact(.vertical) || traits.device.isTablet else {
            return traits.isCompact(.horizontal) ? 32 : 44
        }
        let bar: Double = inSheet ? 56 : traits.device.isTablet && xcode >= 10 ? 50 : xcode >= 26 ? 54 : 44
        return bar + (hasLargeTitle ? 52 : 0)
    }

    var tabBarHeight: Double { 49 }
    var toolbarHeight: Double { 44 }

    /// How much narrower than its cell a content view is.
    func accessoryWidth(_ accessory: CellView.Accessory) -> Double {
        let glyph: Double =
            switch accessory {
            case .none: 0
            case .disclosureIndicator: xcode >= 11 ? 11 : 18
            case .checkmark: 24
            case .detailButton: xcode >= 11 ? 25 : 32
            case .detailDisclosureButton: xcode >= 11 ? 48 : 52
            }
        return accessory == .none ? 0 : glyph + traits.systemMargin
    }

    /// The margins of the content view of a table's cell that preserves its table's.
    func cellMargins(hasAccessory: Bool) -> Insets {
        Insets(top: 11, left: traits.systemMargin, bottom: 11, right: hasAccessory ? 8 : traits.systemMargin)
    }

    /// What constraints do not see of a control's frame.
    func alignmentInsets(of tag: String) -> Insets {
        switch tag {
        case "switch": Insets(right: 2)
        case "slider": Insets(left: 2, bottom: 1, right: 2)
        case "segmentedControl": Insets(bottom: 1)
        default: .zero
        }
    }

    /// The intrinsic lengths, as constraints see them, of a control whose size does not come from its text.
    func intrinsicSize(of object: NibObject) -> (width: Double?, height: Double?) {
        switch object.tag {
        case "switch": xcode >= 26 ? (61, 28) : (49, 31)
        case "slider": (nil, 30)
        case "segmentedControl": (nil, xcode >= 11 ? 31 : 28)
        case "progressView": (nil, xcode >= 12 ? 4 : 2)
        case "pickerView", "datePicker": (nil, 216)
        default: (nil, nil)
        }
    }
}
