import StoryboxEvaluator
import StoryboxLayout
import StoryboxScene
import StoryboxSupport
import StoryboxUIKit
import StoryboxViewKinds

/// What a class of view is drawn as, and which of its methods layout has to call.
struct UIKitClass {
    /// The classes that constraints lay out, and those that markup lacks. Any other has the kind of markup's element.
    private static let ownKinds: [String: any ViewKind] = [
        "UIView": ConstraintView(), "UIControl": ConstraintView(), "UIScrollView": ConstraintView(),
        "UIVisualEffectView": ConstraintView(), "UICollectionViewCell": ConstraintView(),
        "UICollectionReusableView": ConstraintView(), "UITableViewHeaderFooterView": ConstraintView(),
        "UILayoutGuide": ConstraintView(), "CALayer": ConstraintView(), "CAGradientLayer": LinearGradientView(),
        "UIBarButtonItem": BarItem(), "UITabBarItem": BarItem(),
        "UINavigationBar": NavigationBarView(isTransparent: true),
        "_Screen": ControllerView(), "_Hosting": HostingView(), "_Segment": Segment(), "_PickerRow": PickerRow(),
        "_SectionHeader": HeaderFooterView(edge: .header), "_SectionFooter": HeaderFooterView(edge: .footer),
        "_SectionBreak": ViewNode.instruction("sectionBreak").kind,
        "_ComponentBreak": ViewNode.instruction("componentSeparator").kind,
    ]
    /// What Inspect calls the classes that UIKit has no public name for.
    private static let shownNames: [String: String] = [
        "_Screen": "UIViewController", "_Hosting": "UIHostingView", "_Segment": "segment", "_PickerRow": "row",
        "_SectionHeader": "sectionHeader", "_SectionFooter": "sectionFooter",
    ]

    /// The nearest class of UIKit that it inherits from.
    let baseName: String
    /// Its own name, unless it is UIKit's.
    let customName: String?
    /// The class among its ancestors that nothing declares.
    let unknownName: String?
    let drawsItself: Bool
    let laysOutSubviews: Bool
    let hasIntrinsicSize: Bool
    /// Which of `frame` and `bounds` it overrides.
    let observedFrames: [String]
    private let kind: any ViewKind

    /// Nil for a class that is not shown.
    init?(_ definition: TypeDefinition, in interpreter: Interpreter) {
        let program = interpreter.program
        let type = program.makeType(definition)
        let lineage = definition.lineage
        let found = lineage.filter { $0.isInLibrary && !$0.isPresumed }.firstResult { ancestor in
            (Self.ownKinds[ancestor.name] ?? Elements.kinds[ancestor.name]).map { (ancestor.name, $0) }
        }
        guard let found else { return nil }
        (baseName, kind) = found
        customName = definition.isInLibrary && !definition.isPresumed ? nil : definition.name
        unknownName = lineage.first(where: \.isPresumed)?.name
        drawsItself = interpreter.methods(named: "draw", of: type).contains { !$0.isInLibrary && $0.labels == [nil] }
        laysOutSubviews = interpreter.methods(named: "layoutSubviews", of: type).count > 1
        hasIntrinsicSize = program.type(type, hasMember: "intrinsicContentSize", inProgram: true)
        observedFrames = ["frame", "bounds"].filter { program.type(type, hasMember: $0, inProgram: true) }
    }

    /// An object as UIKit's initialiser leaves it.
    func makeObject(in graph: ObjectGraph, at location: SourceLocation) -> ViewObject {
        var node = ViewNode(kind, name: Self.shownNames[baseName] ?? baseName)
        node.source = location
        if let customName { node.origins = [Origin(property: Origin.customClass, names: [customName])] }
        // In markup these show their id, or are switched on, until they are told otherwise.
        if kind is LabelView || kind is TextAreaView { try? node.set("text", to: .text(DisplayText())) }
        if kind is ActivityView { try? node.set("animating", to: .bool(false)) }
        if kind is PageDotsView { try? node.set("numberOfPages", to: .number(0)) }
        node.isPart = baseName == "UILayoutGuide"

        let object = ViewObject(node, in: graph)
        switch baseName {
        case "UIScrollView":
            object.makeScrolling()
        case "UILayoutGuide":
            object.purpose = .guide
            object.isPlacedByFrame = false
        case "CALayer", "CAGradientLayer":
            object.purpose = .layer
        default:
            break
        }
        return object
    }

    /// The class of the library for an object from a document.
    static func name(for object: ViewObject, in program: Program) -> String {
        if object.purpose == .guide { return "UILayoutGuide" }
        switch object.node.kind {
        case is ControllerView: return "_Screen"
        case is Segment: return "_Segment"
        case is Instruction: return "_SectionBreak"
        case is HeaderFooterView: return object.node.name == "sectionFooter" ? "_SectionFooter" : "_SectionHeader"
        case is BarItem: return object.node.name == "UITabBarItem" ? "UITabBarItem" : "UIBarButtonItem"
        default:
            let lineage = program.frameworkType(object.node.name).definition?.lineage ?? []
            return lineage.contains { $0.name == "UIView" } ? object.node.name : "UIView"
        }
    }
}
