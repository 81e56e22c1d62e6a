/// Compositional layouts, and the lists that are made with them.
enum UIKitCompositionalLayouts: SourcePart {
    static var sources: [String] { [parts, layout] }

    private static let parts = """
        struct NSCollectionLayoutDimension {
            enum Kind { case absolute, estimated, ofWidth, ofHeight }
            let _kind: Kind
            let dimension: Double

            static func absolute(_ length: Double) -> Self { Self(_kind: .absolute, dimension: length) }
            static func estimated(_ length: Double) -> Self { Self(_kind: .estimated, dimension: length) }
            static func fractionalWidth(_ share: Double) -> Self { Self(_kind: .ofWidth, dimension: share) }
            static func fractionalHeight(_ share: Double) -> Self { Self(_kind: .ofHeight, dimension: share) }
            func _length(in room: CGSize) -> Double { _kind == .ofWidth ? dimension * room.width : _kind == .ofHeight ? dimension * room.height : dimension }
        }

        struct NSCollectionLayoutSize {
            let widthDimension: NSCollectionLayoutDimension
            let heightDimension: NSCollectionLayoutDimension

            func _estimate(in room: CGSize) -> CGSize { CGSize(width: widthDimension._length(in: room), height: heightDimension._length(in: room)) }
            func _size(of view: UIView, in room: CGSize, for content: _CollectionContent) -> CGSize {
                let size = _estimate(in: room)
                return content.size(
                    of: view, width: widthDimension._kind == .estimated ? nil : size.width,
                    height: heightDimension._kind == .estimated ? nil : size.height, estimate: size)
            }
        }

        struct NSCollectionLayoutSpacing {
            let spacing: Double
            static func fixed(_ spacing: Double) -> Self { Self(spacing: spacing) }
            static func flexible(_ spacing: Double) -> Self { Self(spacing: spacing) }
        }

        class NSCollectionLayoutItem: NSObject {
            let layoutSize: NSCollectionLayoutSize
            var contentInsets: NSDirectionalEdgeInsets = .zero
            var edgeSpacing: Any?

            init(layoutSize: NSCollectionLayoutSize, supplementaryItems: [Any] = []) { self.layoutSize = layoutSize }

            // Places the next cells of a section, and gives the size that they took.
            func _place(_ next: () -> UIView?, at origin: CGPoint, in room: CGSize, as size: NSCollectionLayoutSize, for content: _CollectionContent) -> CGSize? {
                guard let view = next() else { return nil }
                let own = size._size(of: view, in: room, for: content)
                content.put(view, at: CGRect(origin: origin, size: own).inset(by: _insets))
                return own
            }
            var _insets: UIEdgeInsets { UIEdgeInsets(top: contentInsets.top, left: contentInsets.leading, bottom: contentInsets.bottom, right: contentInsets.trailing) }
        }

        class NSCollectionLayoutGroup: NSCollectionLayoutItem {
            var subitems: [NSCollectionLayoutItem] = []
            var interItemSpacing: NSCollectionLayoutSpacing?
            private var _isRow: Bool = true
            // With a count, the items share its length equally. Without one, they repeat while they fit.
            private var _count: Int?

            private static func _made(_ size: NSCollectionLayoutSize, _ items: [NSCollectionLayoutItem], count: Int?, isRow: Bool) -> NSCollectionLayoutGroup {
                let group = NSCollectionLayoutGroup(layoutSize: size)
                group.subitems = items
                group._count = count
                group._isRow = isRow
                return group
            }
            static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> NSCollectionLayoutGroup { _made(layoutSize, subitems, count: nil, isRow: true) }
            static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> NSCollectionLayoutGroup { _made(layoutSize, subitems, count: nil, isRow: false) }
            static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup { _made(layoutSize, [subitem], count: count, isRow: true) }
            static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup { _made(layoutSize, [subitem], count: count, isRow: false) }
            static func horizontal(layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup { _made(layoutSize, [item], count: count, isRow: true) }
            static func vertical(layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int) -> NSCollectionLayoutGroup { _made(layoutSize, [item], count: count, isRow: false) }

            override func _place(_ next: () -> UIView?, at origin: CGPoint, in room: CGSize, as size: NSCollectionLayoutSize, for content: _CollectionContent) -> CGSize? {
                let whole = size._estimate(in: room)
                let inner = CGRect(origin: origin, size: whole).inset(by: _insets)
                let gap = interItemSpacing?.spacing ?? 0
                let length = _isRow ? inner.width : inner.height
                var used = CGSize.zero
                var placed = 0
                while !subitems.isEmpty, placed < _count ?? .max {
                    let item = subitems[placed % subitems.count]
                    let itemSize = _size(of: item, within: length, gap: gap)
                    let offset = (_isRow ? used.width : used.height) + (placed > 0 ? gap : 0)
                    let estimate = itemSize._estimate(in: inner.size)
                    // Fractions are of the length with its gaps, so the gaps may overhang.
                    if _count == nil, placed >= subitems.count, offset - gap * Double(placed) + (_isRow ? estimate.width : estimate.height) > length + 0.5 { break }
                    let corner = CGPoint(x: inner.minX + (_isRow ? offset : 0), y: inner.minY + (_isRow ? 0 : offset))
                    guard let own = item._place(next, at: corner, in: inner.size, as: itemSize, for: content) else { break }
                    used = _isRow ? CGSize(width: offset + own.width, height: max(used.height, own.height)) : CGSize(width: max(used.width, own.width), height: offset + own.height)
                    placed += 1
                }
                guard placed > 0 else { return nil }
                return CGSize(
                    width: size.widthDimension._kind == .estimated ? used.width + whole.width - inner.width : whole.width,
                    height: size.heightDimension._kind == .estimated ? used.height + whole.height - inner.height : whole.height)
            }

            private func _size(of item: NSCollectionLayoutItem, within length: Double, gap: Double) -> NSCollectionLayoutSize {
                let size = item.layoutSize
                let along = _isRow ? size.widthDimension : size.heightDimension
                let isShare = subitems.count == 1 && along._kind == (_isRow ? .ofWidth : .ofHeight) && along.dimension > 0
                guard let count = _count ?? (isShare ? Int(1.001 / along.dimension) : nil), count > 0 else { return size }
                let share = _count == nil ? along.dimension : 1 / Double(count)
                let own = NSCollectionLayoutDimension.absolute((length - gap * Double(count - 1)) * share)
                return NSCollectionLayoutSize(widthDimension: _isRow ? own : size.widthDimension, heightDimension: _isRow ? size.heightDimension : own)
            }
        }

        class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
            enum Alignment { case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing }
            let elementKind: String
            let alignment: Alignment
            var pinToVisibleBounds: Bool = false
            var zIndex: Int = 0

            init(layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: Alignment, absoluteOffset: CGPoint = .zero) {
                self.elementKind = elementKind
                self.alignment = alignment
                super.init(layoutSize: layoutSize)
            }
        }
        """

