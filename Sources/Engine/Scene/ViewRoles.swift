/// What later stages must know of a view, so that none of them has to test its element's name or its file.
package struct ViewRoles: OptionSet, Hashable, Codable, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) {
        self.rawValue = rawValue
    }

    /// A row of a table. Its text names a switch within it.
    package static let tableRow: ViewRoles = ViewRoles(rawValue: 1 << 0)
    /// A group of rows, which the list around it takes apart.
    package static let listSection: ViewRoles = ViewRoles(rawValue: 1 << 1)
    /// It exists to put its children over one another.
    package static let layersChildren: ViewRoles = ViewRoles(rawValue: 1 << 2)
    /// What lies beyond its frame is other pages, which can be brought into view.
    package static let pagesChildren: ViewRoles = ViewRoles(rawValue: 1 << 3)
    /// iOS decides its size, as it does for the items of a bar.
    package static let sizedBySystem: ViewRoles = ViewRoles(rawValue: 1 << 4)
    /// iOS gives it a label for VoiceOver if the app gives none.
    package static let labelledBySystem: ViewRoles = ViewRoles(rawValue: 1 << 5)
    /// A tool made up its id, so people know it by the names in its origins instead.
    package static let hasGeneratedID: ViewRoles = ViewRoles(rawValue: 1 << 6)
    /// A class of the app may give it other fonts, colours and sizes.
    package static let restyledByCode: ViewRoles = ViewRoles(rawValue: 1 << 7)
    /// It carries its parent's background on under the bars.
    package static let extendsBackground: ViewRoles = ViewRoles(rawValue: 1 << 8)
    /// A document's view whose code has run to its end, so that nothing more is to be expected of that code.
    package static let completedByCode: ViewRoles = ViewRoles(rawValue: 1 << 9)
    /// A document's view that its code gives a colour which is not known, so it still has the document's.
    package static let awaitsColor: ViewRoles = ViewRoles(rawValue: 1 << 10)
    /// It is never seen, and stands for the area that its parent scrolls over.
    package static let scrolledArea: ViewRoles = ViewRoles(rawValue: 1 << 11)
    /// Touches pass through it and all within it.
    package static let takesNoTouches: ViewRoles = ViewRoles(rawValue: 1 << 12)
}
