/// `UICollectionView`. Its layout gives each cell a frame.
enum UIKitCollections: SourcePart {
    static var sources: [String] { [view, content] }

    private static let view = #"""
        protocol UICollectionViewDataSource: NSObjectProtocol {}
        protocol UICollectionViewDelegate: UIScrollViewDelegate {}
        protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {}

        class UICollectionView: UIScrollView {
            enum ScrollDirection: Int { case vertical, horizontal }
            static let elementKindSectionHeader = "UICollectionElementKindSectionHeader"
            static let elementKindSectionFooter = "UICollectionElementKindSectionFooter"

            struct CellRegistration<Cell, Item> {
                let _make: (IndexPath, Item) -> Cell
                init(cellNib nib: UINib? = nil, handler: @escaping (Cell, IndexPath, Item) -> Void) {
                    _make = { path, item in
                        let cell: Cell = nib?.instantiate(withOwner: nil).first ?? Cell(frame: .zero)
                        handler(cell, path, item)
                        return cell
                    }
                }
            }
            struct SupplementaryRegistration<Supplementary> {
                let _make: (IndexPath) -> Supplementary
                init(elementKind kind: String, handler: @escaping (Supplementary, String, IndexPath) -> Void) {
                    _make = { path in
                        let view = Supplementary(frame: .zero)
                        handler(view, kind, path)
                        return view
                    }
                }
            }

            init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
                super.init(frame: frame)
                backgroundColor = .systemBackground
                _adopt(layout: layout)
            }
            lazy var collectionViewLayout: UICollectionViewLayout = UICollectionViewFlowLayout()._attached(to: self) {
                didSet { _ = collectionViewLayout._attached(to: self) }
            }
            func _adopt(layout: UICollectionViewLayout) {
                if _isKnown(layout) { collectionViewLayout = layout } else { _note(layout) }
            }
            func setCollectionViewLayout(
                _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
            ) { _adopt(layout: layout) }
            var dataSource: (any UICollectionViewDataSource)? { didSet { reloadData() } }
            var backgroundView: UIView?

            private lazy var _savedItems: [UIView] = _items
            private var _loaded: _CollectionContent?
            private var _needsReload: Bool = true
            private var _loadedFor: CGRect = .zero
            func reloadData() {
                _needsReload = true
                setNeedsLayout()
            }
            override func layoutSubviews() {
                let room = bounds.inset(by: adjustedContentInset)
                guard _needsReload || room != _loadedFor else { return }
                _needsReload = false
                _loadedFor = room
                let saved = _savedItems
                for view in _loaded?.views ?? [] { view._remove() }
                let content = _CollectionContent(of: self, in: room)
                _loaded = content
                content.load()
                _items = content.views.isEmpty ? saved : []
            }
            override var contentSize: CGSize {
                get { _loaded?.size ?? .zero }
                set {}
            }

            private let _registry: _CellRegistry = _CellRegistry()
            func register(_ source: Any?, forCellWithReuseIdentifier identifier: String) {
                _registry.register(source, as: identifier)
            }
            func register(
                _ source: Any?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
            ) {
                _registry.register(source, as: identifier)
            }
            func dequeueReusableCell(withReuseIdentifier identifier: String, for path: IndexPath)
                -> UICollectionViewCell
            {
                guard let cell = _registry.make(identifier, in: self, byClass: { $0.init(frame: .zero) }) else {
                    fatalError("no cell is registered as '\(identifier)'")
                }
                return cell
            }
            func dequeueReusableSupplementaryView(
                ofKind kind: String, withReuseIdentifier identifier: String, for path: IndexPath
            ) -> UICollectionReusableView {
                dequeueReusableCell(withReuseIdentifier: identifier, for: path)
            }
            func dequeueConfiguredReusableCell(using registration: Any, for path: IndexPath, item: Any?)
                -> UICollectionViewCell
            { registration._make(path, item) }
            func dequeueConfiguredReusableSupplementary(using registration: Any, for path: IndexPath)
                -> UICollectionReusableView
            { registration._make(path) }

            var numberOfSections: Int {
                _count(_send("numberOfSections(in:)", to: dataSource, self) ?? 1, ifUnknown: 1)
            }
            func numberOfItems(inSection section: Int) -> Int {
                _count(
                    _send("collectionView(_:numberOfItemsInSection:)", to: dataSource, self, section) ?? 0, ifUnknown: 3
                )
            }
            private func _count(_ answer: Int, ifUnknown guess: Int) -> Int {
                if !_isKnown(answer) { _note(answer) }
                return _isKnown(answer) ? max(0, answer) : guess
            }
            var visibleCells: [UICollectionViewCell] { _loaded?.cells.map(\.cell) ?? [] }
            var indexPathsForVisibleItems: [IndexPath] { _loaded?.cells.map(\.path) ?? [] }
            func cellForItem(at path: IndexPath) -> UICollectionViewCell? {
                _loaded?.cells.first { $0.path == path }?.cell
            }
            func indexPath(for cell: UICollectionViewCell) -> IndexPath? {
                _loaded?.cells.first { $0.cell === cell }?.path
            }

            var indexPathsForSelectedItems: [IndexPath]? = []
            func selectItem(at path: IndexPath?, animated: Bool, scrollPosition: @autoclosure () -> Any) {
                if !allowsMultipleSelection {
                    for old in indexPathsForSelectedItems ?? [] { deselectItem(at: old, animated: animated) }
                }
                guard let path else { return }
                indexPathsForSelectedItems?.append(path)
                cellForItem(at: path)?.isSelected = true
            }
            func deselectItem(at path: IndexPath, animated: Bool) {
                indexPathsForSelectedItems?.removeAll { $0 == path }
                cellForItem(at: path)?.isSelected = false
            }

