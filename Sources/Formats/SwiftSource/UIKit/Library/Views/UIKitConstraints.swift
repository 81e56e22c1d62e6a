/// `NSLayoutConstraint` and layout guides.
enum UIKitConstraints: SourcePart {
    static var sources: [String] { [constraint, guides] }

    private static let constraint = #"""
        class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {}
        class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {}
        class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {}

        class NSLayoutConstraint: NSObject {
            enum Axis: Int { case horizontal, vertical }
            enum Relation: Int { case lessThanOrEqual = -1, equal, greaterThanOrEqual }
            enum Attribute: Int, CaseIterable {
                case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
                case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin,
                    trailingMargin
                case centerXWithinMargins, centerYWithinMargins
            }
            struct FormatOptions: OptionSet, Hashable {
                let rawValue: Int
                static func _aligning(_ attribute: Attribute) -> Self { Self(rawValue: 1 << attribute.rawValue) }
                static let alignAllLeft = _aligning(.left), alignAllRight = _aligning(.right),
                    alignAllTop = _aligning(.top)
                static let alignAllBottom = _aligning(.bottom), alignAllLeading = _aligning(.leading),
                    alignAllTrailing = _aligning(.trailing)
                static let alignAllCenterX = _aligning(.centerX), alignAllCenterY = _aligning(.centerY)
                static let alignAllLastBaseline = _aligning(.lastBaseline),
                    alignAllFirstBaseline = _aligning(.firstBaseline)
                static let directionLeadingToTrailing = Self(rawValue: 0),
                    directionLeftToRight = Self(rawValue: 1 << 24)
            }

            override init() {}
            convenience init(
                item: Any, attribute: Attribute, relatedBy relation: Relation, toItem other: Any?,
                attribute otherAttribute: Attribute,
                multiplier: Double, constant: Double
            ) {
                self.init()
                _relate(item, attribute, relation, other, otherAttribute, multiplier, constant)
            }
            static func constraints(
                withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?,
                views: [String: Any]
            ) -> [NSLayoutConstraint] {
                let lines = Attribute.allCases.filter { options.contains(._aligning($0)) }.map { "\($0)" }
                return _constraints(format, views: views, metrics: metrics ?? [:], lines: lines)
            }

            var identifier: String?
            var shouldBeArchived: Bool = false
            var priority: UILayoutPriority {
                get { UILayoutPriority(Float(_priority)) }
                set { _priority = Double(newValue.rawValue) }
            }
            var firstItem: AnyObject? { _item(0) }
            var secondItem: AnyObject? { _item(1) }
            var firstAttribute: Attribute { attribute(0) }
            var secondAttribute: Attribute { attribute(1) }
            var relation: Relation { Relation(rawValue: _relation) ?? .equal }
            private func attribute(_ index: Int) -> Attribute {
                Attribute.allCases.first { "\($0)" == _attribute(index) } ?? .notAnAttribute
            }
        }
        """#

    private static let guides = """
        class UILayoutGuide: NSObject, _Shown, _Anchored {
            // One of a view's own guides stands for a region of that view. Any other is laid out as a view is.
            var _region: String?
            var _owner: UIView?
            var identifier: String = ""

            override init() {}
            init(_ region: String, of view: UIView) {
                _region = region
                _owner = view
            }
            var owningView: UIView? { _owner ?? _superview }
            var layoutFrame: CGRect {
                guard let _owner else { return _frame }
                if _region == "frame" { return _owner.bounds }
                let safe = _owner.bounds.inset(by: _owner.safeAreaInsets)
                return _region == "margins" ? safe.inset(by: _owner.layoutMargins) : safe
            }
            var length: Double {
                _region == "above" ? _owner?.safeAreaInsets.top ?? 0 : _owner?.safeAreaInsets.bottom ?? 0
            }
            var followsUndockedKeyboard: Bool = false
        }

        typealias UILayoutSupport = UILayoutGuide

        extension UIView {
            lazy var safeAreaLayoutGuide: UILayoutGuide = UILayoutGuide("safeArea", of: self)
            lazy var layoutMarginsGuide: UILayoutGuide = UILayoutGuide("margins", of: self)
            lazy var readableContentGuide: UILayoutGuide = UILayoutGuide("margins", of: self)
            // The keyboard is never up.
            lazy var keyboardLayoutGuide: UILayoutGuide = UILayoutGuide("below", of: self)
            var layoutGuides: [UILayoutGuide] { _guides }
            func addLayoutGuide(_ guide: UILayoutGuide) { _insert(guide, at: nil) }
            func removeLayoutGuide(_ guide: UILayoutGuide) { guide._remove() }

            var constraints: [NSLayoutConstraint] { _constraints }
            func addConstraint(_ constraint: NSLayoutConstraint) { NSLayoutConstraint.activate([constraint]) }
            func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
            func removeConstraint(_ constraint: NSLayoutConstraint) { NSLayoutConstraint.deactivate([constraint]) }
            func removeConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.deactivate(constraints) }
        }
        """
}
