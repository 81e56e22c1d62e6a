/// UIKit's insets, offsets and priorities.
enum UIKitGeometry: SourcePart {
    static var sources: [String] { [source] }

    private static let source = """
        struct UIEdgeInsets: Hashable {
            var top: Double = 0
            var left: Double = 0
            var bottom: Double = 0
            var right: Double = 0
            static var zero: Self { Self() }
            static func _sample(named name: String) -> Self { Self() }
        }

        struct NSDirectionalEdgeInsets: Hashable {
            var top: Double = 0
            var leading: Double = 0
            var bottom: Double = 0
            var trailing: Double = 0
            static var zero: Self { Self() }
        }

        struct UIOffset: Hashable {
            var horizontal: Double = 0
            var vertical: Double = 0
            static var zero: Self { Self() }
        }

        struct UIRectEdge: OptionSet, Hashable {
            let rawValue: Int
            static let top = Self(rawValue: 1), left = Self(rawValue: 2), bottom = Self(rawValue: 4),
                right = Self(rawValue: 8)
            static let all = Self(rawValue: 15)
        }

        enum NSDirectionalRectEdge { case top, leading, bottom, trailing, all }

        extension CGRect {
            func inset(by insets: UIEdgeInsets) -> CGRect {
                CGRect(
                    x: origin.x + insets.left, y: origin.y + insets.top, width: size.width - insets.left - insets.right,
                    height: size.height - insets.top - insets.bottom)
            }
        }

        struct UILayoutPriority: Hashable, RawRepresentable, Comparable {
            var rawValue: Float
            init(rawValue: Float) { self.rawValue = rawValue }
            init(_ rawValue: Float) { self.rawValue = rawValue }
            static let required = Self(1000), defaultHigh = Self(750), defaultLow = Self(250),
                fittingSizeLevel = Self(50)
            static let dragThatCanResizeScene = Self(510), sceneSizeStayPut = Self(500),
                dragThatCannotResizeScene = Self(490)
            static func < (first: Self, second: Self) -> Bool { first.rawValue < second.rawValue }
            static func + (priority: Self, change: Float) -> Self { Self(priority.rawValue + change) }
            static func - (priority: Self, change: Float) -> Self { Self(priority.rawValue - change) }
        }
        """
}
