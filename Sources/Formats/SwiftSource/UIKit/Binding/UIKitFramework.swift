import StoryboxEvaluator

/// Connects the properties of UIKit's classes to their objects, and tells what a class that is missing may be.
struct UIKitFramework: ClassFramework {
    /// By how a class's name ends. The longer endings come first.
    private static let superclasses: KeyValuePairs<String, String> = [
        "TableViewController": "UITableViewController", "CollectionViewController": "UICollectionViewController",
        "NavigationController": "UINavigationController", "ViewController": "UIViewController",
        "PickerController": "UIViewController", "CollectionViewCell": "UICollectionViewCell",
        "TableViewCell": "UITableViewCell", "TableView": "UITableView", "CollectionView": "UICollectionView",
        "ScrollView": "UIScrollView", "StackView": "UIStackView", "ImageView": "UIImageView", "TextView": "UITextView",
        "TextField": "UITextField", "Label": "UILabel", "Button": "UIButton", "Switch": "UISwitch",
        "Control": "UIControl", "View": "UIView", "Layer": "CALayer",
    ]

    func value(of property: SparseProperty) throws -> Value? {
        guard !property.name.hasPrefix("_") else { return nil }
        return try view(with: property)?.value(ofProperty: property.name, as: property.type, at: property.site)
    }

    func accepts(_ value: Value, for property: SparseProperty) throws -> Bool {
        guard !property.name.hasPrefix("_") else { return true }
        return try view(with: property)?.set(property.name, to: value, at: property.site) ?? true
    }

    private func view(with property: SparseProperty) throws -> BoundView? {
        try property.interpreter.service(UIKitWorld.self).view(.object(property.object), at: property.site)
    }

    func presumedSuperclass(ofClassNamed name: String) -> String? {
        // AppKit's and WatchKit's have such names too.
        guard !name.hasPrefix("NS"), !name.hasPrefix("WKInterface") else { return nil }
        return Self.superclasses.first { name.hasSuffix($0.key) }?.value
    }

    /// SwiftUI's views have such names as well, and those are structs.
    func expectsObjects(inFileImporting modules: [String], function: String?) -> Bool {
        function?.hasPrefix("makeUIView") == true || (modules.contains("UIKit") && !modules.contains("SwiftUI"))
    }
}

/// Whether a class that the project does not declare is one of UIKit's views or controllers, or is named like one.
package func isViewClass(named name: String) -> Bool {
    let others: Set<String> = [
        "UITableViewHeaderFooterView", "UICollectionViewListCell", "UIHostingController", "UITabBarController",
        "UISlider",
        "UIStepper", "UINavigationBar", "UIToolbar", "UITabBar", "UISearchBar", "UIDatePicker",
    ]
    let superclass = UIKitFramework().presumedSuperclass(ofClassNamed: name)
    return others.contains(name) || (superclass != nil && superclass != "CALayer")
}
