import StoryboxBridge
import StoryboxEvaluator
import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

// A property of a view is the one of the same name in markup's tables, if they have one.
extension BoundView {
    /// The tables' names have no `is`.
    private static func tableName(of name: String) -> String {
        guard let rest = name.removingPrefix("is"), rest.first?.isUppercase == true else { return name }
        return rest.prefix(1).lowercased() + rest.dropFirst()
    }

    /// What a document, or another way of setting it, has given a property.
    func value(ofProperty name: String, as type: RuntimeType, at site: CodeSite) throws -> Value? {
        let converter = PropertyConverter(in: interpreter, at: site)
        let tableName = Self.tableName(of: name)
        if let known = object.value(ofProperty: tableName) { return try converter.value(of: known, as: type) }
        return try object.archived?.attributes[tableName].flatMap { try converter.value(written: $0, as: type) }
    }

    /// - Returns: False if a document's view keeps what it has.
    func set(_ name: String, to value: Value, at site: CodeSite) throws -> Bool {
        let tableName = Self.tableName(of: name)
        guard !name.hasPrefix("_"), let type = object.type(ofProperty: tableName) else { return true }
        let setting = try PropertyConverter(in: interpreter, at: site).setting(value, of: tableName, as: type)
        let old = object.value(ofProperty: tableName)
        let owner = object.shownView
        owner.note(setting.unknowns)

        if owner.isFromDocument {
            if type == .color, !setting.unknowns.isEmpty || !interpreter.doubt.isEmpty {
                owner.edit { $0.roles.insert(.awaitsColor) }
            }
            let takesAway = setting.takesAway(old, from: tableName)
            if !setting.unknowns.isEmpty {
                // Code often clears a property just before it sets it.
                if PropertySetting(value: old).takesAway(nil, from: tableName) || type == .color {
                    restore(name, as: tableName)
                }
                guard setting.fills(object.value(ofProperty: tableName)) else { return false }
            }
            if !interpreter.doubt.isEmpty, takesAway || type == .color {
                owner.note(interpreter.doubt)
                return false
            }
            if takesAway { keepRepair(of: name, as: tableName, to: old) }
        }
        // An unknown with nothing to stand for it leaves the view as it is.
        guard setting.value != nil || setting.unknowns.isEmpty else { return true }
        object.set(tableName, to: setting.value ?? type.nothing(in: tableName, of: owner))
        describe(setting, of: tableName)
        return true
    }

    private func restore(_ name: String, as tableName: String) {
        object.set(tableName, to: nil)
        instance.sparseValues[name] = nil
    }

    private func keepRepair(of name: String, as tableName: String, to old: PropertyValue?) {
        let wasChanged = object.hasChanged(tableName)
        world.undoOnFailure { [self] in
            object.set(tableName, to: wasChanged ? old : nil)
            instance.sparseValues[name] = nil
        }
    }

    private func describe(_ setting: PropertySetting, of tableName: String) {
        let owner = object.shownView
        let name = (object.whole?.prefix ?? "") + tableName
        if setting.styledText != nil || owner.extras.styledTexts[name] != nil {
            owner.extras.styledTexts[name] = setting.styledText
        }
        owner.edit { node in
            node.origins.removeAll { $0.property == name }
            if !setting.names.isEmpty { node.origins.append(Origin(property: name, names: setting.names)) }
            if case .text(let text) = setting.value { node.isStandIn = text.isPlaceholder }
        }
    }
}

extension PropertySetting {
    /// Whether it hides the view, or empties it.
    fileprivate func takesAway(_ old: PropertyValue?, from name: String) -> Bool {
        switch (value, old) {
        case (.bool(let hides), _) where name == "hidden": hides
        case (.number(let alpha), _) where name == "alpha" || name == "opacity": alpha < 1
        case (.text(let text), _): text.isEmpty
        case (nil, .text), (nil, .image): true
        default: false
        }
    }

    /// Whether it is a stand-in where the document has only a blank or one of Xcode's templates.
    fileprivate func fills(_ old: PropertyValue?) -> Bool {
        switch (value, old) {
        case (.text, .text(let text)): text.isEmpty || text.isPlaceholder
        case (.text, nil): true
        default: false
        }
    }
}

extension PropertyType {
    /// What nil means where a document has given a value. Otherwise the view starts with none.
    fileprivate func nothing(in name: String, of view: ViewObject) -> PropertyValue? {
        guard view.isFromDocument else { return nil }
        return switch self {
        case .text: .text(DisplayText())
        case .color where name == "backgroundColor": .color(.clear)
        default: nil
        }
    }
}
