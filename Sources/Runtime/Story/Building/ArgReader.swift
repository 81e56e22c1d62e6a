import StoryboxLayout

/// Where a view that has args gets their values: from the Controls of its story, or from the markup that places it.
@MainActor
package struct ArgReader {
    /// Declares an arg, and gives its value if it has been given one.
    package var value: (StoryArg) -> String?
    /// Changes an arg's value, as a control with a binding does. Nil where they are markup's attributes.
    package let set: ((StoryArg, String) -> Void)?

    package init(of context: StoryContext) {
        let state = context.build.state
        value = { [weak build = context.build] arg in
            if build?.args.contains(where: { $0.name == arg.name }) == false { build?.args.append(arg) }
            return state.args[arg.name]
        }
        set = { [weak state] arg, text in state?.setArg(arg.name, to: text, default: arg.defaultValue) }
    }

    package init(attributesOf use: ElementUse) {
        set = nil
        value = { arg in
            switch use.read(arg.name, arg.propertyType) {
            case .text(let text): text.string
            case .bool(let truth): String(truth)
            case .number(let number): String(number)
            case .choice(let word): word
            case .color(let color): color[use.context.traits.appearance].hex
            default: nil
            }
        }
    }
}

extension StoryArg {
    fileprivate var propertyType: PropertyType {
        switch kind {
        case .text: .text
        case .bool: .bool
        case .number: .number
        case .color: .color
        case .choice: .choice(options)
        }
    }
}