            // Each change asks the data source for everything again.
            func reloadItems(at paths: [IndexPath]) { reloadData() }
            func reconfigureItems(at paths: [IndexPath]) { reloadData() }
            func insertItems(at paths: [IndexPath]) { reloadData() }
            func deleteItems(at paths: [IndexPath]) { reloadData() }
            func moveItem(at path: IndexPath, to other: IndexPath) { reloadData() }
            func reloadSections(_ sections: IndexSet) { reloadData() }
            func insertSections(_ sections: IndexSet) { reloadData() }
            func deleteSections(_ sections: IndexSet) { reloadData() }
            func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
                updates?()
                completion?(true)
            }
            func scrollToItem(at path: IndexPath, at position: @autoclosure () -> Any, animated: Bool) {}

            var allowsSelection: Bool = true
            var allowsMultipleSelection: Bool = false
            var isPrefetchingEnabled: Bool = true
            var isEditing: Bool = false
            var dragInteractionEnabled: Bool = false
            var prefetchDataSource: Any?
            var dragDelegate: Any?
            var dropDelegate: Any?
        }

        class UICollectionViewController: UIViewController, UICollectionViewDataSource, UICollectionViewDelegate {
            private var _layout: UICollectionViewLayout?

            init(collectionViewLayout layout: UICollectionViewLayout) {
                super.init(nibName: nil, bundle: nil)
                _layout = layout
            }
            var clearsSelectionOnViewWillAppear: Bool = true
            var collectionViewLayout: UICollectionViewLayout { collectionView.collectionViewLayout }
            var collectionView: UICollectionView! {
                get { view as? UICollectionView }
                set { view = newValue }
            }
            override func _makeView() -> UIView {
                UICollectionView(frame: .zero, collectionViewLayout: _layout ?? UICollectionViewFlowLayout())
            }
            override func _didSetView() {
                guard let collection = viewIfLoaded as? UICollectionView, collection.dataSource == nil else { return }
                collection.dataSource = self
                collection.delegate = collection.delegate ?? self
            }
        }
        """#

    private static let content = """
        // The views that one loading of a collection has made. Frames start from the leading corner of its room.
        final class _CollectionContent {
            let collection: UICollectionView
            let room: CGRect
            var views: [UIView] = []
            var cells: [(path: IndexPath, cell: UICollectionViewCell)] = []
            var size: CGSize = .zero

            init(of collection: UICollectionView, in room: CGRect) {
                self.collection = collection
                self.room = room
            }

            func load() {
                guard collection.dataSource != nil else { return }
                guard _isKnown(collection.dataSource) else { return collection._note(collection.dataSource) }
                let layout = collection.collectionViewLayout
                _attempt("prepare", of: layout) {
                    layout.prepare()
                    layout._place(self)
                }
            }

            // Whether a frame that starts here would lie beyond a screenful.
            func isFull(at point: CGPoint) -> Bool {
                let mostCells = 120
                return cells.count >= mostCells || point.y > max(room.height, UIScreen.main.height)
                    || point.x > max(room.width, UIScreen.main.width)
            }

            func cell(at path: IndexPath) -> UIView {
                var made: UICollectionViewCell?
                _attempt("collectionView(_:cellForItemAt:)", of: collection.dataSource) {
                    made = _send("collectionView(_:cellForItemAt:)", to: collection.dataSource, collection, path)
                }
                guard _isKnown(made), let cell = made else {
                    let box = UIView()
                    box._standIn(for: "Item", because: "the app's code for this cell did not give one")
                    return box
                }
                cells.append((path, cell))
                cell._takesTaps = _responds(collection.delegate, to: "collectionView(_:didSelectItemAt:)")
                cell._select = { [collection] in
                    collection.selectItem(at: path, animated: true, scrollPosition: 0)
                    _send("collectionView(_:didSelectItemAt:)", to: collection.delegate, collection, path)
                }
                _attempt("collectionView(_:willDisplay:forItemAt:)", of: collection.delegate) {
                    if collection.indexPathsForSelectedItems?.contains(path) == true { cell.isSelected = true }
                    _send("collectionView(_:willDisplay:forItemAt:)", to: collection.delegate, collection, cell, path)
                }
                return cell
            }

            func supplementary(_ kind: String, in section: Int) -> UIView? {
                var made: UIView?
                _attempt("collectionView(_:viewForSupplementaryElementOfKind:at:)", of: collection.dataSource) {
                    let path = IndexPath(item: 0, section: section)
                    made = _send(
                        "collectionView(_:viewForSupplementaryElementOfKind:at:)", to: collection.dataSource,
                        collection, kind, path)
                }
                return _isKnown(made) ? made : nil
            }

            // A length that is nil is the view's own, or else the estimate.
            func size(of view: UIView, width: Double?, height: Double?, estimate: CGSize) -> CGSize {
                if let width, let height { return CGSize(width: width, height: height) }
                let own = view._fittingSize(width: width ?? room.width, height: height, isLimit: width == nil)
                return CGSize(
                    width: own.width > 0 ? own.width : estimate.width,
                    height: own.height > 0 ? own.height : estimate.height)
            }

            func put(_ view: UIView, at frame: CGRect) {
                size = CGSize(width: max(size.width, frame.maxX), height: max(size.height, frame.maxY))
                var placed = frame.offsetBy(dx: room.minX, dy: room.minY)
                if collection.effectiveUserInterfaceLayoutDirection == .rightToLeft {
                    placed.origin.x = collection.bounds.width - placed.maxX
                }
                views.append(view)
                view._isPlacedByFrame = true
                view._autoresizingMask = 0
                _attempt("addSubview", of: collection) {
                    view._frame = placed
                    collection.addSubview(view)
                }
            }
        }
        """
}
