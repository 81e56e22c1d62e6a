/// How a table asks its data source for a screenful.
enum UIKitTableRows: SourcePart {
    static var sources: [String] { [saved, rows] }

    private static let saved = """
        final class _SectionBreak: UIView {}

        class _SectionTitle: UIView {}
        final class _SectionHeader: _SectionTitle {}
        final class _SectionFooter: _SectionTitle {}

        // A section of a storyboard's static table.
        struct _SavedSection {
            var header: _SectionTitle?
            var rows: [UITableViewCell] = []
            var footer: _SectionTitle?

            static func all(in table: UITableView?) -> [_SavedSection] {
                guard let table, table._attribute("dataMode") == "static" else { return [] }
                var sections = [_SavedSection()]
                for item in table._savedRows {
                    switch item {
                    case is _SectionBreak: sections.append(_SavedSection())
                    case let title as _SectionHeader: sections[sections.count - 1].header = title
                    case let title as _SectionFooter: sections[sections.count - 1].footer = title
                    default: sections[sections.count - 1].rows.append(item)
                    }
                }
                return sections
            }
        }
        """

    private static let rows = #"""
        final class _TableRows {
            var items: [UIView] = []
            var cells: [(path: IndexPath, cell: UITableViewCell)] = []

            private let table: UITableView
            private let saved: [_SavedSection]
            private var height: Double = 0
            private var rowsLeftOut: Int = 0

            // Nil if there are no rows, so that the table goes on showing what its document has.
            init?(of table: UITableView) {
                self.table = table
                saved = _SavedSection.all(in: table)
                guard table.dataSource != nil else { return nil }
                guard _isKnown(table.dataSource) else {
                    table._note(table.dataSource)
                    return nil
                }
                let sections = count(atLeast: saved.count) { table.numberOfSections }
                // A static table is short, and any other may have thousands of sections.
                for section in 0..<min(sections, 200) { add(section: section) }
                guard !cells.isEmpty else { return nil }
                if rowsLeftOut > 0 { items.append(remainder()) }
            }

            // A guess must not take rows from a document.
            private func count(atLeast savedCount: Int, _ ask: () -> Int) -> Int {
                var count = savedCount
                _attempt("numberOfRows", of: table.dataSource) {
                    let answer = ask()
                    if _isKnown(answer) {
                        count = _isInDoubt() && savedCount > 0 ? savedCount : max(0, answer)
                    } else {
                        table._note(answer)
                        if savedCount == 0 { count = 3 }
                    }
                }
                return count
            }

            private func add(section: Int) {
                let own = saved.indices.contains(section) ? saved[section] : nil
                let rowCount = count(atLeast: own?.rows.count ?? 0) { table.numberOfRows(inSection: section) }
                var rows: [UIView] = []
                while rows.count < rowCount, height < UIScreen.main.height || own != nil {
                    let savedRow = own.flatMap { $0.rows.indices.contains(rows.count) ? $0.rows[rows.count] : nil }
                    rows.append(row(at: IndexPath(row: rows.count, section: section), saved: savedRow))
                }
                rowsLeftOut += rowCount - rows.count
                guard !rows.isEmpty else { return }
                if !items.isEmpty { items.append(_SectionBreak()) }
                let edges = [
                    edge("Header", of: section, saved: own?.header), edge("Footer", of: section, saved: own?.footer),
                ]
                items += edges.compactMap { $0 } + rows
            }

            private func row(at path: IndexPath, saved: UITableViewCell?) -> UIView {
                var made: UITableViewCell?
                _attempt("tableView(_:cellForRowAt:)", of: table.dataSource) {
                    made = _send("tableView(_:cellForRowAt:)", to: table.dataSource, table, path)
                }
                let cell = (_isKnown(made) ? made : nil) ?? saved ?? standIn("Row from the app")
                if !_isKnown(made) { cell._note(made) }
                _attempt("tableView(_:heightForRowAt:)", of: table.delegate) { size(cell, at: path) }
                height += max(cell._placedHeight ?? 0, 44)
                cells.append((path, cell))
                if table.allowsSelection, _overrides("tableView", in: table.delegate ?? self),
                    _responds(table.delegate, to: "tableView(_:didSelectRowAt:)")
                {
                    cell._takesTaps = true
                }
                cell._select = { [table] in
                    table.selectRow(at: path, animated: true, scrollPosition: .none)
                    _send("tableView(_:didSelectRowAt:)", to: table.delegate, table, path)
                }
                return cell
            }

            private func size(_ cell: UITableViewCell, at path: IndexPath) {
                let given: Double? = _send("tableView(_:heightForRowAt:)", to: table.delegate, table, path)
                guard _isKnown(given), !_isInDoubt() || !cell._isSaved else { return cell._note(given) }
                if let height = given.flatMap({ $0 >= 0 ? $0 : nil }) ?? cell._ownHeight(atWidth: table.bounds.width) {
                    cell._place(in: nil, height: height)
                    cell._set("hidden", height < 1 || cell.isHidden)
                }
            }

            private func edge(_ name: String, of section: Int, saved: _SectionTitle?) -> UIView? {
                var edge: UIView? = saved
                _attempt("tableView(_:viewFor\(name)InSection:)", of: table.delegate) {
                    let answer: Double? = _send(
                        "tableView(_:heightFor\(name)InSection:)", to: table.delegate, table, section)
                    let height = _isKnown(answer) ? answer.flatMap { $0 >= 0 ? $0 : nil } : nil
                    let view: UIView? = _send(
                        "tableView(_:viewFor\(name)InSection:)", to: table.delegate, table, section)
                    if _isKnown(view), let view {
                        view._place(
                            in: "section\(name)View", height: height ?? view._ownHeight(atWidth: table.bounds.width))
                        edge = view
                        return
                    }
                    let title: String? = _send(
                        "tableView(_:titleFor\(name)InSection:)", to: table.dataSource, table, section)
                    if saved != nil, !_isKnown(title) || _isInDoubt() || title == saved?._title { return }
                    edge = nil
                    guard !_isKnown(title) || title?.isEmpty == false, height ?? 1 >= 1 else { return }
                    edge = name == "Header" ? _SectionHeader() : _SectionFooter()
                    edge?._set("title", title)
                }
                return edge
            }

            private func standIn(_ text: String) -> UITableViewCell {
                let cell = UITableViewCell()
                cell.selectionStyle = .none
                cell._showPlaceholder(text, in: "textLabel.text")
                return cell
            }

            private func remainder() -> UIView { standIn(rowsLeftOut == 1 ? "1 more row" : "\(rowsLeftOut) more rows") }

            // The cells are in the table by now.
            func finish() {
                for (path, cell) in cells {
                    _attempt("tableView(_:willDisplay:forRowAt:)", of: table.delegate) {
                        table._didAdd(cell)
                        if path == table.indexPathForSelectedRow { cell.setSelected(true, animated: false) }
                        _send("tableView(_:willDisplay:forRowAt:)", to: table.delegate, table, cell, path)
                    }
                }
            }
        }
        """#
}
