import StoryboxCatalog
import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// Tables and collections. A screen is 393 points wide, and its content starts 103 points down, below the bar.
@MainActor
struct UIKitListTests {
    private func table(rows: Int, cell: String = #"cell.textLabel?.text = "Row \(path.row)""#) throws -> Stage {
        try Stage.controller(
            #"title = "List"; tableView.register(UITableViewCell.self, forCellReuseIdentifier: "cell")"#,
            members: """
                var count = \(rows)
                override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { count }
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let cell = table.dequeueReusableCell(withIdentifier: "cell", for: path)
                    \(cell)
                    return cell
                }
                override func tableView(_ table: UITableView, didSelectRowAt path: IndexPath) { count -= 1; table.reloadData() }
                """, inheriting: "UITableViewController")
    }

    private func collection(layout: String) throws -> [String] {
        let stage = try Stage.controller(
            """
            title = "Grid"
            \(layout)
            let collection = UICollectionView(frame: view.bounds, collectionViewLayout: layout)
            view.addSubview(collection)
            let cell = UICollectionView.CellRegistration<UICollectionViewCell, Int> { cell, _, _ in cell.backgroundColor = .red }
            source = UICollectionViewDiffableDataSource(collectionView: collection) {
                $0.dequeueConfiguredReusableCell(using: cell, for: $1, item: $2)
            }
            var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
            snapshot.appendSections([0])
            snapshot.appendItems([1, 2, 3])
            source.apply(snapshot)
            """, members: "var source: UICollectionViewDiffableDataSource<Int, Int>!")
        return stage.views.filter { $0.kind == "UICollectionViewCell" }.map(\.frame.numbers) + stage.unknowns
    }

    @Test func aTableAsksForAScreenfulAndCountsTheRest() throws {
        let stage = try table(rows: 100_000)
        #expect(stage.words.count { $0.hasPrefix("Row ") } == 20 && stage.words.contains("99980 more rows"))
    }

    @Test func aSelectedRowReachesTheDelegate() throws {
        let stage = try table(rows: 2)
        try stage.tap("Row 0")
        #expect(stage.words == ["Row 0", "List"])
    }

    @Test func aRowWhoseCodeFailsLeavesTheOthers() throws {
        let stage = try table(rows: 3, cell: #"cell.textLabel?.text = ["a", "b"][path.row]"#)
        #expect(stage.words == ["a", "b", "Row from the app", "List"])
        #expect(stage.rendering.unknowns.map(\.reason) == ["it stopped here: Index out of range"])
    }

    @Test func aCellIsAsHighAsItsConstraintsSay() throws {
        let stage = try table(
            rows: 2,
            cell: """
                let box = UIView()
                box.translatesAutoresizingMaskIntoConstraints = false
                cell.contentView.addSubview(box)
                NSLayoutConstraint.activate(NSLayoutConstraint.constraints(withVisualFormat: "V:|-10-[box(60)]-10-|", metrics: nil, views: ["box": box]))
                """)
        #expect(
            stage.views.filter { $0.kind == "UITableViewCell" }.map(\.frame.numbers) == [
                "0 103 393 80", "0 183 393 80",
            ])
    }

    @Test func aContentConfigurationFillsAStandardCell() throws {
        let stage = try table(
            rows: 1,
            cell:
                #"var content = cell.defaultContentConfiguration(); content.text = "a"; content.secondaryText = "b"; cell.contentConfiguration = content"#
        )
        #expect(stage.words + stage.unknowns == ["a", "b", "List"])
    }

    @Test func anEmptyStateIsShown() throws {
        let stage = try Stage.controller(
            #"var empty = UIContentUnavailableConfiguration.empty(); empty.text = "None"; contentUnavailableConfiguration = empty"#
        )
        #expect(stage.words + stage.unknowns == ["None"])
    }

    @Test func aFlowLayoutSpreadsAFullLine() throws {
        let frames = try collection(
            layout: "let layout = UICollectionViewFlowLayout(); layout.itemSize = CGSize(width: 150, height: 50)")
        #expect(frames == ["0 103 150 50", "243 103 150 50", "0 163 150 50"])
    }

    @Test func aCompositionalLayoutSharesAGroupsWidth() throws {
        let frames = try collection(
            layout: """
                let item = NSCollectionLayoutItem(layoutSize: .init(widthDimension: .fractionalWidth(0.5), heightDimension: .fractionalHeight(1)))
                let group = NSCollectionLayoutGroup.horizontal(
                    layoutSize: .init(widthDimension: .absolute(300), heightDimension: .absolute(40)), subitems: [item])
                let layout = UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group))
                """)
        #expect(frames == ["0 103 150 40", "150 103 150 40", "0 143 150 40"])
    }
}
