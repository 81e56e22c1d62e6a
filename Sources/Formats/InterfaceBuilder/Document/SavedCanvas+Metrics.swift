import StoryboxDesign
import StoryboxViewKinds

/// The sizes that the Xcode which saved a document laid it out with.
extension SavedCanvas {
    /// Xcode lays out as the iOS that came with it. That was two versions ahead of it, until both became 26.
    var metrics: SystemMetrics { SystemMetrics(iOS: Int(xcode) + (xcode >= 26 ? 0 : 2)) }

    /// The side margin of a cell that stands alone in a `.xib`, with no table to take its margins from.
    func sideMargin(ofLoneCellWithWidth width: Double) -> Double {
        if (11..<12).contains(xcode) { return Self.narrowCellMargin }
        return metrics.sideMargin(forWidth: width)
    }

    /// The side margin of a cell in a table.
    func sideMarginOfCell(in traits: Traits) -> Double {
        let isSmallestPhone = traits.screenSize.width <= Self.smallestPhoneWidth
        return isSmallestPhone && xcode < 12 ? Self.narrowCellMargin : traits.systemMargin
    }

    /// What cells had on the smallest phones before iOS 14, and what Xcode 11 gives any cell that stands alone.
    private static let narrowCellMargin: Double = 15
    private static let smallestPhoneWidth: Double = 320
}

extension SystemMetrics {
    /// What constraints do not see of a control's frame.
    func alignmentInsets(of object: NibObject) -> Insets {
        switch object.tag {
        case "switch": switchAlignmentInsets
        case "slider": sliderAlignmentInsets
        case "segmentedControl": segmentedControlAlignmentInsets
        default: .zero
        }
    }

    /// The intrinsic length, as constraints see it, of a control whose size does not come from its text.
    func intrinsicLength(of object: NibObject, along axis: Axis) -> Double? {
        let frameLength = axis == .horizontal ? fixedWidth(of: object) : fixedHeight(of: object)
        return frameLength.map { $0 - alignmentInsets(of: object).total(axis) }
    }

    private func fixedWidth(of object: NibObject) -> Double? {
        switch object.tag {
        case "switch": switchSize.width
        case "stepper": stepperSize.width
        default: nil
        }
    }

    private func fixedHeight(of object: NibObject) -> Double? {
        switch object.tag {
        case "switch": switchSize.height
        case "stepper": stepperSize.height
        case "slider": sliderHeight
        case "segmentedControl": segmentedControlHeight
        case "progressView": progressBarHeight
        case "pageControl": pageControlHeight
        case "pickerView": pickerSize.height
        case "datePicker": object["style"] == "compact" ? compactDatePickerHeight : pickerSize.height
        case "textField" where object["borderStyle"] == "roundedRect": heightIfNotStandard(\.roundedTextFieldHeight)
        case "searchBar": heightIfNotStandard(\.searchBarHeight)
        default: nil
        }
    }

    /// The height that this version of iOS gives a control, if that differs from the standard one. Otherwise nil, so that
    /// the control measures itself and grows with its text.
    private func heightIfNotStandard(_ height: KeyPath<SystemMetrics, Double>) -> Double? {
        self[keyPath: height] == Self.standard[keyPath: height] ? nil : self[keyPath: height]
    }
}