    private static let layout = #"""
        struct UICollectionLayoutListConfiguration {
            enum Appearance { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
            enum EdgeMode { case none, supplementary, firstItemInSection }

            let appearance: Appearance
            var headerMode = EdgeMode.none
            var footerMode = EdgeMode.none
            var showsSeparators = true
            var backgroundColor: UIColor?
            var headerTopPadding: Double?
            var trailingSwipeActionsConfigurationProvider: Any?
            var leadingSwipeActionsConfigurationProvider: Any?
        }

        struct NSCollectionLayoutEnvironment {
            let effectiveContentSize: CGSize
            var container: Self { self }
            var contentSize: CGSize { effectiveContentSize }
            var traitCollection: UITraitCollection { .current }
        }

        class NSCollectionLayoutSection: NSObject {
            enum ScrollingBehavior { case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered }

            private let group: NSCollectionLayoutGroup
            private var _list: UICollectionLayoutListConfiguration?
            var contentInsets: NSDirectionalEdgeInsets = .zero
            var interGroupSpacing: Double = 0
            var orthogonalScrollingBehavior: ScrollingBehavior = .none
            var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
            var contentInsetsReference: Any?
            var decorationItems: Any?
            var visibleItemsInvalidationHandler: Any?
            var supplementariesFollowContentInsets: Bool = true

