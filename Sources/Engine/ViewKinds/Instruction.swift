import StoryboxLayout

/// An instruction among a view's children, such as `<?sectionBreak?>`. Its container reads it, and it draws nothing.
package struct Instruction: ViewKind {
    let target: String
    let data: String

    package func compose(_ view: inout ViewNode, in environment: LayoutEnvironment) -> any BoxLayout { PlainView() }
}

extension ViewNode {
    package static func instruction(_ target: String, data: String = "") -> ViewNode {
        ViewNode(Instruction(target: target, data: data), name: target)
    }
}
