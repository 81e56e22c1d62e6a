/// The flow layout, and an app's own layout, which answers with attributes.
enum UIKitFlowLayouts: SourcePart {
    static var sources: [String] { [source] }

    private static let source = #"""
        class UICollectionViewLayoutAttributes: NSObject {
            var indexPath: IndexPath = IndexPath(item: 0, section: 0)
            var representedElementKind: String?
            var frame: CGRect = .zero
            var alpha: Double = 1
            var zIndex: Int = 0
            var isHidden: Bool = false
            var size: CGSize {
                get { frame.size }
                set { frame.size = newValue }
            }
            var center: CGPoint {
                get { CGPoint(x: frame.midX, y: frame.midY) }
                set { frame.origin = CGPoint(x: newValue.x - frame.width / 2, y: newValue.y - frame.height / 2) }
            }
            override init() {}
            convenience init(forCellWith path: IndexPath) {
                self.init()
                indexPath = path
            }
            convenience init(forSupplementaryViewOfKind kind: String, with path: IndexPath) {
                self.init(forCellWith: path)
                representedElementKind = kind
            }
        }

        class UICollectionViewLayout: NSObject {
            var collectionView: UICollectionView?

            override init() {}
            init?(coder: NSCoder) {}
            var collectionViewContentSize: CGSize { collectionView?.contentSize ?? .zero }
            func prepare() {}
            func invalidateLayout() { collectionView?.reloadData() }
            func register(_ source: Any?, forDecorationViewOfKind kind: String) {}
            func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? { nil }
            func layoutAttributesForItem(at path: IndexPath) -> UICollectionViewLayoutAttributes? { nil }

            func _attached(to collection: UICollectionView) -> UICollectionViewLayout {
                collectionView = collection
                collection.reloadData()
                return self
            }
            func _place(_ content: _CollectionContent) {
                for attributes in layoutAttributesForElements(in: UIScreen.main.bounds) ?? []
                where !content.isFull(at: attributes.frame.origin) {
                    let path = attributes.indexPath
                    let view =
                        attributes.representedElementKind.map { content.supplementary($0, in: path.section) }
                        ?? content.cell(at: path)
                    if let view { content.put(view, at: attributes.frame) }
                }
            }
        }

        class UICollectionViewFlowLayout: UICollectionViewLayout {
            static var automaticSize: CGSize {
                CGSize(width: Double.greatestFiniteMagnitude, height: .greatestFiniteMagnitude)
            }

            // A storyboard gives these to the collection.
            private func _saved(_ name: String) -> Any? { collectionView?._get("collectionViewLayout." + name) }
            lazy var scrollDirection: UICollectionView.ScrollDirection =
                _saved("scrollDirection") as? String == "horizontal" ? .horizontal : .vertical
            lazy var itemSize: CGSize = CGSize(width: _saved("itemWidth") ?? 50, height: _saved("itemHeight") ?? 50)
            lazy var minimumLineSpacing: Double = _saved("minimumLineSpacing") ?? 10
            lazy var minimumInteritemSpacing: Double = _saved("minimumInteritemSpacing") ?? 10
            lazy var sectionInset: UIEdgeInsets = _saved("sectionInset") ?? .zero
            var estimatedItemSize: CGSize = .zero
            var headerReferenceSize: CGSize = .zero
            var footerReferenceSize: CGSize = .zero
            var sectionHeadersPinToVisibleBounds: Bool = false
            var sectionFootersPinToVisibleBounds: Bool = false
            var sectionInsetReference: Any?

            private func _ask<Answer>(_ question: String, _ place: Any, or usual: Answer) -> Answer {
                let answer: Answer? = _send(
                    "collectionView(_:layout:\(question):)", to: collectionView?.delegate, collectionView, self, place)
                if !_isKnown(answer) { collectionView?._note(answer) }
                return _isKnown(answer) ? answer ?? usual : usual
            }

