/// Diffable data sources. Applying a snapshot reloads the list.
enum UIKitDiffableSources: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        struct NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> {
            typealias Section = SectionIdentifierType
            typealias Item = ItemIdentifierType

            var sectionIdentifiers: [Section] = []
            // One list for each section.
            var _items: [[Item]] = []

            var itemIdentifiers: [Item] { _items.flatMap { $0 } }
            var numberOfSections: Int { sectionIdentifiers.count }
            var numberOfItems: Int { itemIdentifiers.count }
            func numberOfItems(inSection section: Section) -> Int { itemIdentifiers(inSection: section).count }
            func itemIdentifiers(inSection section: Section) -> [Item] {
                indexOfSection(section).map { _items[$0] } ?? []
            }
            func indexOfSection(_ section: Section) -> Int? {
                sectionIdentifiers.firstIndex { _isKnown($0 == section) && $0 == section }
            }
            func indexOfItem(_ item: Item) -> Int? { itemIdentifiers.firstIndex(of: item) }
            func sectionIdentifier(containingItem item: Item) -> Section? {
                _path(of: item).map { sectionIdentifiers[$0.section] }
            }
            func _path(of item: Item) -> IndexPath? {
                for (section, items) in _items.enumerated() {
                    if let row = items.firstIndex(where: { _isKnown($0 == item) && $0 == item }) {
                        return IndexPath(row: row, section: section)
                    }
                }
                return nil
            }

            mutating func appendSections(_ sections: [Section]) {
                for section in sections {
                    sectionIdentifiers.append(section)
                    _items.append([])
                }
            }
            mutating func appendItems(_ items: [Item], toSection section: Section? = nil) {
                guard !_items.isEmpty else { fatalError("the snapshot has no section to add items to") }
                let index = section.flatMap { indexOfSection($0) } ?? _items.count - 1
                for item in items { _items[index].append(item) }
            }
            mutating func insertItems(_ items: [Item], beforeItem other: Item) {
                if let path = _path(of: other) { _items[path.section].insert(contentsOf: items, at: path.row) }
            }
            mutating func insertItems(_ items: [Item], afterItem other: Item) {
                if let path = _path(of: other) { _items[path.section].insert(contentsOf: items, at: path.row + 1) }
            }
            mutating func deleteItems(_ items: [Item]) { _items = _items.map { $0.filter { !items.contains($0) } } }
            mutating func deleteSections(_ sections: [Section]) {
                for section in sections {
                    guard let index = indexOfSection(section) else { continue }
                    sectionIdentifiers.remove(at: index)
                    _items.remove(at: index)
                }
            }
            mutating func deleteAllItems() { self = Self() }
            mutating func reloadItems(_ items: [Item]) {}
            mutating func reconfigureItems(_ items: [Item]) {}
            mutating func reloadSections(_ sections: [Section]) {}
        }

        class _DiffableSource<Section, Item>: NSObject {
            var _list: UIScrollView?
            private var _snapshot: NSDiffableDataSourceSnapshot<Section, Item> = NSDiffableDataSourceSnapshot<
                Section, Item
            >()

            func snapshot() -> NSDiffableDataSourceSnapshot<Section, Item> { _snapshot }
            func apply(
                _ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, animatingDifferences: Bool = true,
                completion: (() -> Void)? = nil
            ) {
                if _isKnown(snapshot) { _snapshot = snapshot } else { _list?._note(snapshot) }
                _list?.reloadData()
                completion?()
            }
            func applySnapshotUsingReloadData(
                _ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, completion: (() -> Void)? = nil
            ) {
                apply(snapshot, completion: completion)
            }
            func itemIdentifier(for path: IndexPath) -> Item? {
                guard _snapshot._items.indices.contains(path.section),
                    _snapshot._items[path.section].indices.contains(path.row)
                else { return nil }
                return _snapshot._items[path.section][path.row]
            }
            func indexPath(for item: Item) -> IndexPath? { _snapshot._path(of: item) }
            func sectionIdentifier(for index: Int) -> Section? {
                _snapshot._items.indices.contains(index) ? _snapshot.sectionIdentifiers[index] : nil
            }
            func index(for section: Section) -> Int? { _snapshot.indexOfSection(section) }
            func numberOfSections(in list: UIScrollView) -> Int { _snapshot.numberOfSections }
            func _count(in section: Int) -> Int { _snapshot._items[section].count }
            func _item(at path: IndexPath) -> Item { _snapshot._items[path.section][path.row] }
        }

        class UITableViewDiffableDataSource<Section, Item>: _DiffableSource<Section, Item>, UITableViewDataSource {
            typealias CellProvider = (UITableView, IndexPath, Item) -> UITableViewCell?
            private let provider: CellProvider
            var defaultRowAnimation: UITableView.RowAnimation = .automatic

            init(
                tableView table: UITableView, cellProvider: @escaping (UITableView, IndexPath, Item) -> UITableViewCell?
            ) {
                provider = cellProvider
                _list = table
                table.dataSource = self
            }
            func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { _count(in: section) }
            func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell? {
                provider(table, path, _item(at: path))
            }
            func tableView(_ table: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
            func tableView(_ table: UITableView, titleForFooterInSection section: Int) -> String? { nil }
        }

        class UICollectionViewDiffableDataSource<Section, Item>: _DiffableSource<Section, Item>,
            UICollectionViewDataSource
        {
            typealias CellProvider = (UICollectionView, IndexPath, Item) -> UICollectionViewCell?
            private let provider: CellProvider
            var supplementaryViewProvider: ((UICollectionView, String, IndexPath) -> UICollectionReusableView?)?

            init(
                collectionView collection: UICollectionView,
                cellProvider: @escaping (UICollectionView, IndexPath, Item) -> UICollectionViewCell?
            ) {
                provider = cellProvider
                _list = collection
                collection.dataSource = self
            }
            func collectionView(_ collection: UICollectionView, numberOfItemsInSection section: Int) -> Int {
                _count(in: section)
            }
            func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell?
            {
                provider(collection, path, _item(at: path))
            }
            func collectionView(
                _ collection: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
            ) -> UICollectionReusableView? {
                supplementaryViewProvider?(collection, kind, path)
            }
        }
        """
}
