/// `UITableView`, and what it shares with a collection.
enum UIKitTables: SourcePart {
    static var sources: [String] { [registry, table, controller] }

    private static let registry = #"""
        // The classes, nibs and prototypes that a list makes its cells from. No cell is ever used twice.
        final class _CellRegistry {
            private var sources: [String: Any] = [:]

            func register(_ source: Any?, as identifier: String) {
                if _isKnown(identifier) { sources[identifier] = source }
            }
            func make(_ identifier: String, in list: UIView, byClass make: (AnyClass) -> UIView) -> UIView? {
                guard _isKnown(identifier) else { return identifier }
                guard let source = sources[identifier] else { return list._prototype?(identifier) }
                guard _isKnown(source) else { return source }
                guard let nib = source as? UINib else { return make(source) }
                return nib.instantiate(withOwner: nil).first
            }
        }

        extension UIView {
            // Set by a storyboard, for a list that has prototypes.
            var _prototype: ((String) -> UIView?)?
        }
        """#

    private static let table = #"""
        protocol UITableViewDataSource: NSObjectProtocol {}
        protocol UITableViewDelegate: UIScrollViewDelegate {}
        protocol UITableViewDataSourcePrefetching: NSObjectProtocol {}

        class UITableView: UIScrollView {
            enum Style: Int { case plain, grouped, insetGrouped }
            enum RowAnimation: Int { case fade, right, left, top, bottom, none, middle, automatic = 100 }
            enum ScrollPosition: Int { case none, top, middle, bottom }
            static var automaticDimension: Double { -1 }

            init(frame: CGRect, style: Style) {
                super.init(frame: frame)
                self.style = style
            }
            convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

            var style: Style = .plain
            var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
            var separatorColor: UIColor?
            var rowHeight: Double = -1
            var cellLayoutMarginsFollowReadableWidth: Bool = false
            var sectionHeaderHeight: Double = -1
            var sectionFooterHeight: Double = -1
            var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }

            private lazy var _savedItems: [UIView] = _items
            lazy var _savedRows: [UIView] = _savedItems.filter { $0._slot == nil }
            lazy var tableHeaderView: UIView? = _savedItems.first { $0._slot == "tableHeaderView" } {
                didSet { _showEdge(tableHeaderView, in: "tableHeaderView") }
            }
            lazy var tableFooterView: UIView? = _savedItems.first { $0._slot == "tableFooterView" } {
                didSet { _showEdge(tableFooterView, in: "tableFooterView") }
            }
            var backgroundView: UIView? {
                didSet {
                    backgroundView?._place(in: "backgroundView")
                    _showItems()
                }
            }
            private func _showEdge(_ view: UIView?, in slot: String) {
                // A view with neither a height nor content is how an app asks for no gap.
                view?._place(
                    in: slot,
                    height: view.flatMap { $0.frame.height > 0 && $0._isPlacedByFrame ? $0.frame.height : nil })
                _showItems()
            }

            private var _rows: _TableRows?
            private var _needsReload: Bool = true
            private var _loadedWidth: Double = 0
            private func _showItems() {
                let edges = [tableHeaderView, tableFooterView, backgroundView].compactMap { $0 }.filter { _isKnown($0) }
                _items = edges + (_rows?.items ?? _savedRows)
            }
            func reloadData() {
                _needsReload = true
                setNeedsLayout()
            }
            override func layoutSubviews() {
                super.layoutSubviews()
                guard _needsReload || bounds.width != _loadedWidth else { return }
                _needsReload = false
                _loadedWidth = bounds.width
                _rows = _TableRows(of: self)
                _showItems()
                _rows?.finish()
            }

