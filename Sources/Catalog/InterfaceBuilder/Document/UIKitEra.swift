import StoryboxDesign
import StoryboxViews

/// The sizes that differ between the versions of UIKit that Xcode has laid out with.
struct UIKitEra {
    let xcode: Double
    let traits: Traits

    /// Whether a presented controller leaves some of the screen showing.
    var hasSheets: Bool { xcode >= 11 }
    private var hasGlass: Bool { xcode >= 26 }

    func navigationBarHeight(inSheet: Bool, hasLargeTitle: Bool) -> Double {
        guard !traits.isCompact(.vertical) || traits.device.isTablet else {
            return traits.isCompact(.horizontal) ? 32 : 44
        }
        let classic: Double = inSheet ? 56 : traits.device.isTablet && xcode >= 10 ? 50 : 44
        return (hasGlass ? (inSheet ? 74 : 54) : classic) + (hasLargeTitle ? 52 : 0)
    }

    var tabBarHeight: Double { 49 }
    var toolbarHeight: Double { 44 }
    /// Of a cell's content, where its constraints do not decide.
    var rowHeight: Double { hasGlass ? 51 : 44 }

    /// - Parameter width: That of a cell which stands alone, with no table to take its margins from.
    func cellMargins(aloneAt width: Double?) -> Insets {
        let side: Double =
            if let width { (11..<12).contains(xcode) ? 15 : width > 400 ? 20 : 16 } else {
                traits.screenSize.width <= 320 && xcode < 12 ? 15 : traits.systemMargin
            }
        return Insets(horizontal: side, vertical: hasGlass ? 15 : 11)
    }

    /// How much narrower than its cell a content view is.
    func accessoryWidth(_ accessory: CellView.Accessory, margin: Double) -> Double {
        let margin = max(16, margin)
        return switch accessory {
        case .none: 0
        case .disclosureIndicator: margin + (xcode >= 11 ? 10.75 : 18)
        case .checkmark: margin + 24
        case .detailButton: margin + (xcode >= 11 ? 24 : 32)
        case .detailDisclosureButton: margin + (xcode >= 11 ? 48 : 52)
        }
    }

    /// What constraints do not see of a control's frame.
    func alignmentInsets(of tag: String) -> Insets {
        switch tag {
        case "switch": Insets(right: 2)
        case "slider": hasGlass ? Insets(bottom: 0.5) : Insets(left: 2, bottom: 1, right: 2)
        case "segmentedControl": Insets(bottom: 1)
        default: .zero
        }
    }

    /// The intrinsic lengths, as constraints see them, of a control whose size does not come from its text.
    func intrinsicSize(of object: NibObject) -> (width: Double?, height: Double?) {
        switch object.tag {
        case "switch": hasGlass ? (61, 28) : (49, 31)
        case "slider": (nil, hasGlass ? 33.5 : xcode >= 16 ? 33 : 30)
        case "segmentedControl": (nil, xcode >= 11 ? 31 : 28)
        case "textField" where xcode < 11 && object["borderStyle"] == "roundedRect": (nil, 30)
        case "progressView": (nil, xcode >= 12 ? 4 : 2)
        case "stepper": (94, xcode >= 11 ? 32 : 29)
        case "pageControl": (nil, xcode >= 12 ? 26 : 37)
        case "searchBar" where xcode < 9: (nil, 44)
        case "pickerView": (nil, 216)
        case "datePicker": (nil, object["style"] == "compact" ? 34 : 216)
        default: (nil, nil)
        }
    }
}
