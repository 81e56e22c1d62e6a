import StoryboxCanvas
import StoryboxDesign
import StoryboxStory
import StoryboxSupport

/// The line of traits under the panes. It holds the traits that the user has chosen.
struct TraitBar: Pane {
    private struct TraitItem {
        /// Nil for `more`, the last item, which is there while the bar has the focus and opens help.
        let control: TraitControl?
        let words: String

        var action: BrowserAction { control.map { .adjust($0, by: 1) } ?? .toggleSheet(.help) }
    }

    private struct ItemSpacing {
        let showsKeys: Bool
        let gap: Int
    }

    /// Widest first. The words matter more than their keys, and the keys more than the space between.
    private static let spacings = [
        ItemSpacing(showsKeys: true, gap: 3), ItemSpacing(showsKeys: true, gap: 2),
        ItemSpacing(showsKeys: true, gap: 1),
        ItemSpacing(showsKeys: false, gap: 1), ItemSpacing(showsKeys: false, gap: 0),
    ]

    /// The keys to show beside each trait.
    private static let keyLabels: [TraitControl: String] = Dictionary(
        uniqueKeysWithValues: TraitControl.allCases.map { control in
            let actions: [BrowserAction] =
                control == .textSize ? [.stepTextSize(1), .stepTextSize(-1)] : [.adjust(control, by: 1)]
            return (control, actions.map(KeyCommand.label).joined())
        })

    private(set) var overrides: TraitOverrides
    /// An index into the items.
    private var cursor = 0

    init(overrides: TraitOverrides) {
        self.overrides = overrides
    }

    func inputMode(in context: PaneContext) -> InputMode? { .traits }

    private func items(in context: PaneContext) -> [TraitItem] {
        let traits = context.traits
        var items = TraitControl.allCases.compactMap { control in
            control.words(for: traits).map { TraitItem(control: control, words: $0) }
        }
        if context.focus == .traits { items.append(TraitItem(control: nil, words: "more")) }
        return items
    }

    // MARK: Input

    mutating func handle(_ action: BrowserAction, in context: PaneContext) -> PaneResponse {
        switch action {
        case .move(let motion) where motion == .up || motion == .down:
            guard let control = items(in: context)[cursor].control else { return .done }
            return adjust(control, by: motion == .up ? 1 : -1, in: context)
        case .move(let motion):
            let count = items(in: context).count
            cursor = (cursor + motion.columns + motion.rows(page: count)).clamped(from: 0, to: count - 1)
            return .done
        case .enter:
            return .handled(then: [items(in: context)[cursor].action])
        case .back:
            return .handled(then: [.focus(context.isFullScreen ? .preview : .stories)])
        case .adjust(let control, let steps):
            return adjust(control, by: steps, in: context)
        case .stepTextSize(let steps):
            // Unlike the arrows in the bar, `+` and `-` stop at the ends.
            let size = context.traits.textSize
            return size.advanced(by: steps) == size ? .done : adjust(.textSize, by: steps, in: context)
        case .setTraits(let traits):
            overrides = traits
            return .done
        default:
            return .ignored
        }
    }

    mutating func observe(_ change: BrowserChange) {
        switch change {
        case .slideArrived(let slide): overrides = slide.traits
        case .stateRestored(let saved): overrides = saved.traits
        default: break
        }
    }

    mutating func settle(after action: BrowserAction?, in context: PaneContext) {
        cursor = min(cursor, items(in: context).count - 1)
    }

    private mutating func adjust(_ control: TraitControl, by steps: Int, in context: PaneContext) -> PaneResponse {
        let earlier = overrides
        var storysOwn = context.exhibit?.story.traits.applied() ?? Traits()
        if overrides.theme == nil { storysOwn.theme = context.traits.theme }
        control.adjust(&overrides, by: steps, shown: context.traits, own: storysOwn, catalog: context.catalog.catalog)
        guard control == .theme, overrides == earlier else { return .done }
        return .handled(then: [.announce("This catalog has no other theme.")])
    }

    // MARK: Drawing

    func draw(in context: PaneContext, on surface: inout Surface) {
        var row = context.layout.traits
        surface.canvas.fill(row, style: .raised)
        let items = items(in: context)
        var defaults = Traits()
        defaults.theme = overrides.theme == nil ? context.traits.theme : nil

        var labels: [Line] = []
        for spacing in Self.spacings {
            labels = items.enumerated().map { index, item in
                label(
                    for: item, defaults: defaults, spacing: spacing,
                    hasCursor: context.focus == .traits && index == cursor)
            }
            if labels.totalWidth <= row.width { break }
        }
        for (item, label) in zip(items, labels) {
            if item.control != nil {
                row = surface.write(label, in: row, onClick: item.action)
            } else if label.width <= row.width {
                surface.writeTrailing(label, in: row, onClick: item.action)
            }
        }
    }

    /// A trait that differs from the defaults is highlighted.
    private func label(for item: TraitItem, defaults: Traits, spacing: ItemSpacing, hasCursor: Bool) -> Line {
        var key = "?"
        var style = CellStyle.muted
        if let control = item.control {
            key = Self.keyLabels[control] ?? key
            style = control.words(for: defaults) == item.words ? .plain : .changed
        }
        // The cursor covers the first cell of the gap.
        let label =
            Line(spacing.showsKeys ? " \(key) " : " ", .accent) + Line(item.words, style) + .spaces(min(spacing.gap, 1))
        return (hasCursor ? label.styled(.cursor) : label) + .spaces(spacing.gap - 1)
    }
}
