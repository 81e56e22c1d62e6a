import StoryboxDesign
import StoryboxLayout

/// `LMPickerView`: a wheel for each run of rows between `<?componentSeparator?>` instructions.
package struct PickerView: ViewKind {
    package init() {}

    package static let contents: Contents = Contents(
        instructions: ["componentSeparator", "componentName"], elements: ["row": PickerRow()])

    package static let properties: Properties<PickerView> = .ignoring("showsSelectionIndicator")

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        let components = view.children.split(omittingEmptySubsequences: false) {
            ($0.kind as? Instruction)?.target == "componentSeparator"
        }
        return WheelsLayout(components.map(wheel), in: &view, environment: environment)
    }

    private func wheel(of children: ArraySlice<ViewNode>) -> Wheel {
        var rows = children.filter { $0.kind is PickerRow && !$0.isHidden }
        if rows.isEmpty {
            let name = children.compactMap { $0.kind as? Instruction }.last?.data ?? "Rows from the app"
            rows = [.part(WheelsLayout.label(DisplayText(name, isPlaceholder: true)))]
        }
        let selection = rows.firstIndex { ($0.kind as? PickerRow)?.isSelected == true } ?? 0
        return Wheel { distance in
            let index = selection + distance
            return rows.indices.contains(index) ? rows[index] : nil
        }
    }
}

/// A `<row>` of a picker.
package struct PickerRow: ViewKind {
    package var title: DisplayText?
    package var value: String?
    package var isSelected: Bool = false

    package init() {}

    package static let properties: Properties<PickerRow> = [
        "title": .stored(\.title),
        "value": .stored(\.value),
        "selected": .stored(\.isSelected),
    ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        WheelsLayout.label(title).compose(&view, in: environment)
    }
}