            init(group: NSCollectionLayoutGroup) { self.group = group }
            static func list(using list: UICollectionLayoutListConfiguration, layoutEnvironment: Any?) -> NSCollectionLayoutSection {
                let row = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
                let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: row, subitems: [NSCollectionLayoutItem(layoutSize: row)]))
                section._list = list
                let side = list.appearance == .insetGrouped ? UIView._systemMargin : 0
                let gap = section._isGrouped ? 17.5 : 0
                section.contentInsets = NSDirectionalEdgeInsets(top: list.headerMode == .supplementary ? 0 : gap, leading: side, bottom: gap, trailing: side)
                if list.headerMode == .supplementary {
                    section.boundarySupplementaryItems.append(.init(layoutSize: row, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top))
                }
                if list.footerMode == .supplementary {
                    section.boundarySupplementaryItems.append(.init(layoutSize: row, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom))
                }
                return section
            }
            private var _isGrouped: Bool { _list?.appearance == .grouped || _list?.appearance == .insetGrouped }

            func _place(_ index: Int, of content: _CollectionContent, from start: Double, isSideways: Bool) -> Double {
                let room = CGSize(width: content.room.width - contentInsets.leading - contentInsets.trailing, height: content.room.height)
                var end = start
                func addEdges(atTop: Bool) {
                    for edge in boundarySupplementaryItems where "\(edge.alignment)".hasPrefix("bottom") != atTop {
                        guard let view = content.supplementary(edge.elementKind, in: index) else { continue }
                        end += edge._place({ view }, at: CGPoint(x: contentInsets.leading, y: end), in: room, as: edge.layoutSize, for: content)?.height ?? 0
                    }
                }
                let count = content.collection.numberOfItems(inSection: index)
                var item = 0
                func next() -> UIView? {
                    guard item < count, !content.isFull(at: .zero) else { return nil }
                    let cell = content.cell(at: IndexPath(item: item, section: index))
                    item += 1
                    if _isGrouped, cell.backgroundColor == nil { cell.backgroundColor = .secondarySystemGroupedBackground }
                    return cell
                }
                if _isGrouped { content.collection.backgroundColor = _list?.backgroundColor ?? .systemGroupedBackground }

                addEdges(atTop: true)
                var corner = CGPoint(x: contentInsets.leading, y: end + contentInsets.top)
                while !content.isFull(at: corner), let size = group._place(next, at: corner, in: room, as: group.layoutSize, for: content) {
                    end = max(end, corner.y + size.height)
                    if isSideways || orthogonalScrollingBehavior != .none { corner.x += size.width + interGroupSpacing } else { corner.y = end + interGroupSpacing }
                    if _list?.showsSeparators == true, item < count {
                        let line = UIView()
                        line.backgroundColor = .separator
                        content.put(line, at: CGRect(x: corner.x + 16, y: end - 0.33, width: room.width - 16, height: 0.33))
                    }
                }
                end += contentInsets.bottom
                addEdges(atTop: false)
                return end
            }
        }

        class UICollectionViewCompositionalLayoutConfiguration: NSObject {
            var scrollDirection: UICollectionView.ScrollDirection = .vertical
            var interSectionSpacing: Double = 0
            var contentInsetsReference: Any?
        }

        class UICollectionViewCompositionalLayout: UICollectionViewLayout {
            typealias Configuration = UICollectionViewCompositionalLayoutConfiguration
            private let provider: (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?
            var configuration: Configuration

            init(sectionProvider: @escaping (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?, configuration: Configuration = Configuration()) {
                provider = sectionProvider
                self.configuration = configuration
            }
            convenience init(section: NSCollectionLayoutSection, configuration: Configuration = Configuration()) {
                self.init(sectionProvider: { _, _ in section }, configuration: configuration)
            }
            static func list(using list: UICollectionLayoutListConfiguration) -> UICollectionViewCompositionalLayout {
                UICollectionViewCompositionalLayout(section: .list(using: list, layoutEnvironment: nil))
            }

            override func _place(_ content: _CollectionContent) {
                var end = 0.0
                for index in 0..<content.collection.numberOfSections {
                    guard !content.isFull(at: CGPoint(x: 0, y: end)) else { return }
                    guard let section = provider(index, NSCollectionLayoutEnvironment(effectiveContentSize: content.room.size)) else { continue }
                    end = section._place(index, of: content, from: end, isSideways: configuration.scrollDirection == .horizontal) + configuration.interSectionSpacing
                }
            }
        }
        """#
}
