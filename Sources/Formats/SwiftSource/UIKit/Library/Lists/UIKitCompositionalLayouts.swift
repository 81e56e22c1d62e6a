/// Compositional layouts, their sections, and the lists that are made with them.
enum UIKitCompositionalLayouts: SourcePart {
    static var sources: [String] { [layout] }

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
            enum ScrollingBehavior {
                case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
            }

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
            static func list(using list: UICollectionLayoutListConfiguration, layoutEnvironment: Any?)
                -> NSCollectionLayoutSection
            {
                let row = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
                let section = NSCollectionLayoutSection(
                    group: .horizontal(layoutSize: row, subitems: [NSCollectionLayoutItem(layoutSize: row)]))
                section._list = list
                let side = list.appearance == .insetGrouped ? UIView._systemMargin : 0
                let gap = section._isGrouped ? 17.5 : 0
                section.contentInsets = NSDirectionalEdgeInsets(
                    top: list.headerMode == .supplementary ? 0 : gap, leading: side, bottom: gap, trailing: side)
                if list.headerMode == .supplementary {
                    section.boundarySupplementaryItems.append(
                        .init(layoutSize: row, elementKind: UICollectionView.elementKindSectionHeader, alignment: .top))
                }
                if list.footerMode == .supplementary {
                    section.boundarySupplementaryItems.append(
                        .init(
                            layoutSize: row, elementKind: UICollectionView.elementKindSectionFooter, alignment: .bottom)
                    )
                }
                return section
            }
            private var _isGrouped: Bool { _list?.appearance == .grouped || _list?.appearance == .insetGrouped }

            func _place(_ index: Int, of content: _CollectionContent, from start: Double, isSideways: Bool) -> Double {
                let room = CGSize(
                    width: content.room.width - contentInsets.leading - contentInsets.trailing,
                    height: content.room.height)
                var end = start
                func addEdges(atTop: Bool) {
                    for edge in boundarySupplementaryItems where "\(edge.alignment)".hasPrefix("bottom") != atTop {
                        guard let view = content.supplementary(edge.elementKind, in: index) else { continue }
                        end +=
                            edge._place(
                                { view }, at: CGPoint(x: contentInsets.leading, y: end), in: room, as: edge.layoutSize,
                                for: content)?.height ?? 0
                    }
                }
                let count = content.collection.numberOfItems(inSection: index)
                var item = 0
                func next() -> UIView? {
                    guard item < count, !content.isFull(at: .zero) else { return nil }
                    let cell = content.cell(at: IndexPath(item: item, section: index))
                    item += 1
                    if _isGrouped, cell.backgroundColor == nil {
                        cell.backgroundColor = .secondarySystemGroupedBackground
                    }
                    return cell
                }
                if _isGrouped {
                    content.collection.backgroundColor = _list?.backgroundColor ?? .systemGroupedBackground
                }

                addEdges(atTop: true)
                var corner = CGPoint(x: contentInsets.leading, y: end + contentInsets.top)
                while !content.isFull(at: corner),
                    let size = group._place(next, at: corner, in: room, as: group.layoutSize, for: content)
                {
                    end = max(end, corner.y + size.height)
                    if isSideways || orthogonalScrollingBehavior != .none {
                        corner.x += size.width + interGroupSpacing
                    } else {
                        corner.y = end + interGroupSpacing
                    }
                    if _list?.showsSeparators == true, item < count {
                        let line = UIView()
                        line.backgroundColor = .separator
                        content.put(
                            line, at: CGRect(x: corner.x + 16, y: end - 0.33, width: room.width - 16, height: 0.33))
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

            init(
                sectionProvider: @escaping (Int, NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?,
                configuration: Configuration = Configuration()
            ) {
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
                    guard
                        let section = provider(
                            index, NSCollectionLayoutEnvironment(effectiveContentSize: content.room.size))
                    else { continue }
                    end =
                        section._place(
                            index, of: content, from: end, isSideways: configuration.scrollDirection == .horizontal)
                        + configuration.interSectionSpacing
                }
            }
        }
        """#
}
