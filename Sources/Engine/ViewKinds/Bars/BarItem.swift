import StoryboxDesign
import StoryboxLayout

/// An `<item>` of a toolbar, a navigation bar or a tab bar.
package struct BarItem: ViewKind {
    /// The system items of `UIBarButtonItem` and of `UITabBarItem`.
    enum SystemType: String, PropertyChoice {
        case done, cancel, edit, save, undo, redo, add, compose, reply, action, organize, bookmarks, search, refresh
        case stop, camera, trash, play, pause, rewind, fastForward, pageCurl, close, flexibleSpace, fixedSpace
        case more, favorites, featured, topRated, recents, contacts, history, downloads, mostRecent, mostViewed

        /// An item that is only ever a symbol has its own name, for VoiceOver: `fastForward` as `Fast Forward`.
        func title(in locale: String) -> String {
            if let word = SystemWord(rawValue: rawValue) { return word.text(in: locale) }
            let spacedRest = rawValue.dropFirst().map { $0.isUppercase ? " \($0)" : "\($0)" }
            return rawValue.prefix(1).uppercased() + spacedRest.joined()
        }

        /// Nil for an item that is a word.
        var symbol: String? { Self.symbols[self] }

        private static let symbols: [SystemType: String] = [
            .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left",
            .action: "square.and.arrow.up", .organize: "folder", .bookmarks: "book", .search: "magnifyingglass",
            .refresh: "arrow.clockwise", .stop: "xmark", .camera: "camera", .trash: "trash", .play: "play.fill",
            .pause: "pause.fill", .rewind: "backward.fill", .fastForward: "forward.fill", .pageCurl: "doc",
            .close: "xmark.circle.fill", .more: "ellipsis", .favorites: "star.fill", .featured: "star.fill",
            .topRated: "star.fill", .recents: "clock.fill", .contacts: "person.circle.fill", .history: "clock.fill",
            .downloads: "square.and.arrow.down", .mostRecent: "clock.fill", .mostViewed: "list.number",
        ]
    }

    /// How its bar shows it.
    enum ItemPresentation {
        case button
        case tab(isSelected: Bool)
    }

    /// Above and below a button's title, which together make it about as tall as its bar.
    private static let buttonPadding = Insets(horizontal: 0, vertical: 11)
    private static let tabFontSize = 10.0
    private static let gapBeforeBadge = 2.0
    private static let gapAboveTabTitle = 4.0
    private static let badgeFontSize = 13.0
    /// A badge of one digit is a circle this wide.
    private static let badgeDiameter = 18.0

    var type: SystemType?
    /// What a tab bar's `selectedItem` calls it.
    var name: String?
    var isSelected = false
    var presentation = ItemPresentation.button
    private var title: DisplayText?
    private var image: ImageSpec?
    private var selectedImage: ImageSpec?
    private var badge: DisplayText?

    package init() {}

    /// A tab of SwiftUI's `TabView`, or of a flow.
    package init(title: DisplayText?, image: ImageSpec?, badge: DisplayText?, isSelected: Bool) {
        self.title = title
        self.image = image
        self.badge = badge
        self.isSelected = isSelected
    }

    /// The gap that pushes a bar's other items apart.
    package static var flexibleSpace: BarItem {
        var item = BarItem()
        item.type = .flexibleSpace
        return item
    }

    package static let properties: Properties<BarItem> =
        .ignoring("action", "style") + [
            "type": .stored(\.type),
            "title": .stored(\.title),
            "image": .stored(\.image),
            "systemImage": .computed(String.self) { item, name in item.image = .symbol(name) },
            "selectedImage": .stored(\.selectedImage),
            "name": .stored(\.name),
            "selected": .stored(\.isSelected),
            "badgeValue": .stored(\.badge),
        ]

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout {
        view.roles.formUnion([.sizedBySystem, .labelledBySystem])
        if type == .flexibleSpace { return SpacerView().compose(&view, in: environment) }
        if type == .fixedSpace { return PlainView() }
        let words = type.map { DisplayText($0.title(in: environment.traits.locale)) } ?? title
        let symbol = type?.symbol.map { ImageSpec.symbol($0) }
        view.accessibility.label = view.accessibility.label ?? words?.string
        view.dimIfDisabled()
        switch presentation {
        case .button:
            return composeButton(&view, words: words, symbol: symbol, in: environment)
        case .tab(let isSelected):
            return composeTab(&view, words: words, symbol: symbol, isSelected: isSelected, in: environment)
        }
    }

    /// A button shows one thing: its system symbol, or else its words, or else its image.
    private func composeButton(
        _ view: inout ViewNode, words: DisplayText?, symbol: ImageSpec?, in environment: LayoutEnvironment
    ) -> any BoxLayout {
        if symbol == nil, let words {
            let font = FontSpec.system(FontSpec.labelSize, type == .done ? .semibold : .regular)
            view.children = [.part(LabelView(words, font: font, color: environment.tint))]
        } else {
            view.children = [.part(ImageView((symbol ?? image)?.asTemplateByDefault))]
        }
        view.accessibility.role = .button
        return ButtonLayout(insets: Self.buttonPadding, gap: 0)
    }

    /// A tab shows its icon and its badge side by side, above its words.
    private func composeTab(
        _ view: inout ViewNode, words: DisplayText?, symbol: ImageSpec?, isSelected: Bool,
        in environment: LayoutEnvironment
    ) -> any BoxLayout {
        let ownImage = isSelected ? selectedImage ?? image : image
        let icon = (symbol ?? ownImage).map { ViewNode.part(ImageView($0.asTemplateByDefault)) }
        let iconAndBadge = [icon, badgePart].compactMap { $0 }
        var parts: [ViewNode] = []
        if !iconAndBadge.isEmpty {
            parts.append(.part(LinearView(.horizontal, spacing: Self.gapBeforeBadge, across: .center), iconAndBadge))
        }
        if let words {
            let font = FontSpec.system(Self.tabFontSize, isSelected ? .semibold : .medium)
            parts.append(.part(LabelView(words, font: font, color: environment.tint)))
        }
        view.children = parts
        view.accessibility.role = .segment
        view.accessibility.isSelected = isSelected
        return LinearView(.vertical, spacing: Self.gapAboveTabTitle, across: .center).compose(&view, in: environment)
    }

    private var badgePart: ViewNode? {
        guard let badge, !badge.isEmpty else { return nil }
        let label = LabelView(badge, font: .system(Self.badgeFontSize), color: .white, alignment: .center)
        return ViewNode.part(label).with {
            $0.limits.width.minimum = Self.badgeDiameter
            $0.look.background = .system(.systemRed)
            $0.look.cornerRadius = Self.badgeDiameter / 2
        }
    }
}

extension ViewNode {
    var isFlexibleSpace: Bool { (kind as? BarItem)?.type == .flexibleSpace }
}

extension BarItem: ControlKind {
    package static let valueProperty: String? = nil

    package var behavior: ControlBehavior? { .button }
}
