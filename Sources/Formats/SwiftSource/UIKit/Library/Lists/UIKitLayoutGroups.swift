/// The sizes, items and groups that a compositional layout is made of.
enum UIKitLayoutGroups: SourcePart {
    static var sources: [String] { [parts] }

    private static let parts = """
        struct NSCollectionLayoutDimension {
            enum Kind { case absolute, estimated, ofWidth, ofHeight }
            let _kind: Kind
            let dimension: Double

            static func absolute(_ length: Double) -> Self { Self(_kind: .absolute, dimension: length) }
            static func estimated(_ length: Double) -> Self { Self(_kind: .estimated, dimension: length) }
            static func fractionalWidth(_ share: Double) -> Self { Self(_kind: .ofWidth, dimension: share) }
            static func fractionalHeight(_ share: Double) -> Self { Self(_kind: .ofHeight, dimension: share) }
            func _length(in room: CGSize) -> Double {
                _kind == .ofWidth ? dimension * room.width : _kind == .ofHeight ? dimension * room.height : dimension
            }
        }

        struct NSCollectionLayoutSize {
            let widthDimension: NSCollectionLayoutDimension
            let heightDimension: NSCollectionLayoutDimension

            func _estimate(in room: CGSize) -> CGSize {
                CGSize(width: widthDimension._length(in: room), height: heightDimension._length(in: room))
            }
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
            func _place(
                _ next: () -> UIView?, at origin: CGPoint, in room: CGSize, as size: NSCollectionLayoutSize,
                for content: _CollectionContent
            ) -> CGSize? {
                guard let view = next() else { return nil }
                let own = size._size(of: view, in: room, for: content)
                content.put(view, at: CGRect(origin: origin, size: own).inset(by: _insets))
                return own
            }
            var _insets: UIEdgeInsets {
                UIEdgeInsets(
                    top: contentInsets.top, left: contentInsets.leading, bottom: contentInsets.bottom,
                    right: contentInsets.trailing)
            }
        }

        class NSCollectionLayoutGroup: NSCollectionLayoutItem {
            var subitems: [NSCollectionLayoutItem] = []
            var interItemSpacing: NSCollectionLayoutSpacing?
            private var _isRow: Bool = true
            // With a count, the items share its length equally. Without one, they repeat while they fit.
            private var _count: Int?

            private static func _made(
                _ size: NSCollectionLayoutSize, _ items: [NSCollectionLayoutItem], count: Int?, isRow: Bool
            ) -> NSCollectionLayoutGroup {
                let group = NSCollectionLayoutGroup(layoutSize: size)
                group.subitems = items
                group._count = count
                group._isRow = isRow
                return group
            }
            static func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
                -> NSCollectionLayoutGroup
            { _made(layoutSize, subitems, count: nil, isRow: true) }
            static func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
                -> NSCollectionLayoutGroup
            { _made(layoutSize, subitems, count: nil, isRow: false) }
            static func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
                -> NSCollectionLayoutGroup
            { _made(layoutSize, [subitem], count: count, isRow: true) }
            static func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
                -> NSCollectionLayoutGroup
            { _made(layoutSize, [subitem], count: count, isRow: false) }
            static func horizontal(
                layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int
            ) -> NSCollectionLayoutGroup { _made(layoutSize, [item], count: count, isRow: true) }
            static func vertical(
                layoutSize: NSCollectionLayoutSize, repeatingSubitem item: NSCollectionLayoutItem, count: Int
            ) -> NSCollectionLayoutGroup { _made(layoutSize, [item], count: count, isRow: false) }

            override func _place(
                _ next: () -> UIView?, at origin: CGPoint, in room: CGSize, as size: NSCollectionLayoutSize,
                for content: _CollectionContent
            ) -> CGSize? {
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
                    if _count == nil, placed >= subitems.count,
                        offset - gap * Double(placed) + (_isRow ? estimate.width : estimate.height) > length + 0.5
                    {
                        break
                    }
                    let corner = CGPoint(x: inner.minX + (_isRow ? offset : 0), y: inner.minY + (_isRow ? 0 : offset))
                    guard let own = item._place(next, at: corner, in: inner.size, as: itemSize, for: content) else {
                        break
                    }
                    used =
                        _isRow
                        ? CGSize(width: offset + own.width, height: max(used.height, own.height))
                        : CGSize(width: max(used.width, own.width), height: offset + own.height)
                    placed += 1
                }
                guard placed > 0 else { return nil }
                return CGSize(
                    width: size.widthDimension._kind == .estimated
                        ? used.width + whole.width - inner.width : whole.width,
                    height: size.heightDimension._kind == .estimated
                        ? used.height + whole.height - inner.height : whole.height)
            }

            private func _size(of item: NSCollectionLayoutItem, within length: Double, gap: Double)
                -> NSCollectionLayoutSize
            {
                let size = item.layoutSize
                let along = _isRow ? size.widthDimension : size.heightDimension
                let isShare =
                    subitems.count == 1 && along._kind == (_isRow ? .ofWidth : .ofHeight) && along.dimension > 0
                guard let count = _count ?? (isShare ? Int(1.001 / along.dimension) : nil), count > 0 else {
                    return size
                }
                let share = _count == nil ? along.dimension : 1 / Double(count)
                let own = NSCollectionLayoutDimension.absolute((length - gap * Double(count - 1)) * share)
                return NSCollectionLayoutSize(
                    widthDimension: _isRow ? own : size.widthDimension,
                    heightDimension: _isRow ? size.heightDimension : own)
            }
        }

        class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
            enum Alignment {
                case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
            }
            let elementKind: String
            let alignment: Alignment
            var pinToVisibleBounds: Bool = false
            var zIndex: Int = 0

            init(
                layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: Alignment,
                absoluteOffset: CGPoint = .zero
            ) {
                self.elementKind = elementKind
                self.alignment = alignment
                super.init(layoutSize: layoutSize)
            }
        }
        """
}
