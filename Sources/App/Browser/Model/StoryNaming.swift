import StoryboxStory
import StoryboxSupport

/// Chooses the name that says most about a story.
///
/// A name that somebody wrote is kept. But a story that nobody named is called after its outermost type, and `UIView`
/// or `NavigationStack` says less than the name of the story's file.
struct StoryNaming {
    struct Name {
        let text: String
        /// Whether it says what the story is without the name of its component.
        let standsAlone: Bool
    }

    /// What SwiftUI's previews are commonly made of, and what one is called that has no type.
    private static let swiftUINames: Set<String> = [
        "Preview", "Group", "VStack", "HStack", "ZStack", "LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid", "Grid",
        "List", "Form", "Section", "ForEach", "ScrollView", "TabView", "GeometryReader", "NavigationView",
        "NavigationStack", "NavigationSplitView", "AnyView", "EmptyView", "Text", "Image", "Label", "Button", "Color",
        "Rectangle", "Circle", "Toggle", "Gauge", "View",
    ]

    /// The types that stories of more than one file are called after, such as an app's base class or its wrapper.
    private var sharedTypes: Set<String> = []

    init(among stories: [Story]) {
        var firstComponents: [String: String] = [:]
        for story in stories where story.origin == .preview || story.origin == .interfaceBuilder {
            guard let type = Self.typeName(of: story) else { continue }
            if firstComponents[type, default: story.component] != story.component { sharedTypes.insert(type) }
            firstComponents[type] = story.component
        }
    }

    /// - Parameter isAlone: Whether its component has no other story.
    func name(of story: Story, isAlone: Bool) -> Name {
        switch story.origin {
        case .markup, .swift, .tokens: return Name(text: story.name, standsAlone: false)
        case .inferred: return Name(text: story.name, standsAlone: true)
        case .preview, .interfaceBuilder: break
        }
        guard let type = Self.typeName(of: story) else { return Name(text: story.name, standsAlone: false) }
        let file = FilePath(story.location.file).stem
        let isVague = sharedTypes.contains(type) || Self.isSystemType(type)
        if story.origin == .preview {
            let text = subject(ofPreview: story, type: type, isVague: isVague, file: file, isAlone: isAlone)
            return Name(text: text, standsAlone: true)
        }
        // A document is named after its main view, which has that name among its subjects.
        if isVague, isAlone || story.subjects.contains(file) { return Name(text: file, standsAlone: true) }
        return Name(text: type, standsAlone: !Self.isSystemType(type))
    }

    private func subject(ofPreview story: Story, type: String, isVague: Bool, file: String, isAlone: Bool) -> String {
        // After its outermost type come the types of its own file that it names.
        let ownTypes = story.subjects.dropFirst(story.subjects.first == type ? 1 : 0)
        if ownTypes.contains(type), !isVague { return type }
        if ownTypes.contains(file) { return file }
        guard isVague else { return type }
        // A file that extends `View` or `Text` seems to own that type.
        let shown = ownTypes.filter { !$0.contains("Preview") && $0 != type && !Self.isSystemType($0) }
        return shown.count == 1 && !isAlone ? shown[0] : file
    }

    /// The type that a story is called after, without what tells it from its twins. Nil if somebody named the story.
    private static func typeName(of story: Story) -> String? {
        let words = story.name.split(separator: " ", maxSplits: 1)
        guard let first = words.first.map(String.init), words.dropFirst().allSatisfy(isSerial) else { return nil }
        let isUnnamed = first == story.subjects.first || first == "Preview" || isUIKitClass(first)
        return isUnnamed ? first : nil
    }

    /// Whether a word is a number, or an id such as `(eYz-d3-9IJ)`.
    private static func isSerial(_ word: Substring) -> Bool {
        let inner = word.hasPrefix("(") && word.hasSuffix(")") ? word.dropFirst().dropLast() : word
        return inner.allSatisfy(\.isNumber) || inner.split(separator: "-").map(\.count) == [3, 2, 3]
    }

    private static func isSystemType(_ name: String) -> Bool { swiftUINames.contains(name) || isUIKitClass(name) }

    private static func isUIKitClass(_ name: String) -> Bool {
        name.hasPrefix("UI") && name.dropFirst(2).first?.isUppercase == true
    }
}