            // The work is done as if it scrolled downwards. These turn a size and a frame for one that scrolls sideways.
            private func _turned(_ size: CGSize) -> CGSize {
                scrollDirection == .vertical ? size : CGSize(width: size.height, height: size.width)
            }
            private func _turned(x: Double, y: Double, _ size: CGSize) -> CGRect {
                CGRect(
                    origin: scrollDirection == .vertical ? CGPoint(x: x, y: y) : CGPoint(x: y, y: x),
                    size: _turned(size))
            }

            override func _place(_ content: _CollectionContent) {
                let breadth = _turned(content.room.size).width
                var end = 0.0
                func addEdge(_ kind: String, of size: CGSize, in section: Int) {
                    let depth = _turned(size).height
                    guard depth > 0 else { return }
                    if let view = content.supplementary(kind, in: section) {
                        content.put(view, at: _turned(x: 0, y: end, CGSize(width: breadth, height: depth)))
                    }
                    end += depth
                }
                for section in 0..<content.collection.numberOfSections {
                    guard !content.isFull(at: _turned(x: 0, y: end, .zero).origin) else { return }
                    addEdge(
                        UICollectionView.elementKindSectionHeader,
                        of: _ask("referenceSizeForHeaderInSection", section, or: headerReferenceSize), in: section)
                    end = _placeItems(in: section, of: content, from: end)
                    addEdge(
                        UICollectionView.elementKindSectionFooter,
                        of: _ask("referenceSizeForFooterInSection", section, or: footerReferenceSize), in: section)
                }
            }

            private func _placeItems(in section: Int, of content: _CollectionContent, from start: Double) -> Double {
                var inset = _ask("insetForSectionAt", section, or: sectionInset)
                if scrollDirection == .horizontal {
                    inset = UIEdgeInsets(top: inset.left, left: inset.top, bottom: inset.right, right: inset.bottom)
                }
                let lineGap = _ask("minimumLineSpacingForSectionAt", section, or: minimumLineSpacing)
                let itemGap = _ask("minimumInteritemSpacingForSectionAt", section, or: minimumInteritemSpacing)
                let breadth = _turned(content.room.size).width - inset.left - inset.right
                var top = start + inset.top
                var line: [(view: UIView, size: CGSize)] = []
                var gap = itemGap

                // A full line is spread over the breadth, and the last keeps the gaps of the one before it.
                func finishLine(isLast: Bool) {
                    let spare = breadth - line.reduce(0.0) { $0 + $1.size.width }
                    if !isLast, line.count > 1 { gap = spare / Double(line.count - 1) }
                    let depth = line.map(\.size.height).max() ?? 0
                    var left =
                        inset.left
                        + (line.count == 1 && !isLast || line.count == 1 && spare < line[0].size.width
                            ? max(0, spare / 2) : 0)
                    for (view, size) in line {
                        content.put(view, at: _turned(x: left, y: top + (depth - size.height) / 2, size))
                        left += size.width + gap
                    }
                    top += depth + (isLast ? inset.bottom : lineGap)
                    line = []
                }
                let count = content.collection.numberOfItems(inSection: section)
                for item in 0..<count {
                    guard !content.isFull(at: _turned(x: 0, y: top, .zero).origin) else { break }
                    let path = IndexPath(item: item, section: section)
                    let view = content.cell(at: path)
                    var size = _ask("sizeForItemAt", path, or: itemSize)
                    if estimatedItemSize != .zero {
                        size = content.size(of: view, width: nil, height: nil, estimate: size)
                    }
                    size = _turned(size)
                    if !line.isEmpty, line.reduce(size.width, { $0 + $1.size.width + itemGap }) > breadth + 0.01 {
                        finishLine(isLast: false)
                    }
                    line.append((view, size))
                }
                guard count > 0 else { return start }
                finishLine(isLast: true)
                return top
            }
        }
        """#
}
