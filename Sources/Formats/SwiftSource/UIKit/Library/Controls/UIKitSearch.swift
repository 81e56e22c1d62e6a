/// Search bars and their controllers.
enum UIKitSearch: SourcePart {
    static var sources: [String] { [search] }

    private static let search = """
        protocol UISearchBarDelegate: NSObjectProtocol {}
        protocol UISearchResultsUpdating: NSObjectProtocol {}
        protocol UISearchControllerDelegate: NSObjectProtocol {}
        typealias UISearchTextField = UITextField

        class UISearchBar: _Bar {
            enum Style: Int { case `default`, prominent, minimal }

            var text: String?
            var placeholder: String?
            var prompt: String?
            var backgroundImage: UIImage?
            var showsCancelButton: Bool = false
            var searchBarStyle: Style = .default
            var delegate: (any UISearchBarDelegate)?
            var scopeButtonTitles: [String]?
            var selectedScopeButtonIndex: Int = 0
            var showsScopeBar: Bool = false
            let searchTextField: UITextField = UITextField()
            func setShowsCancelButton(_ shows: Bool, animated: Bool) { showsCancelButton = shows }
        }

        class UISearchController: UIViewController {
            init(searchResultsController: UIViewController? = nil) {
                super.init(nibName: nil, bundle: nil)
                self.searchResultsController = searchResultsController
            }
            lazy var searchBar: UISearchBar = {
                let bar = UISearchBar()
                bar.placeholder = "Search"
                return bar
            }()
            var searchResultsController: UIViewController?
            var searchResultsUpdater: (any UISearchResultsUpdating)?
            var delegate: (any UISearchControllerDelegate)?
            var isActive: Bool = false
            var obscuresBackgroundDuringPresentation: Bool = true
            var dimsBackgroundDuringPresentation: Bool = true
            var hidesNavigationBarDuringPresentation: Bool = true
            var automaticallyShowsCancelButton: Bool = true
            var automaticallyShowsScopeBar: Bool = true
            var showsSearchResultsController: Bool = false
        }
        """
}
