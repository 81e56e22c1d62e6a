import StoryboxSystem

/// One step of a story's script.
package struct PlayStep: Hashable, Sendable, CustomStringConvertible {
    package enum Target: Hashable, Sendable, CustomStringConvertible {
        case id(String)
        case text(String)

        package var description: String {
            switch self {
            case .id(let id): id
            case .text(let text): "'\(text)'"
            }
        }
    }

    package enum Action: Hashable, Sendable {
        case tap(Target)
        /// Adds to what the field holds.
        case type(String, into: Target)
        /// Replaces a control's value.
        case set(Target, to: String)
        case wait(seconds: Double)
        /// Within one view, if it has an id.
        case expectText(String, isShown: Bool, id: String?)
        case expectView(String, isShown: Bool)
        /// An action or an output since the script began.
        case expectAction(String)
    }

    package let action: Action
    package let location: SourceLocation

    package init(_ action: Action, at location: SourceLocation) {
        self.action = action
        self.location = location
    }

    /// What is typed is left out, since it may be a password.
    package var description: String {
        switch action {
        case .tap(let target): "tap \(target)"
        case .type(_, let target): "type into \(target)"
        case .set(let target, _): "set \(target)"
        case .wait(let seconds): "wait \(seconds.compact) s"
        case .expectText(let text, let isShown, _): "expect \(isShown ? "" : "no ")'\(text)'"
        case .expectView(let id, let isShown): "expect \(isShown ? "" : "no ")\(id)"
        case .expectAction(let name): "expect the action \(name)"
        }
    }
}

extension PlayStep {
    private static let forms = [
        "tap": "<tap id|text>", "type": "<type id text>", "set": "<set id value>", "wait": "<wait seconds>",
        "expect": "<expect text|noText|id|noID|action>",
    ]

    /// - Parameter resolve: Turns `@key` and `$arg` into text.
    init(_ element: XMLElement, resolve: (XMLAttribute) -> String) throws(Diagnostic) {
        func text(_ name: String) -> String? { element.attributes.first { $0.name == name }.map(resolve) }
        let id = element["id"]
        let action: Action? =
            switch element.name {
            case "tap": (id.map(Target.id) ?? text("text").map(Target.text)).map(Action.tap)
            case "type": id.flatMap { id in text("text").map { .type($0, into: .id(id)) } }
            case "set": id.flatMap { id in text("value").map { .set(.id(id), to: $0) } }
            case "wait":
                element["seconds"].flatMap(Double.init(markup:)).flatMap {
                    (0...86_400).contains($0) ? .wait(seconds: $0) : nil
                }
            case "expect":
                element["action"].map(Action.expectAction) ?? text("text").map {
                    .expectText($0, isShown: true, id: id)
                }
                    ?? text("noText").map { .expectText($0, isShown: false, id: id) }
                    ?? (id ?? element["noID"]).map { .expectView($0, isShown: id != nil) }
            default: nil
            }
        guard let action else {
            let problem = PlayMarkupProblem(
                name: element.name, form: Self.forms[element.name], nearest: element.name.nearest(in: Self.forms.keys))
            throw .error(problem, at: element.location)
        }
        self.init(action, at: element.location)
    }
}

private struct PlayMarkupProblem: Problem {
    let name: String
    let form: String?
    let nearest: String?

    var message: String {
        form.map { "this step is written \($0)" } ?? "unknown play step <\(name)>\(nearest.asSuggestion)"
    }
}