            let _registry: _CellRegistry = _CellRegistry()
            func register(_ source: Any?, forCellReuseIdentifier identifier: String) {
                _registry.register(source, as: identifier)
            }
            func register(_ source: Any?, forHeaderFooterViewReuseIdentifier identifier: String) {
                _registry.register(source, as: "\n" + identifier)
            }
            func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
                let cell = _registry.make(identifier, in: self) {
                    $0.init(style: .default, reuseIdentifier: identifier)
                }
                cell?.frame.size.width = bounds.width
                return cell
            }
            func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
                guard let cell = dequeueReusableCell(withIdentifier: identifier) else {
                    fatalError("no cell is registered as '\(identifier)'")
                }
                return cell
            }
            func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
                _registry.make("\n" + identifier, in: self) { $0.init(reuseIdentifier: identifier) }
            }

            var numberOfSections: Int { _send("numberOfSections(in:)", to: dataSource, self) ?? 1 }
            func numberOfRows(inSection section: Int) -> Int {
                _send("tableView(_:numberOfRowsInSection:)", to: dataSource, self, section) ?? 0
            }
            var visibleCells: [UITableViewCell] { _rows?.cells.map(\.cell) ?? [] }
            var indexPathsForVisibleRows: [IndexPath]? { _rows?.cells.map(\.path) }
            func cellForRow(at path: IndexPath) -> UITableViewCell? { _rows?.cells.first { $0.path == path }?.cell }
            func indexPath(for cell: UITableViewCell) -> IndexPath? { _rows?.cells.first { $0.cell === cell }?.path }

            var indexPathForSelectedRow: IndexPath?
            var indexPathsForSelectedRows: [IndexPath]? { indexPathForSelectedRow.map { [$0] } }
            func selectRow(at path: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
                if let old = indexPathForSelectedRow { deselectRow(at: old, animated: animated) }
                indexPathForSelectedRow = path
                path.flatMap(cellForRow)?.setSelected(true, animated: animated)
            }
            func deselectRow(at path: IndexPath, animated: Bool) {
                if indexPathForSelectedRow == path { indexPathForSelectedRow = nil }
                cellForRow(at: path)?.setSelected(false, animated: animated)
            }

            // Each change asks the data source for everything again.
            func reloadRows(at paths: [IndexPath], with animation: RowAnimation) { reloadData() }
            func reconfigureRows(at paths: [IndexPath]) { reloadData() }
            func insertRows(at paths: [IndexPath], with animation: RowAnimation) { reloadData() }
            func deleteRows(at paths: [IndexPath], with animation: RowAnimation) { reloadData() }
            func moveRow(at path: IndexPath, to other: IndexPath) { reloadData() }
            func reloadSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }
            func insertSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }
            func deleteSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }
            func beginUpdates() {}
            func endUpdates() {}
            func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
                updates?()
                completion?(true)
            }
            func scrollToRow(at path: IndexPath, at position: ScrollPosition, animated: Bool) {}

            var estimatedRowHeight: Double = -1
            var estimatedSectionHeaderHeight: Double = -1
            var estimatedSectionFooterHeight: Double = -1
            var sectionHeaderTopPadding: Double = -1
            var separatorInset: UIEdgeInsets = UIEdgeInsets(left: 16)
            var separatorInsetReference: Any?
            var sectionIndexColor: UIColor?
            var sectionIndexBackgroundColor: UIColor?
            var allowsSelection: Bool = true
            var allowsMultipleSelection: Bool = false
            var allowsSelectionDuringEditing: Bool = false
            var allowsMultipleSelectionDuringEditing: Bool = false
            var insetsContentViewsToSafeArea: Bool = true
            var dragInteractionEnabled: Bool = false
            var prefetchDataSource: Any?
            var dragDelegate: Any?
            var dropDelegate: Any?
            var isEditing: Bool = false { didSet { _reportUndrawn("isEditing", if: isEditing) } }
            func setEditing(_ isEditing: Bool, animated: Bool) { self.isEditing = isEditing }
        }

        extension UITableViewCell { enum SeparatorStyle: Int { case none, singleLine } }
        """#

    private static let controller = """
        class UITableViewController: UIViewController, UITableViewDataSource, UITableViewDelegate {
            private var _style: UITableView.Style = .plain

            init(style: UITableView.Style) {
                super.init(nibName: nil, bundle: nil)
                _style = style
            }
            var clearsSelectionOnViewWillAppear: Bool = true
            var refreshControl: UIRefreshControl?
            var tableView: UITableView! {
                get { view as? UITableView }
                set { view = newValue }
            }
            override func _makeView() -> UIView { UITableView(frame: .zero, style: _style) }
            override func _didSetView() {
                guard let table = viewIfLoaded as? UITableView, table.dataSource == nil else { return }
                table.dataSource = self
                table.delegate = table.delegate ?? self
            }
            override func viewWillAppear(_ animated: Bool) {
                if clearsSelectionOnViewWillAppear {
                    tableView?.selectRow(at: nil, animated: false, scrollPosition: .none)
                }
            }

            // These answer for a storyboard's static cells.
            private lazy var _sections: [_SavedSection] = _SavedSection.all(in: tableView)
            private func _section(_ index: Int) -> _SavedSection? {
                _sections.indices.contains(index) ? _sections[index] : nil
            }
            func numberOfSections(in table: UITableView) -> Int { max(1, _sections.count) }
            func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int {
                _section(section)?.rows.count ?? 0
            }
            func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                _sections[path.section].rows[path.row]
            }
            func tableView(_ table: UITableView, titleForHeaderInSection section: Int) -> String? {
                _section(section)?.header?._title
            }
            func tableView(_ table: UITableView, titleForFooterInSection section: Int) -> String? {
                _section(section)?.footer?._title
            }
            func tableView(_ table: UITableView, viewForHeaderInSection section: Int) -> UIView? { nil }
            func tableView(_ table: UITableView, viewForFooterInSection section: Int) -> UIView? { nil }
            func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> Double {
                UITableView.automaticDimension
            }
            func tableView(_ table: UITableView, heightForHeaderInSection section: Int) -> Double {
                UITableView.automaticDimension
            }
            func tableView(_ table: UITableView, heightForFooterInSection section: Int) -> Double {
                UITableView.automaticDimension
            }
            func tableView(_ table: UITableView, willDisplay cell: UITableViewCell, forRowAt path: IndexPath) {}
            func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) {}
        }
        """
}
